package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Lines;
import dev.acq.tables.options.TableLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Splits a text into cells with one separator. */
final class CsvFile {
  private final TableText file;
  private final char separator;
  private final Cancellation cancellation;

  CsvFile(TableText file, char separator, Cancellation cancellation) {
    this.file = file;
    this.separator = separator;
    this.cancellation = cancellation;
  }

  /** The first rows, as far as they are well-formed. */
  Cells sample(int rows) {
    Cells cells = new Cells(file, separator);
    readInto(cells, rows);
    return cells;
  }

  Cells all() {
    Cells cells = new Cells(file, separator);
    Optional<InvalidInputException> fault = readInto(cells, Integer.MAX_VALUE);
    if (fault.isPresent()) {
      throw fault.get();
    }
    return cells;
  }

  /** Returns what stopped it, if the text has a fault. */
  private Optional<InvalidInputException> readInto(Cells cells, int mostRows) {
    long linesRead = 0;
    try (CSVParser parser = CSVParser.parse(file.reader(), format())) {
      Iterator<CSVRecord> records = parser.iterator();
      boolean afterBlank = false;
      while (cells.rowCount() < mostRows) {
        cancellation.check();
        int start = startAfter(linesRead);
        int excess = excess(start);
        if (excess >= 0) {
          return Optional.of(
              TableLimits.exceeded(file.restOfLine(excess), TableLimits.COLUMNS, "columns"));
        }
        if (!records.hasNext()) {
          break;
        }
        afterBlank = !add(records.next().values(), start, afterBlank, cells);
        linesRead = parser.getCurrentLineNumber();
      }
      return Optional.empty();
    } catch (IOException | UncheckedIOException malformed) {
      return Optional.of(
          new InvalidInputException(
              file.restOfLine(startAfter(linesRead)),
              "a cell in this row opens a quote that is not closed at the cell's end; write a quote"
                  + " inside quotes twice"));
    }
  }

  private int startAfter(long linesRead) {
    Lines lines = file.lines();
    return linesRead >= lines.count()
        ? file.text().length()
        : Math.max(file.firstOffset(), lines.start((int) linesRead + 1));
  }

  /**
   * Where the row at an offset passes the limit of columns, or -1. The library holds a whole row as
   * objects before it hands it over, so the length is checked first.
   */
  private int excess(int start) {
    String text = file.text();
    // Padding multiplies spaces.
    int left = separator == ' ' ? 10 * TableLimits.COLUMNS : TableLimits.COLUMNS;
    boolean inQuotes = false;
    char previous = '\n';
    for (int at = start; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '"') {
        inQuotes = !inQuotes && (previous == separator || previous == '"' || previous <= ' ');
      } else if (!inQuotes && (character == '\n' || character == '\r')) {
        break;
      } else if (!inQuotes && character == separator && --left == 0) {
        return at;
      }
      previous = character;
    }
    return -1;
  }

  private CSVFormat format() {
    CSVFormat.Builder format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setIgnoreEmptyLines(false);
    // Between two spaces there is no cell, while "" is an empty one. This makes the former null.
    return (separator == ' '
            ? format.setNullString("").setQuoteMode(QuoteMode.ALL_NON_NULL)
            : format)
        .get();
  }

  /** Returns false for a blank row, which is left out. */
  private static boolean add(
      @Nullable String[] values, int offset, boolean afterBlank, Cells cells) {
    int[] ids = new int[values.length];
    int count = 0;
    boolean blank = true;
    for (String value : values) {
      if (value != null) {
        ids[count] = cells.idOf(value);
        blank &= ids[count++] == Cells.EMPTY;
      }
    }
    if (!blank) {
      cells.add(count == ids.length ? ids : Arrays.copyOf(ids, count), offset, afterBlank);
    }
    return !blank;
  }
}
