package dev.acq.cli.predict;

import dev.acq.analysis.predict.PredictionWording;
import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.cli.common.Terminal;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import java.io.PrintWriter;
import java.util.List;

/**
 * Tells the user what came of each case.
 *
 * @param least the confidence, from 0 to 1, below which no value is given
 */
record CaseReport(PredictionWording wording, double least, Terminal terminal, PrintWriter out) {
  private boolean isSureEnough(PredictedValue value) {
    return value.confidence() >= least;
  }

  void warnIfUnfilled(Prediction prediction, Location location) {
    wording
        .problem(prediction)
        .ifPresent(problem -> terminal.report(List.of(Diagnostic.warning(location, problem))));
  }

  /** The corrections, the surest first, and then the suspicious cells that stay as they are. */
  void listChanges(List<SuspiciousCell> cells) {
    out.flush();
    List<SuspiciousCell> changed = cells.stream().filter(SuspiciousCell::mendable).toList();
    List<SuspiciousCell> left = cells.stream().filter(each -> !each.mendable()).toList();
    for (SuspiciousCell each : changed) {
      list(
          each,
          "changed %s from %s to %s. %s."
              .formatted(
                  each.cell().column(),
                  each.cell().value(),
                  each.expected().orElseThrow(),
                  each.reason()));
    }
    left.forEach(each -> list(each, "left as it is: " + each.message()));
    terminal
        .err()
        .println(
            cells.isEmpty()
                ? "No cell is suspicious."
                : "Corrected "
                    + Numerals.count(changed.size(), "cell")
                    + (left.isEmpty()
                        ? "."
                        : ", and left "
                            + Numerals.count(left.size(), "suspicious one")
                            + " for you to check."));
  }

  private void list(SuspiciousCell each, String text) {
    Location location = each.cell().location();
    terminal
        .err()
        .println(
            Location.shown(location.file(), terminal.folder())
                + ":"
                + location.line()
                + ": "
                + text);
  }

  void print(String name, Prediction prediction) {

    out.println(name);
    if (!(prediction instanceof Prediction.Filled filled)) {
      out.println("  not filled in");
    } else if (filled.values().isEmpty()) {
      out.println("  nothing is missing");
    } else {
      for (PredictedValue value : filled.values()) {
        out.println(
            "  "
                + (isSureEnough(value) ? "" : "left empty; the best guess is ")
                + wording.summary(value));
        wording.reasons(value).forEach(reason -> out.println("    " + reason));
      }
    }
  }
}
