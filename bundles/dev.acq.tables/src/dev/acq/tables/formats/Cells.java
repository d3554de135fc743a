package dev.acq.tables.formats;

import dev.acq.core.source.Location;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rows of a file that are not blank. Equal texts share an id, so that a cell costs four bytes.
 */
public final class Cells {
  /** The id of the empty text. */
  public static final int EMPTY = 0;

  /** The separator of a JSON file. */
  public static final char NO_SEPARATOR = 0;

  private final Places places;
  private final char separator;
  private final List<String> texts = new ArrayList<>(List.of(""));
  private final Map<String, Integer> ids = new HashMap<>(Map.of("", EMPTY));
  private final List<Row> rows = new ArrayList<>();
  private long size;
  private int leastWidth;

  private record Row(int[] ids, int start, boolean afterBlank) {}

  Cells(Places places, char separator) {
    this.places = places;
    this.separator = separator;
  }

  /** The id of a text less its padding. */
  int idOf(String padded) {
    Integer known = ids.get(padded);
    if (known != null) {
      return known;
    }
    if (ids.size() > TableLimits.DISTINCT_TEXTS) {
      throw TableLimits.exceeded(places.start(), TableLimits.DISTINCT_TEXTS, "different texts");
    }
    String text = Texts.trimmed(padded);
    int id = ids.getOrDefault(text, texts.size());
    if (id == texts.size()) {
      texts.add(text);
      ids.put(text, id);
    }
    ids.put(padded, id);
    return id;
  }

  /**
   * @param start where the row is, as its {@link Places} know it
   */
  void add(int[] row, int start, boolean afterBlank) {
    rows.add(new Row(row, start, afterBlank));
    if (rows.size() > TableLimits.ROWS + 1) {
      throw TableLimits.exceeded(location(rows.size() - 1), TableLimits.ROWS, "rows");
    }
    count(row.length, rows.size() - 1);
  }

  /** Puts one text into a stretch of a row, whose end is exclusive. */
  void fill(int row, int from, int to, int id) {
    Row old = rows.get(row);
    count(Math.max(to - from, to - old.ids().length), row);
    int[] ids = to > old.ids().length ? Arrays.copyOf(old.ids(), to) : old.ids();
    Arrays.fill(ids, from, to, id);
    rows.set(row, new Row(ids, old.start(), old.afterBlank()));
  }

  private void count(int more, int row) {
    size += more;
    if (size > TableLimits.CELLS) {
      throw TableLimits.exceeded(location(row), TableLimits.CELLS, "cells");
    }
  }

  /** Gives every row this many cells, as on a sheet, without storing the empty ones. */
  void widen(int width) {
    leastWidth = width;
  }

  /** The number of cells in a row, empty ones included. */
  int width(int row) {
    return Math.max(leastWidth, row(row).length);
  }

  /** The number of cells in a row that are not empty. */
  int filled(int row) {
    return (int) Arrays.stream(row(row)).filter(id -> id != EMPTY).count();
  }

  boolean isAfterBlank(int row) {
    return rows.get(row).afterBlank();
  }

  /** The first row that starts on this line or later; the number of rows if there is none. */
  int rowFrom(int line) {
    int low = 0;
    for (int high = rows.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (line(middle) < line) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  public char separator() {
    return separator;
  }

  int rowCount() {
    return rows.size();
  }

  /** The ids in a row, which must not be changed. */
  public int[] row(int row) {
    return rows.get(row).ids();
  }

  int id(int row, int column) {
    int[] cells = row(row);
    return column < cells.length ? cells[column] : EMPTY;
  }

  public String text(int id) {
    return texts.get(id);
  }

  public String text(int row, int column) {
    return texts.get(id(row, column));
  }

  /** The number of cells up to the last that is not empty. */
  public int usedWidth(int row) {
    int[] cells = row(row);
    int width = cells.length;
    while (width > 0 && cells[width - 1] == EMPTY) {
      width--;
    }
    return width;
  }

  public int line(int row) {
    return places.line(rows.get(row).start());
  }

  /** The first line of a row. */
  Location location(int row) {
    return places.row(rows.get(row).start());
  }

  Location location(int row, int column) {
    return separator == NO_SEPARATOR
        ? location(row)
        : places.cell(rows.get(row).start(), separator, column);
  }
}
