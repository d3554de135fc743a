package dev.acq.tables.formats;

import dev.acq.tables.options.TableSource;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Refuses by name the kinds of file that could be taken for a table and would be misread. */
final class OtherFormats {
  private static final Map<String, String> WORKBOOKS =
      Map.of(
          "xls", "an Excel 97-2003 workbook",
          "xlsb", "a binary Excel workbook",
          "ods", "an OpenDocument spreadsheet",
          "numbers", "a Numbers spreadsheet");
  private static final Pattern ARFF = Pattern.compile("(?i)\\uFEFF?(?:\\s++|%.*+)*+@relation\\s");
  private static final Pattern MARKUP =
      Pattern.compile("(?i)\\uFEFF?\\s*+<(\\?xml|!doctype|html|table)[\\s>]");

  private OtherFormats() {}

  /** For a file that is not text, by its name. */
  static void refuseWorkbook(TableSource source) {
    String path = source.path().toLowerCase(Locale.ROOT);
    String kind = WORKBOOKS.get(path.substring(path.lastIndexOf('.') + 1));
    if (kind != null) {
      throw source.error(source.shown() + " is " + kind + "; save it as .xlsx or as \"CSV UTF-8\"");
    }
  }

  static void refuseText(TableSource source, TableText file) {
    if (MARKUP.matcher(file.text()).lookingAt()) {
      throw source.error(source.shown() + " is XML or HTML; save it as .xlsx or as \"CSV UTF-8\"");
    }
    if (ARFF.matcher(file.text()).lookingAt()) {
      throw source.error(
          source.shown()
              + " is an ARFF file; save it as CSV, with the names of the attributes in a header");
    }
  }

  /**
   * Refuses rows that list items, so that a column means nothing: their lengths differ, they have
   * neither gaps nor repeats, and the same items turn up in different columns, also those of the
   * first row.
   */
  static void refuseBaskets(TableSource source, Cells cells, int first) {
    int[] rows = IntStream.range(first, Math.min(cells.rowCount(), HeaderSearch.ROWS)).toArray();
    if (rows.length < 3
        || Arrays.stream(rows).skip(1).map(cells::usedWidth).distinct().count() < 2) {
      return;
    }
    Map<Integer, Set<Integer>> columns = new HashMap<>();
    Set<Integer> again = new HashSet<>();
    for (int row : rows) {
      int[] items = Arrays.copyOf(cells.row(row), cells.usedWidth(row));
      if (Arrays.stream(items).filter(id -> id != Cells.EMPTY).distinct().count() < items.length) {
        return;
      }
      for (int column = 0; column < items.length; column++) {
        if (columns.containsKey(items[column])) {
          again.add(items[column]);
        }
        columns.computeIfAbsent(items[column], unused -> new HashSet<>()).add(column);
      }
    }
    long wandering = columns.values().stream().filter(places -> places.size() > 1).count();
    if (3 * wandering > again.size() && Arrays.stream(cells.row(first)).anyMatch(again::contains)) {
      throw source.error(
          source.shown()
              + " looks like a list of baskets, with different items in each row, and not like a"
              + " table; give each item a column of 0 and 1. If it is a table, name the row of its"
              + " header with the option 'header'");
    }
  }
}
