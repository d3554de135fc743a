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
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inspects the tables from which a model takes its examples. */
final class OwnTables {
  private OwnTables() {}

  /**
   * In the rows of these examples, the surest first.
   *
   * @param files as the model's statements read them
   */
  static List<SuspiciousCell> suspiciousCells(
      PredictiveProgram program,
      List<TableSource> files,
      Stream<SourcedExample> examples,
      Sources sources,
      Cancellation cancellation) {
    Map<Path, List<SourcedExample>> byFile =
        examples.collect(Collectors.groupingBy(each -> each.location().file()));
    List<SuspiciousCell> cells = new ArrayList<>();
    for (TableSource file : files) {
      Set<Integer> lines =
          byFile.getOrDefault(file.file(), List.of()).stream()
              .filter(each -> asksFor(each.statement(), file))
              .map(each -> each.location().line())
              .collect(Collectors.toSet());
      if (!lines.isEmpty()) {
        asCases(file, program.vocabulary(), sources, cancellation)
            .ifPresent(
                table ->
                    new TableInspection(program, table, 0, cancellation)
                        .cells().stream()
                            .filter(cell -> lines.contains(table.location(cell.row()).line()))
                            .forEach(cells::add));
      }
    }
    cells.sort(Comparator.comparingDouble(each -> -each.certainty()));
    return cells;
  }

  private static boolean asksFor(Location statement, TableSource file) {
    return statement.file().equals(file.asked().file()) && statement.touches(file.asked().offset());
  }

  /** Empty for a layout that has no column for each variable, such as a grid. */
  private static Optional<CaseTable> asCases(
      TableSource file, Vocabulary vocabulary, Sources sources, Cancellation cancellation) {
    if (file.options().has(TableOption.INTO)) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new Tables(sources, cancellation, remark -> {})
              .cases(file, vocabulary, CaseTable.Strays.MISSING));
    } catch (InvalidInputException e) {
      return Optional.empty();
    }
  }
}
