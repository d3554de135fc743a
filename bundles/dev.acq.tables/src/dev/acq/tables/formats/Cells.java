package dev.acq.tables.formats;

import dev.acq.core.source.Location;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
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

  private final TableText file;
  private final char separator;
  private final List<String> texts = new ArrayList<>(List.of(""));
  private final Map<String, Integer> ids = new HashMap<>(Map.of("", EMPTY));
  private final List<Row> rows = new ArrayList<>();
  private long size;

  private record Row(int[] ids, int offset) {}

  Cells(TableText file, char separator) {
    this.file = file;
    this.separator = separator;
  }

  /** The id of a text less its padding. */
  int idOf(String padded) {
    Integer known = ids.get(padded);
    if (known != null) {
      return known;
    }
    if (ids.size() > TableLimits.DISTINCT_TEXTS) {
      throw TableLimits.exceeded(file.start(), TableLimits.DISTINCT_TEXTS, "different texts");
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

  void add(int[] row, int offset) {
    rows.add(new Row(row, offset));
    size += row.length;
    if (rows.size() > TableLimits.ROWS + 1) {
      throw TableLimits.exceeded(location(rows.size() - 1), TableLimits.ROWS, "rows");
    }
    if (size > TableLimits.CELLS) {
      throw TableLimits.exceeded(location(rows.size() - 1), TableLimits.CELLS, "cells");
    }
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
    return file.lines().lineOf(rows.get(row).offset());
  }

  /** The first line of a row. */
  Location location(int row) {
    return file.restOfLine(rows.get(row).offset());
  }

  /** A cell, found again in the text, since only the few that are reported need a place. */
  Location location(int row, int column) {
    int start = rows.get(row).offset();
    return separator == NO_SEPARATOR ? location(row) : file.cell(start, separator, column);
  }
}
