package dev.acq.tables.filling;

import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.FormulaGuard;
import java.util.stream.Collectors;

/** Edits the text of a CSV file, so that all but the written cells stays as it is. */
final class CsvFiller {
  private CsvFiller() {}

  static String fill(String text, TableEdits edits) {
    Table table = edits.table();
    char separator = table.cells().separator();
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (var row : edits.rows().headMap(table.rowCount()).entrySet()) {
      int width = table.cells().row(edits.position(row.getKey())).length;
      for (var cell : row.getValue().entrySet()) {
        Location place = location(table, row.getKey(), cell.getKey());
        out.append(text, copied, place.offset());
        for (; width <= cell.getKey(); width++) {
          out.append(separator).append(width < cell.getKey() ? quoted("", separator) : "");
        }
        out.append(quoted(cell.getValue().text(), separator));
        copied = place.end();
      }
    }
    int end = location(table, table.rowCount() - 1, table.width()).end();
    out.append(text, copied, Math.max(copied, end));
    String lineEnd = text.contains("\r\n") ? "\r\n" : text.contains("\n") ? "\n" : "\r";
    for (var row : edits.rows().tailMap(table.rowCount()).values()) {
      out.append(
          row.values().stream()
              .map(each -> quoted(each.text(), separator))
              .collect(Collectors.joining(String.valueOf(separator), lineEnd, "")));
    }
    return out.append(text, Math.max(copied, end), text.length()).toString();
  }

  private static Location location(Table table, int row, int column) {
    return row == TableEdits.HEADER ? table.headerLocation(column) : table.location(row, column);
  }

  private static String quoted(String plain, char separator) {
    String text = FormulaGuard.guarded(plain);
    // A spreadsheet may split on a semicolon or a tab, whatever the separator.
    boolean splits =
        text.chars().anyMatch(each -> each == separator || "\";\t\r\n".indexOf(each) >= 0);
    return splits || (separator == ' ' && text.isEmpty())
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
