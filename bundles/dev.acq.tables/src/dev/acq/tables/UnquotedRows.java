package dev.acq.tables;

import dev.acq.core.Cancellation;
import java.util.Arrays;

/**
 * Splits a text that has no double quote, as the large generated sets are. With nothing to parse,
 * it can spare the string per cell that the CSV library makes, which is most of the time for cells
 * of a digit or two.
 */
final class UnquotedRows {
  private static final int ASCII = 128;

  private final String text;
  private final Cells cells;
  // The ids of cells of one or two ASCII characters; 0 until they are met.
  private final int[] shortIds = new int[(ASCII + 1) * ASCII];
  private int[] row = new int[64];
  private int at;

  UnquotedRows(TableText file, Cells cells) {
    this.text = file.text();
    this.cells = cells;
    this.at = file.firstOffset();
  }

  void read(int mostRows, Cancellation cancellation) {
    while (at < text.length() && cells.rowCount() < mostRows) {
      cancellation.check();
      readRow();
    }
  }

  /** The LF of a CRLF makes a blank row, which is dropped like any other. */
  private void readRow() {
    char separator = cells.separator();
    int offset = at;
    int count = 0;
    boolean blank = true;
    boolean more = true;
    while (more) {
      int start = at;
      while (at < text.length() && !endsCell(text.charAt(at), separator)) {
        at++;
      }
      int id = idOf(start, at);
      if (id != Cells.EMPTY || separator != ' ') {
        row = count < row.length ? row : Arrays.copyOf(row, 2 * count);
        row[count++] = id;
        blank &= id == Cells.EMPTY;
      }
      more = at < text.length() && text.charAt(at++) == separator;
    }
    if (!blank) {
      cells.add(Arrays.copyOf(row, count), offset);
    }
  }

  private static boolean endsCell(char character, char separator) {
    return character == separator || character == '\n' || character == '\r';
  }

  private int idOf(int start, int end) {
    if (start == end) {
      return Cells.EMPTY;
    }
    char first = text.charAt(start);
    char last = text.charAt(end - 1);
    if (end - start > 2 || first >= ASCII || last >= ASCII) {
      return cells.idOf(text.substring(start, end));
    }
    int key = (end - start == 1 ? ASCII : first) * ASCII + last;
    if (shortIds[key] == 0) {
      shortIds[key] = cells.idOf(text.substring(start, end));
    }
    return shortIds[key];
  }
}
