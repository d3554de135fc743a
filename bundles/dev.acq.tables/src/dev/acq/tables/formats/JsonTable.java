package dev.acq.tables.formats;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.acq.core.Cancellation;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a JSON list as a table: an item is a row, and each way into the items a column. */
final class JsonTable {
  private final TableSource source;
  private final JsonText text;
  private final Cancellation cancellation;
  private final Cells cells;
  private final Map<Heading, Integer> columns = new LinkedHashMap<>();
  private final Map<String, String> keys = new HashMap<>();
  private final BitSet seen = new BitSet();
  private int[] row = new int[16];
  private int values;

  /** The ids of single values, in lists and objects as the file has them. */
  private record Value(int id, @Nullable List<String> keys, @Nullable List<Value> items) {}

  JsonTable(TableSource source, TableText file, Cancellation cancellation) {
    this.source = source;
    this.text = new JsonText(file);
    this.cancellation = cancellation;
    this.cells = new Cells(file, Cells.NO_SEPARATOR);
  }

  /** The keys of the top object whose values are lists of objects or of lists. */
  List<String> lists() {
    return text.read(
        json -> {
          List<String> lists = new ArrayList<>();
          if (json.peek() != JsonToken.BEGIN_OBJECT) {
            json.skipValue();
            return lists;
          }
          for (json.beginObject(); json.hasNext(); ) {
            cancellation.check();
            String key = json.nextName();
            if (skipAndTellIfRows(json)) {
              lists.add(key);
            }
          }
          json.endObject();
          return lists;
        });
  }

  /**
   * @param names for items that are lists, what their values are called; else empty
   */
  Table table(List<String> names) {
    names.forEach(name -> columns.putIfAbsent(Heading.of(name), columns.size()));
    Optional<String> at = source.options().single(TableOption.AT);
    boolean found =
        at.isEmpty() ? text.read(json -> readList(json, names)) : readAt(at.get(), names);
    if (!found) {
      List<String> lists = lists();
      if (at.isPresent() || lists.size() != 1 || !readAt(lists.get(0), names)) {
        throw noList(at, lists);
      }
    }
    return table();
  }

  /** Some keys of the top object, as one row; empty if the top is no object. */
  Optional<Table> topObject(Predicate<String> wanted) {
    return text.read(
        json -> {
          if (json.peek() != JsonToken.BEGIN_OBJECT) {
            json.skipValue();
            return Optional.empty();
          }
          int offset = text.offset(json);
          List<String> names = new ArrayList<>();
          List<Value> items = new ArrayList<>();
          for (json.beginObject(); json.hasNext(); ) {
            String key = Texts.trimmed(json.nextName());
            if (wanted.test(key)) {
              names.add(key);
              items.add(value(json));
            } else {
              json.skipValue();
            }
          }
          json.endObject();
          Optional<String> fault = addObject(names, items);
          cells.add(Arrays.copyOf(row, seen.length()), offset, false);
          if (fault.isPresent()) {
            throw new InvalidInputException(cells.location(0), "the file " + fault.get());
          }
          return Optional.of(table());
        });
  }

  private Table table() {
    return new Table(
        source,
        cells,
        List.copyOf(columns.keySet()),
        IntStream.range(0, cells.rowCount()).toArray(),
        -1,
        TableOptions.NONE);
  }

  private boolean readAt(String key, List<String> names) {
    String wanted = Spellings.of(lists()).find(key).orElse(key);
    return text.read(json -> readUnder(json, wanted, names));
  }

