package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import java.util.ArrayList;
import java.util.List;

/** Warns of the suspicious cells in the tables of a model that asks for conjectures. */
final class CellProblems {
  private static final int MOST = 200;

  private CellProblems() {}

  /** The data of one with an expected value are the cell's text and that value. */
  static List<Diagnostic> of(Analysis analysis, Sources sources, Cancellation cancellation) {
    if (!analysis.predictions().hasConjectures() || analysis.learned().state().isBroken()) {
      return List.of();
    }
    List<SuspiciousCell> cells = analysis.predictions().ownSuspiciousCells(sources, cancellation);
    List<Diagnostic> problems = new ArrayList<>();
    for (SuspiciousCell each : cells.subList(0, Math.min(MOST, cells.size()))) {
      Location place = each.cell().location();
      Diagnostic warning = Diagnostic.warning(place, each.message());
      problems.add(
          each.expected()
              .filter(expected -> each.isEditable())
              .map(expected -> warning.withCode(SuspiciousCell.CODE, each.cell().value(), expected))
              .orElse(warning));
    }
    if (cells.size() > MOST) {
      problems.add(
          Diagnostic.warning(
              analysis.model().conjectures().orElseThrow().location(),
              "Not marked: "
                  + Numerals.count(cells.size() - MOST, "less suspicious cell")
                  + ". `acq verify` lists all, and `acq predict --mend` corrects them."));
    }
    return problems;
  }
}
