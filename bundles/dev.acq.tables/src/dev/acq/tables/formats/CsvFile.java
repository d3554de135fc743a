package dev.acq.tables.formats;

import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Lines;
import dev.acq.core.source.Location;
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
    if (excess().isEmpty()) {
      readInto(cells, rows);
    }
    return cells;
  }

  Cells all() {
    Optional<InvalidInputException> excess = excess();
    if (excess.isPresent()) {
      throw excess.get();
    }
    Cells cells = new Cells(file, separator);
    Optional<Location> malformed = readInto(cells, Integer.MAX_VALUE);
    if (malformed.isPresent()) {
      throw new InvalidInputException(
          malformed.get(),
          "a cell in this row opens a quote that is not closed at the cell's end; write a quote"
              + " inside quotes twice");
    }
    return cells;
  }

  /**
   * The library holds a whole row as objects before it hands it over, so a row's length is checked
   * before.
   */
  private Optional<InvalidInputException> excess() {
    String text = file.text();
    // Padding multiplies spaces.
    int most = separator == ' ' ? 10 * TableLimits.COLUMNS : TableLimits.COLUMNS;
    int end = text.indexOf('"') < 0 && !hasLongLine(most) ? 0 : text.length();
    int inRow = 0;
    boolean inQuotes = false;
    char previous = '\n';
    for (int at = file.firstOffset(); at < end; at++) {
      char character = text.charAt(at);
      if (character == '"') {
        inQuotes = !inQuotes && (previous == separator || previous == '"' || previous <= ' ');
      } else if (!inQuotes && (character == '\n' || character == '\r')) {
        inRow = 0;
      } else if (!inQuotes && character == separator && ++inRow >= most) {
        return Optional.of(
            TableLimits.exceeded(file.restOfLine(at), TableLimits.COLUMNS, "columns"));
      }
      previous = character;
    }
    return Optional.empty();
  }

  private boolean hasLongLine(int length) {
    Lines lines = file.lines();
    int previous = file.text().length();
    for (int line = lines.count(); line >= 1; line--) {
      if (previous - lines.start(line) >= length) {
        return true;
      }
      previous = lines.start(line);
    }
    return false;
  }

  /** Returns the row at which the text stops being CSV, if there is one. */
  private Optional<Location> readInto(Cells cells, int mostRows) {
    long linesRead = 0;
    try (CSVParser parser = CSVParser.parse(file.reader(), format())) {
      Iterator<CSVRecord> records = parser.iterator();
      while (cells.rowCount() < mostRows && records.hasNext()) {
        cancellation.check();
        CSVRecord record = records.next();
        add(record.values(), file.firstOffset() + (int) record.getCharacterPosition(), cells);
        linesRead = parser.getCurrentLineNumber();
      }
      return Optional.empty();
    } catch (IOException | UncheckedIOException malformed) {
      Lines lines = file.lines();
      return Optional.of(
          file.restOfLine(lines.start((int) Math.min(linesRead + 1, lines.count()))));
    }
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

  private static void add(@Nullable String[] values, int offset, Cells cells) {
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
      cells.add(count == ids.length ? ids : Arrays.copyOf(ids, count), offset);
    }
  }
}
