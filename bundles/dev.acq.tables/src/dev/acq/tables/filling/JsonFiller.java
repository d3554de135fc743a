package dev.acq.tables.filling;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.tables.formats.Heading;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.text.Spellings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in a JSON file. Keys keep their order, and a missing array is added under its name. */
final class JsonFiller {
  private static final Pattern INDENT = Pattern.compile("\\n([ \\t]+)");

  private JsonFiller() {}

  static String fill(String text, TableSource source, List<FilledPlan> plans) {
    Speller speller = new Speller(plans);
    JsonElement root = JsonParser.parseString(text);
    List<JsonElement> items = items(root, source, plans);
    for (int at = 0; at < plans.size(); at++) {
      FilledPlan plan = plans.get(at);
      JsonElement item = items.get(at);

      plan.changed()
          .forEach(
              variable ->
                  put(
                      item,
                      plan,
                      variable,
                      plan.after().has(variable)
                          ? value(speller.content(plan, variable))
                          : JsonNull.INSTANCE));
    }
    Matcher indent = INDENT.matcher(text.strip());
    StringBuilder out = new StringBuilder();
    print(root, indent.find() ? indent.group(1) : "", "\n", out);
    return out.append('\n').toString();
  }

  /** What stands for each plan: the items of the file's list, or else the whole. */
  private static List<JsonElement> items(
      JsonElement root, TableSource source, List<FilledPlan> plans) {
    Optional<String> at =
        plans
            .get(0)
            .anyCell()
            .map(cell -> cell.table().source())
            .orElse(source)
            .options()
            .single(TableOption.AT);
    Map<String, JsonArray> lists = new LinkedHashMap<>();
    collectLists(root, "", plans.get(0).vocabulary(), lists);
    lists.values().removeIf(list -> list.size() != plans.size());
    return at.flatMap(key -> Spellings.of(lists.keySet()).find(key))
        .map(lists::get)
        .or(() -> lists.values().stream().findFirst())
        .map(JsonArray::asList)
        .orElse(List.of(root));
  }

  private static void collectLists(
      JsonElement element, String path, Vocabulary vocabulary, Map<String, JsonArray> lists) {
    if (element instanceof JsonArray list
        && !list.isEmpty()
        && (list.get(0).isJsonObject() || list.get(0).isJsonArray())) {
      lists.put(path, list);
    } else if (element instanceof JsonObject object) {
      object
          .asMap()
          .forEach(
              (key, inner) -> {
                if (!vocabulary.declares(key)
                    && vocabulary.shapes().stream().noneMatch(each -> isSame(each.name(), key))) {
                  collectLists(inner, path.isEmpty() ? key : path + "." + key, vocabulary, lists);
                }
              });
    }
  }

  private static void put(JsonElement item, FilledPlan plan, int index, JsonElement value) {
    Variable variable = plan.vocabulary().variable(index);
    if (item instanceof JsonArray list) {
      set(list, plan.cell(index).map(TableCell::at).orElse(index), value);
      return;
    }
    JsonObject object = item.getAsJsonObject();
    Optional<Heading> heading =
        plan.cell(index).map(cell -> cell.table().headings().get(cell.at()));
    String key =
        key(
            object,
            heading
                .map(Heading::key)
                .orElse(object.has(variable.name()) ? variable.name() : variable.shape().name()));
    boolean isFlat =
        heading.map(each -> each.steps().isEmpty()).orElse(key.equals(variable.name()));
    object.add(key, isFlat ? value : with(object.get(key), plan.vocabulary(), index, 0, value));
  }

  /** An array from one of its axes on, with one more cell. */
  private static JsonElement with(
      @Nullable JsonElement old, Vocabulary vocabulary, int variable, int axis, JsonElement value) {
    ArrayShape shape = vocabulary.variable(variable).shape();
    if (axis == shape.axes().size()) {
      return value;
    }
    int position = shape.positionsOf(variable)[axis];
    Domain indices = shape.axes().get(axis);
    if (old instanceof JsonObject
        || (!(old instanceof JsonArray) && indices.sort() == Sort.SYMBOL)) {
      JsonObject object = old instanceof JsonObject own ? own : new JsonObject();
      String key = key(object, vocabulary.symbols().text(indices, indices.value(position)));
      object.add(key, with(object.get(key), vocabulary, variable, axis + 1, value));
      return object;
    }
    JsonArray list = old instanceof JsonArray own ? own : new JsonArray();
    set(
        list,
        position,
        with(
            position < list.size() ? list.get(position) : null,
            vocabulary,
            variable,
            axis + 1,
            value));
    return list;
  }

  private static void set(JsonArray list, int position, JsonElement value) {
    while (list.size() <= position) {
      list.add(JsonNull.INSTANCE);
    }
    list.set(position, value);
  }

  private static String key(JsonObject object, String name) {
    return object.has(name)
        ? name
        : object.keySet().stream().filter(key -> isSame(key, name)).findFirst().orElse(name);
  }

  private static boolean isSame(String one, String other) {
    return Spellings.of(List.of(one)).find(other).isPresent();
  }

  private static JsonElement value(Content content) {
    String text = content.text();
    if (content.domain() != null && text.matches("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?")) {
      return JsonParser.parseString(text);
    }
    return new JsonPrimitive(text);
  }

  /** With an indent, each item has a line, but a list of single values stays on one. */
  private static void print(JsonElement element, String indent, String newLine, StringBuilder out) {
    List<String> keys = element instanceof JsonObject object ? List.copyOf(object.keySet()) : null;
    List<JsonElement> items =
        element instanceof JsonObject object
            ? List.copyOf(object.asMap().values())
            : element instanceof JsonArray list ? list.asList() : List.of();
    if (items.isEmpty()) {
      out.append(element);
      return;
    }
    boolean breaks =
        !indent.isEmpty()
            && (keys != null
                || items.stream().anyMatch(each -> each.isJsonArray() || each.isJsonObject()));
    out.append(keys == null ? '[' : '{');
    for (int at = 0; at < items.size(); at++) {
      out.append(at == 0 ? "" : breaks ? "," : ", ").append(breaks ? newLine + indent : "");
      out.append(keys == null ? "" : new JsonPrimitive(keys.get(at)) + ": ");
      print(items.get(at), indent, newLine + indent, out);
    }
    out.append(breaks ? newLine : "").append(keys == null ? ']' : '}');
  }
}
