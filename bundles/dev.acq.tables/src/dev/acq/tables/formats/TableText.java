package dev.acq.tables.formats;

import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The text of a table, and places in it. */
final class TableText implements Places {
  private static final int LONGEST_MARK = 2_000;

  private final Path path;
  private final String text;
  private @Nullable Lines lines;

  TableText(Path path, String text) {
    this.path = path;
    this.text = text;
  }

  String text() {
    return text;
  }

  /** The offset after the byte order mark. */
  int firstOffset() {
    return text.startsWith("\uFEFF") ? 1 : 0;
  }

  StringReader reader() throws IOException {
    StringReader reader = new StringReader(text);
    return reader.skip(firstOffset()) == firstOffset() ? reader : new StringReader("");
  }

  Lines lines() {
    if (lines == null) {
      lines = new Lines(path, text);
    }
    return lines;
  }

  @Override
  public int line(int start) {
    return lines().lineOf(start);
  }

  @Override
  public Location row(int start) {
    return restOfLine(start);
  }

  @Override
  public Location start() {
    return Location.startOf(path);
  }

  Location restOfLine(int offset) {
    int line = lines().lineOf(offset);
    int end =
        Math.min(
            line < lines().count() ? lines().start(line + 1) : text.length(),
            offset + LONGEST_MARK);
    while (end > offset && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return lines().locate(offset, end - offset);
  }

  /** Found again in the text, since only the few cells that are reported need a place. */
  @Override
  public Location cell(int rowOffset, char separator, int column) {
    int start = afterSpaces(rowOffset);
    int end = endOfCell(start, separator);
    for (int i = 0; i < column; i++) {
      start = end < text.length() && text.charAt(end) == separator ? afterSpaces(end + 1) : end;
      end = endOfCell(start, separator);
    }
    return lines().locate(start, end - start);
  }

  private int afterSpaces(int offset) {
    int at = offset;
    while (text.startsWith(" ", at)) {
      at++;
    }
    return at;
  }

  private int endOfCell(int start, char separator) {
    boolean hasQuotes = text.startsWith("\"", start);
    boolean inQuotes = false;
    int at = start;
    for (; at < text.length(); at++) {
      char character = text.charAt(at);
      inQuotes ^= hasQuotes && character == '"';
      if (!inQuotes && (character == separator || character == '\n' || character == '\r')) {
        break;
      }
    }
    return at;
  }
}
