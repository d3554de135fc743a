package dev.acq.tables;

import dev.acq.tables.formats.HeaderSearch;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table as it looks to someone who has no model for it yet.
 *
 * @param headed false if the first row is data; the columns are then numbered, as in "column1" and
 *     so on
 * @param columns all that have a name or a value; one without a name has the empty name
 */
public record Survey(boolean headed, int rows, List<ColumnProfile> columns) {
  static Survey of(TableSource source, TableFiles files) {
    Table table = files.table(source, name -> false, List.of());
    boolean headed =
        table.header() < 0 || !new HeaderSearch(table.cells()).looksLikeData(table.header());
    if (!headed) {
      int width =
          Math.max(
              table.cells().usedWidth(table.header()),
              Arrays.stream(table.rows()).map(table.cells()::usedWidth).max().orElse(0));
      table =
          files.table(
              source,
              name -> false,
              IntStream.rangeClosed(1, width).mapToObj(number -> "column" + number).toList());
    }
    List<ColumnProfile> columns = new ArrayList<>();
    for (int column = 0; column < table.width(); column++) {
      if (!table.name(column).isEmpty() || !table.isEmpty(column)) {
        columns.add(ColumnProfile.of(table, column));
      }
    }
    return new Survey(headed, table.rowCount(), columns);
  }
}
