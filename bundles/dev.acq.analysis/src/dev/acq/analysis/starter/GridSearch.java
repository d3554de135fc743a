package dev.acq.analysis.starter;

import dev.acq.tables.formats.Table;
import dev.acq.tables.layouts.RowGroups;
import dev.acq.tables.plans.GridColumns;
import dev.acq.tables.plans.GridFooter;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recognises grids by their structure. */
final class GridSearch {
  private static final int FEWEST_NAMED_COLUMNS = 3;

  private GridSearch() {}

  /** The columns that days or times head, if some other column stands before them. */
  static Optional<GridColumns> headed(Table table) {
    return Optional.of(GridColumns.among(table, PlanSheets.used(table)))
        .filter(grid -> grid.kind() != GridColumns.Kind.NAMES && grid.columns().size() > 1)
        .filter(grid -> grid.columns().get(0) > PlanSheets.used(table).get(0));
  }

  /** The grid of each table; none unless all have one. */
  static List<GridColumns> grids(List<Table> tables) {
    List<GridColumns> headed = tables.stream().flatMap(table -> headed(table).stream()).toList();
    if (headed.size() == tables.size()) {
      return headed;
    }
    List<GridColumns> named = tables.stream().flatMap(table -> alike(table).stream()).toList();
    return named.size() == tables.size() ? named : List.of();
  }

  /** Most columns of a table, if they stand together and draw on the same few words. */
  static Optional<GridColumns> alike(Table table) {
    List<Integer> used = PlanSheets.used(table);
    List<Integer> longest = List.of();
    for (int first = 1; first < used.size() && 2 * first < used.size(); first++) {
      List<Integer> run = new ArrayList<>();
      Set<String> seen = new HashSet<>();
      for (int column : used.subList(first, used.size())) {
        Set<String> words = words(table, column);
        long common = words.stream().filter(seen::contains).count();
        if (!run.isEmpty() && 2 * common <= Math.min(words.size(), seen.size())) {
          break;
        }
        run.add(column);
        seen.addAll(words);
      }
      longest = run.size() > longest.size() ? run : longest;
      first += run.size() - 1;
    }
    return longest.size() >= FEWEST_NAMED_COLUMNS
            && 2 * longest.size() > used.size()
            && Set.of(ColumnProfile.Type.SYMBOL, ColumnProfile.Type.DATE)
                .contains(whole(table, used.subList(0, 1)).type())
        ? Optional.of(new GridColumns(table, longest, GridColumns.Kind.NAMES))
        : Optional.empty();
  }

  private static Set<String> words(Table table, int column) {
    return IntStream.of(table.firstRowsOfTexts(column))
        .mapToObj(row -> Texts.folded(table.text(row, column)))
        .filter(text -> text.chars().anyMatch(Character::isLetter) || text.equals("-"))
        .collect(Collectors.toSet());
  }

  private static PlanColumn whole(Table table, List<Integer> some) {
    return new PlanColumn("", List.of(new PlanColumn.Part(table, some)));
  }

  /** A column before the grid within whose groups of rows another has no name twice. */
  static Optional<String> exampleColumn(List<GridColumns> found) {
    for (GridColumns grid : found) {
      Table table = grid.table().first(GridFooter.start(grid));
      List<Integer> before =
          PlanSheets.used(table).stream().filter(at -> at < grid.columns().get(0)).toList();
      if (before.stream().noneMatch(at -> whole(table, List.of(at)).isUnique())) {
        for (int column : before) {
          List<RowGroups.Group> groups = RowGroups.named(table, column, true);
          boolean tellsApart =
              before.stream()
                  .anyMatch(
                      other ->
                          groups.stream()
                              .allMatch(
                                  group ->
                                      whole(table.only(group.rows()), List.of(other)).isUnique()));
          // One name that is typed twice makes no second plan.
          boolean recur =
              before.stream()
                  .allMatch(at -> 4 * table.firstRowsOfTexts(at).length <= 3 * table.rowCount());
          if (tellsApart
              && recur
              && 2 * groups.size() <= table.rowCount()
              && standTogether(groups)) {
            return Optional.of(table.name(column));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean standTogether(List<RowGroups.Group> groups) {
    return groups.stream()
        .map(RowGroups.Group::rows)
        .allMatch(rows -> rows.get(rows.size() - 1) - rows.get(0) + 1 == rows.size());
  }
}
