package dev.acq.tables;

import dev.acq.tables.formats.HeaderSearch;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A table as it looks to someone who has no model for it yet.
 *
 * @param headed false if the first row is data; the columns are then numbered, as in "column1" and
 *     so on
 * @param columns all that have a name or a value; one without a name has the empty name
 * @param positions where each of those is in {@code table}
 * @param otherSheets those that could be meant as well, if none was asked for
 */
public record Survey(
    Table table,
    boolean headed,
    List<ColumnProfile> columns,
    List<Integer> positions,
    List<String> otherSheets) {
  /** As the value of {@code header}, says that the table has none. */
  public static final String NO_HEADER = "none";

  public int rows() {
    return table.rowCount();
  }

  static Survey of(TableSource asked, TableFiles files) {
    Map<TableOption, List<String>> options = new HashMap<>(asked.options().values());
    boolean headless = options.remove(TableOption.HEADER, List.of(NO_HEADER));
    List<String> sheets = options.containsKey(TableOption.SHEET) ? List.of() : files.sheets(asked);
    if (sheets.size() > 1) {
      options.put(TableOption.SHEET, sheets.subList(0, 1));
    }
    TableSource source =
        new TableSource(asked.file(), asked.path(), new TableOptions(options), asked.asked());
    Table table = files.table(source, name -> false, List.of());
    boolean headed =
        table.header() < 0
            || source.options().has(TableOption.HEADER)
            || !(headless || new HeaderSearch(table.cells()).looksLikeData(table.header()));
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
    List<Integer> positions = new ArrayList<>();
    for (int column = 0; column < table.width(); column++) {
      if (!table.name(column).isEmpty() || !table.isEmpty(column)) {
        columns.add(ColumnProfile.of(table, column));
        positions.add(column);
      }
    }
    return new Survey(table, headed, columns, positions, sheets.stream().skip(1).toList());
  }
}
