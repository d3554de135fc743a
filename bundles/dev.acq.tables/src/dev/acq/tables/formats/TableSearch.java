package dev.acq.tables.formats;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a name in the text of a table, as Acq reads it and in any letter case. A place covers the
 * name alone, without quotes. Nothing is found in a workbook, or in a table that cannot be read.
 */
public final class TableSearch {
  private final TableSource source;
  private final TableText file;

  public TableSearch(Path file, String text) {
    this.source = TableSource.of(file);
    this.file = new TableText(file, text);
  }

  /**
   * The header cells or JSON keys that name a variable or cells of an array, as in {@code x[1]}.
   */
  public List<Location> headings(String name) {
    String wanted = Texts.folded(name);
    Predicate<String> names =
        text ->
            Texts.folded(text).equals(wanted)
                || Texts.folded(text.replaceFirst("(?s)\\[.*", "")).equals(wanted);
    return find(name, names, true);
  }

  /** The first cell that holds a value. */
  public Optional<Location> value(String value) {
    String wanted = Texts.folded(value);
    return find(value, text -> Texts.folded(text).equals(wanted), false).stream().findFirst();
  }

  private List<Location> find(String name, Predicate<String> matches, boolean inHeader) {
    if (name.isEmpty() || Sources.isWorkbook(source.file())) {
      return List.of();
    }
    try {
      List<Location> cells =
          JsonText.isJson(source, file) ? inJson(matches, inHeader) : inCsv(matches, inHeader);
      Pattern spelling =
          Pattern.compile(name, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
      return cells.stream().flatMap(cell -> within(cell, spelling).stream()).toList();
    } catch (InvalidInputException unreadable) {
      return List.of();
    }
  }

  private Optional<Location> within(Location cell, Pattern spelling) {
    Matcher found = spelling.matcher(file.text()).region(cell.offset(), cell.end());
    return found.find()
        ? Optional.of(file.lines().locate(found.start(), found.end() - found.start()))
        : Optional.empty();
  }

  private List<Location> inCsv(Predicate<String> matches, boolean inHeader) {
    Table table =
        new TableFiles((path, megabytes) -> file.text(), Cancellation.NEVER, remark -> {})
            .table(source, inHeader ? matches : unused -> false, List.of());
    Cells cells = table.cells();
    List<Location> found = new ArrayList<>();
    for (int row = table.header(); row < cells.rowCount() && (inHeader || found.isEmpty()); row++) {
      int each = row;
      // A header that is repeated further down must stay the same as the first.
      if (!inHeader || Arrays.equals(cells.row(row), cells.row(table.header()))) {
        IntStream.range(0, cells.usedWidth(row))
            .filter(column -> matches.test(cells.text(each, column)))
            .forEach(column -> found.add(cells.location(each, column)));
      }
    }
    return found;
  }

  private List<Location> inJson(Predicate<String> matches, boolean keys) {
    JsonText text = new JsonText(file);
    return text.read(
        json -> {
          List<Location> found = new ArrayList<>();
          while (json.peek() != JsonToken.END_DOCUMENT) {
            boolean isKey = json.peek() == JsonToken.NAME;
            // Peeking has passed the opening quote.
            boolean wanted = isKey == keys && (keys || found.isEmpty());
            int start = wanted ? text.offset(json) : 0;
            Optional<String> read = next(json);
            if (wanted && read.filter(matches).isPresent()) {
              found.add(file.lines().locate(start, Math.max(0, text.offset(json) - start)));
            }
          }
          return found;
        });
  }

  /** Passes one token, and gives it if it is a key or a text. */
  private static Optional<String> next(JsonReader json) throws IOException {
    switch (json.peek()) {
      case NAME -> {
        return Optional.of(json.nextName());
      }
      case STRING -> {
        return Optional.of(json.nextString());
      }
      case BEGIN_ARRAY -> json.beginArray();
      case END_ARRAY -> json.endArray();
      case BEGIN_OBJECT -> json.beginObject();
      case END_OBJECT -> json.endObject();
      default -> json.skipValue();
    }
    return Optional.empty();
  }
}
