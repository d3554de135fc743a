package dev.acq.analysis.predict;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.tables.Tables;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inspects the tables from which a model takes its examples. */
final class OwnTables {
  private OwnTables() {}

  /** In the rows of these examples, the surest first. */
  static List<SuspiciousCell> suspiciousCells(
      PredictiveProgram program,
      Stream<SourcedExample> examples,
      Sources sources,
      Cancellation cancellation) {
    Map<Path, Set<Integer>> linesByFile =
        examples
            .filter(each -> !each.location().equals(each.statement()))
            .map(SourcedExample::location)
            .collect(
                Collectors.groupingBy(
                    Location::file,
                    LinkedHashMap::new,
                    Collectors.mapping(Location::line, Collectors.toSet())));
    List<SuspiciousCell> cells = new ArrayList<>();
    linesByFile.forEach(
        (file, lines) ->
            asCases(file, program.vocabulary(), sources, cancellation)
                .ifPresent(
                    table ->
                        new TableInspection(program, table, 0, cancellation)
                            .cells().stream()
                                .filter(cell -> lines.contains(table.location(cell.row()).line()))
                                .forEach(cells::add)));
    cells.sort(Comparator.comparingDouble(each -> -each.certainty()));
    return cells;
  }

  /** Empty for a layout that has no column for each variable, such as a grid. */
  private static Optional<CaseTable> asCases(
      Path file, Vocabulary vocabulary, Sources sources, Cancellation cancellation) {
    try {
      return Optional.of(
          new Tables(sources, cancellation, remark -> {})
              .cases(TableSource.of(file), vocabulary, CaseTable.Strays.MISSING));
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }
}