  /** A key with dots may also lead through nested objects. */
  private boolean readUnder(JsonReader json, String path, List<String> names) throws IOException {
    if (json.peek() != JsonToken.BEGIN_OBJECT) {
      json.skipValue();
      return false;
    }
    boolean found = false;
    for (json.beginObject(); json.hasNext(); ) {
      String key = json.nextName();
      if (key.equals(path)) {
        found |= readList(json, names);
      } else if (path.startsWith(key + ".")) {
        found |= readUnder(json, path.substring(key.length() + 1), names);
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    return found;
  }

  private boolean readList(JsonReader json, List<String> names) throws IOException {
    if (json.peek() != JsonToken.BEGIN_ARRAY) {
      json.skipValue();
      return false;
    }
    for (json.beginArray(); json.hasNext(); ) {
      cancellation.check();
      int offset = text.offset(json);
      seen.clear();
      values = 0;
      Value item = value(json);
      Optional<String> fault =
          item.keys() != null && item.items() != null
              ? addObject(item.keys(), item.items())
              : addList(item, names);
      cells.add(Arrays.copyOf(row, seen.length()), offset, false);
      Arrays.fill(row, Cells.EMPTY);
      if (fault.isPresent()) {
        throw new InvalidInputException(
            cells.location(cells.rowCount() - 1), "item " + cells.rowCount() + " " + fault.get());
      }
    }
    json.endArray();
    return true;
  }

  private Value value(JsonReader json) throws IOException {
    if (++values > 2 * TableLimits.COLUMNS) {
      throw TableLimits.exceeded(text.here(json), TableLimits.COLUMNS, "values in one item");
    }
    JsonToken token = json.peek();
    if (token == JsonToken.BEGIN_ARRAY) {
      List<Value> items = new ArrayList<>();
      for (json.beginArray(); json.hasNext(); ) {
        items.add(value(json));
      }
      json.endArray();
      return new Value(Cells.EMPTY, null, items);
    } else if (token == JsonToken.BEGIN_OBJECT) {
      List<String> names = new ArrayList<>();
      List<Value> items = new ArrayList<>();
      for (json.beginObject(); json.hasNext(); ) {
        names.add(keys.computeIfAbsent(json.nextName(), Texts::trimmed));
        items.add(value(json));
      }
      json.endObject();
      return new Value(Cells.EMPTY, names, items);
    } else if (token == JsonToken.NULL) {
      json.nextNull();
      return new Value(Cells.EMPTY, null, null);
    }
    return new Value(
        cells.idOf(
            token == JsonToken.BOOLEAN ? Boolean.toString(json.nextBoolean()) : json.nextString()),
        null,
        null);
  }

  private Optional<String> addObject(List<String> names, List<Value> items) {
    if (Set.copyOf(names).size() < names.size()) {
      return Optional.of(
          "has the key "
              + Texts.shown(
                  names.stream()
                      .filter(name -> Collections.frequency(names, name) > 1)
                      .findFirst()
                      .orElseThrow())
              + " twice");
    }
    for (int i = 0; i < names.size(); i++) {
      String key = names.get(i);
      flatten(
          items.get(i),
          new ArrayList<>(),
          (steps, id) ->
              put(
                  columns.computeIfAbsent(Heading.nested(key, steps), unused -> columns.size()),
                  id));
    }
    return Optional.empty();
  }

  private Optional<String> addList(Value item, List<String> names) {
    if (item.items() == null || names.isEmpty()) {
      return Optional.of(
          item.items() == null
              ? "is a single value, not an object"
              : "is a list, not an object; say with 'columns' what its values are");
    }
    flatten(item, new ArrayList<>(), (steps, id) -> put(seen.length(), id));
    return seen.length() == names.size()
        ? Optional.empty()
        : Optional.of("has " + seen.length() + " values, but 'columns' stands for " + names.size());
  }

  private static void flatten(
      Value value, List<Heading.Step> steps, BiConsumer<List<Heading.Step>, Integer> cell) {
    List<Value> items = value.items();
    List<String> names = value.keys();
    if (items == null) {
      cell.accept(steps, value.id());
      return;
    }
    for (int i = 0; i < items.size(); i++) {
      steps.add(
          names == null
              ? new Heading.Step(null, i, items.size())
              : new Heading.Step(names.get(i), 0, 0));
      flatten(items.get(i), steps, cell);
      steps.remove(steps.size() - 1);
    }
  }

  private void put(int column, int id) {
    if (column >= TableLimits.COLUMNS) {
      throw TableLimits.exceeded(source.asked(), TableLimits.COLUMNS, "columns");
    }
    row = column < row.length ? row : Arrays.copyOf(row, 2 * column);
    row[column] = id;
    seen.set(column);
  }

  private static boolean skipAndTellIfRows(JsonReader json) throws IOException {
    if (json.peek() != JsonToken.BEGIN_ARRAY) {
      json.skipValue();
      return false;
    }
    json.beginArray();
    boolean rows = json.peek() == JsonToken.BEGIN_OBJECT || json.peek() == JsonToken.BEGIN_ARRAY;
    while (json.hasNext()) {
      json.skipValue();
    }
    json.endArray();
    return rows;
  }

  private InvalidInputException noList(Optional<String> at, List<String> lists) {
    String file = source.shown();
    if (at.isPresent()) {
      return source.error(
          file
              + " has no list at "
              + Texts.shown(at.get())
              + (lists.isEmpty() ? "" : "; it has " + Texts.listed(lists)));
    }
    return source.error(
        lists.isEmpty()
            ? file + " holds no list of objects"
            : file
                + " has several lists; choose among "
                + Texts.listed(lists)
                + " with the option 'at'");
  }
}
