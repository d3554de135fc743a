package dev.acq.tables.formats;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Strict JSON that knows where it stands in its file. */
final class JsonText {
  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");

  /** Reads a document, or as much of it as it needs. */
  interface Reading<T> {
    T from(JsonReader json) throws IOException;
  }

  private final TableText file;

  JsonText(TableText file) {
    this.file = file;
  }

  /** By its name, or by a start that no header has. */
  static boolean isJson(TableSource source, TableText file) {
    String start =
        Texts.trimmed(file.text().substring(0, Math.min(200, file.text().length())))
            .replaceAll("\\s", "");
    return source.path().toLowerCase(Locale.ROOT).endsWith(".json")
        || Stream.of("{\"", "[{", "[[").anyMatch(start::startsWith);
  }

  <T> T read(Reading<T> reading) {
    try (JsonReader json = new JsonReader(file.reader())) {
      json.setStrictness(Strictness.STRICT);
      json.setNestingLimit(TableLimits.JSON_NESTING);
      T result = reading.from(json);
      if (json.peek() != JsonToken.END_DOCUMENT) {
        throw new InvalidInputException(here(json), "there is more text after the end of the JSON");
      }
      return result;
    } catch (IOException e) {
      String message = String.valueOf(e.getMessage());
      Location where = file.restOfLine(offset(message));
      if (message.startsWith("Nesting limit")) {
        throw TableLimits.exceeded(where, TableLimits.JSON_NESTING, "levels of nesting");
      }
      throw new InvalidInputException(where, "this is not valid JSON: " + cause(message));
    }
  }

  Location here(JsonReader json) {
    return file.restOfLine(offset(json));
  }

  /** The offset of the last character read. */
  int offset(JsonReader json) {
    return offset(json.toString());
  }

  // Gson tells its position only in words.
  private int offset(String words) {
    Matcher place = PLACE.matcher(words);
    if (!place.find()) {
      return 0;
    }
    int line = Math.min(Integer.parseInt(place.group(1)), file.lines().count());
    int start = line == 1 ? file.firstOffset() : file.lines().start(line);
    return Math.min(
        start + Math.max(0, Integer.parseInt(place.group(2)) - 2), file.text().length());
  }

  private static String cause(String message) {
    if (message.startsWith("Use JsonReader")) {
      return "look for a stray comma, a comment, NaN, a second document or a text without double"
          + " quotes";
    }
    Matcher place = PLACE.matcher(message);
    return (place.find() ? message.substring(0, place.start()) : message).toLowerCase(Locale.ROOT);
  }
}
