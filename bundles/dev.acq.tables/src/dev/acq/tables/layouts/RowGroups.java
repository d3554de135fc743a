package dev.acq.tables.layouts;

import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gathers the rows of a table into examples. */
public final class RowGroups {
  /** The rows of one example. Its name is empty if it has none. */
  public record Group(String name, List<Integer> rows) {}

  private RowGroups() {}

  /** Runs of {@code height} rows. */
  static List<Group> consecutive(Table table, int height) {
    if (table.rowCount() % height != 0) {
      throw table
          .source()
          .error(
              table.source().shown()
                  + " has "
                  + table.rowCount()
                  + " rows, which do not make whole grids of "
                  + height
                  + "; use the options 'row' and 'example' for partial ones");
    }
    List<Group> groups = new ArrayList<>();
    for (int row = 0; row < table.rowCount(); row += height) {
      groups.add(
          new Group(
              "",
              height == 1 ? List.of(row) : IntStream.range(row, row + height).boxed().toList()));
    }
    return groups;
  }

  /**
   * Rows with the same name, wherever they stand.
   *
   * @param carried whether a row without a name goes with the one above, as under a merged cell, or
   *     stands alone
   */
  public static List<Group> named(Table table, int column, boolean carried) {
    List<Group> groups = new ArrayList<>();
    Map<String, Group> byName = new HashMap<>();
    Group current = null;
    for (int row = 0; row < table.rowCount(); row++) {
      String name = table.text(row, column);
      if (!Table.isMissing(name)) {
        current =
            byName.computeIfAbsent(
                Texts.folded(name), unused -> new Group(Texts.normal(name), new ArrayList<>()));
      } else if (!carried || current == null) {
        current = new Group("", new ArrayList<>());
      }
      if (current.rows().isEmpty()) {
        groups.add(current);
      }
      current.rows().add(row);
    }
    return groups;
  }
}
