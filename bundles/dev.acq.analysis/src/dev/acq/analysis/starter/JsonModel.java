package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.core.Numerals;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.Entry;
import dev.acq.tables.plans.PlanReader;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The declarations that read JSON plans of several sizes. */
final class JsonModel {
  private final TableSource first;
  private final List<Map<String, Entry>> plans = new ArrayList<>();
  private final Set<String> keys = new LinkedHashSet<>();
  private final List<String> decided = new ArrayList<>();
  private final FreeNames names = new FreeNames();
  private final List<String> sizeLines = new ArrayList<>();
  private final List<String> arrayLines = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();

  /** The value in each plan of each size, and of short formulas of it, by their source. */
  private final Map<String, List<Integer>> sizes = new LinkedHashMap<>();

  private final Map<Object, String> domains = new HashMap<>();

  /**
   * @param chosen the decided keys; if none, those of the listed items that are no sizes
   */
  JsonModel(List<TableSource> sources, List<String> chosen, TableFiles files) {
    this.first = sources.get(0);
    Set<String> beside = new LinkedHashSet<>();
    for (TableSource source : sources) {
      plans.addAll(PlanReader.survey(source, files, beside::add));
    }
    if (plans.isEmpty()) {
      throw first.error("there are no plans to learn from");
    }
    keys.addAll(beside);
    plans.forEach(plan -> keys.addAll(plan.keySet()));
    keys.stream().filter(key -> !isUsable(key)).forEach(skipped::add);
    skipped.forEach(keys::remove);
    keys.forEach(key -> names.reserveSymbols(List.of(key)));
    keys.stream().filter(key -> !isNumbers(key)).forEach(key -> names.reserveSymbols(texts(key)));
    for (String name : chosen) {
      decided.add(
          keys.stream()
              .filter(key -> PlanSheets.isSame(key, name))
              .findFirst()
              .orElseThrow(
                  () ->
                      first.error(
                          "the plans have no key "
                              + Texts.shown(name)
                              + "; they have "
                              + Texts.listed(keys))));
    }
    if (chosen.isEmpty()) {
      keys.stream().filter(key -> !beside.contains(key) && !isLength(key)).forEach(decided::add);
    }
    if (decided.isEmpty()) {
      throw first.error("no key has values in every plan");
    }
    List<String> inputs = keys.stream().filter(key -> !decided.contains(key)).toList();
    inputs.stream()
        .filter(this::isNumber)
        .forEach(key -> declareSize(Names.quoted(key), numbers(key)));
    inputs.stream().filter(key -> !isNumber(key)).forEach(this::declareInput);
    decided.forEach(key -> arrayLines.add("var " + declarator(key) + " : " + values(key)));
  }

  List<String> declarations() {
    List<String> lines = new ArrayList<>(sizeLines);
    lines.addAll(arrayLines);
    return lines;
  }

  /** Whether a table with an example in each row could hold none of what is decided. */
  boolean isOnlyArraysOfSeveralSizes() {
    return decided.stream()
        .allMatch(key -> entries(key).stream().map(Entry::shape).distinct().count() > 1);
  }

  List<String> keys() {
    return List.copyOf(keys);
  }

  List<String> decided() {
    return decided;
  }

  List<String> skipped() {
    return skipped;
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    remarks.add(
        "Read "
            + Numerals.count(plans.size(), "plan")
            + ". Decided: "
            + Texts.listed(decided)
            + ".");
    List<String> inputs = keys.stream().filter(key -> !decided.contains(key)).toList();
    if (!inputs.isEmpty()) {
      remarks.add("Given with each plan: " + Texts.listed(inputs) + ".");
    }
    if (!skipped.isEmpty()) {
      remarks.add(
          "Skipped: " + Texts.listed(skipped) + " (not of one shape in all plans, or a name).");
    }
    return remarks;
  }

  private boolean isUsable(String key) {
    return plans.stream().allMatch(plan -> plan.containsKey(key))
        && entries(key).stream().map(entry -> entry.shape().size()).distinct().count() == 1
        && !(rank(key) == 0
            && !isNumbers(key)
            && plans.size() > 2
            && texts(key).size() == plans.size());
  }

  private List<Entry> entries(String key) {
    return plans.stream().flatMap(plan -> Optional.ofNullable(plan.get(key)).stream()).toList();
  }

  private int rank(String key) {
    return entries(key).get(0).shape().size();
  }

  private List<String> texts(String key) {
    return entries(key).stream().flatMap(Entry::present).map(Cell::text).distinct().toList();
  }

  private boolean isNumbers(String key) {
    return texts(key).stream().allMatch(Numbers::isShortInteger);
  }

  private boolean isNumber(String key) {
    return rank(key) == 0 && isNumbers(key);
  }

  private List<Integer> numbers(String key) {
    return ranges(key).stream().map(IntSummaryStatistics::getMax).toList();
  }

  private List<IntSummaryStatistics> ranges(String key) {
    return entries(key).stream()
        .map(
            entry ->
                entry.present().mapToInt(cell -> Integer.parseInt(cell.text())).summaryStatistics())
        .toList();
  }

  private List<Integer> lengths(String key, int axis) {
    return entries(key).stream().map(entry -> entry.shape().get(axis)).toList();
  }

  private boolean isLength(String key) {
    return isNumber(key)
        && keys.stream()
            .anyMatch(
                other ->
                    IntStream.range(0, rank(other))
                        .anyMatch(axis -> lengths(other, axis).equals(numbers(key))));
  }

  private void declareSize(String name, List<Integer> values) {
    sizeLines.add("const " + name);
    sizes.put(name, values);
  }

  /** The sizes, and then short formulas of each. */
  private Map<String, List<Integer>> formulas() {
    Map<String, IntUnaryOperator> forms = new LinkedHashMap<>();
    forms.put("#", n -> n);
    forms.put("# - 1", n -> n - 1);
    forms.put("# + 1", n -> n + 1);
    forms.put("2 * #", n -> 2 * n);
    forms.put("# * #", n -> n * n);
    Map<String, List<Integer>> all = new LinkedHashMap<>();
    forms.forEach(
        (form, value) ->
            sizes.forEach(
                (name, values) ->
                    all.put(
                        form.replace("#", name), values.stream().map(value::applyAsInt).toList())));
    return all;
  }

  private String declarator(String key) {
    List<String> axes = IntStream.range(0, rank(key)).mapToObj(axis -> axis(key, axis)).toList();
    return Names.quoted(key) + (axes.isEmpty() ? "" : "[" + String.join(", ", axes) + "]");
  }

  private String axis(String key, int axis) {
    List<List<String>> indices =
        entries(key).stream()
            .map(entry -> entry.keys().get(axis).stream().map(Cell::text).sorted().toList())
            .toList();
    if (!indices.get(0).isEmpty()) {
      return domains.computeIfAbsent(indices, unused -> domain("Item"));
    }
    List<Integer> lengths = lengths(key, axis);
    boolean varies = Set.copyOf(lengths).size() > 1;
    Optional<String> known =
        (varies ? formulas() : sizes)
            .entrySet().stream()
                .filter(size -> size.getValue().equals(lengths))
                .map(Map.Entry::getKey)
                .findFirst();
    if (known.isEmpty() && varies) {
      known = Optional.of(names.fresh("n", "m", "k"));
      declareSize(known.get(), lengths);
    }
    return "1.." + known.orElse(lengths.get(0).toString());
  }

  private String domain(String wanted) {
    String name = names.fresh(wanted);
    sizeLines.add("domain " + name);
    return name;
  }

  private void declareInput(String key) {
    String declarator = declarator(key);
    arrayLines.add(
        "const "
            + declarator
            + (isNumbers(key)
                ? ""
                : " : " + written(key).orElseGet(() -> domain(key + "_values"))));
  }

  /** For truth values and decimals. */
  private Optional<String> written(String key) {
    List<String> texts = texts(key);
    if (Set.of("true", "false").containsAll(texts)) {
      return Optional.of("bool");
    }
    return texts.stream().allMatch(Numbers::isNumber)
        ? Optional.of(
            ValueSets.decimals(
                texts.stream().flatMap(text -> Numbers.parse(text, '.').stream()).toList()))
        : Optional.empty();
  }

  /** Up to the least size that holds all values, unless all plans have the same range. */
  private String values(String key) {
    if (!isNumbers(key)) {
      return written(key)
          .orElseGet(
              () ->
                  ValueSets.listed(
                      ValueSets.inOrder(texts(key)).stream().map(Names::quoted).toList()));
    }
    List<Integer> highs = numbers(key);
    int low =
        Math.min(1, ranges(key).stream().mapToInt(IntSummaryStatistics::getMin).min().orElse(0));
    int high = highs.stream().mapToInt(each -> each).max().orElse(0);
    Optional<String> size =
        formulas().entrySet().stream()
            .filter(
                each ->
                    IntStream.range(0, highs.size())
                        .allMatch(at -> highs.get(at) <= each.getValue().get(at)))
            .filter(each -> sizes.containsKey(each.getKey()) || each.getValue().equals(highs))
            .filter(
                each -> each.getValue().equals(highs) || (Set.copyOf(highs).size() > 1 && high > 2))
            .min(
                Comparator.comparingLong(
                    each -> each.getValue().stream().mapToLong(value -> value).sum()))
            .map(Map.Entry::getKey);
    return (low < 0 ? ValueSets.roomy(low) : low)
        + ".."
        + size.orElse(
            "" + (Set.copyOf(highs).size() == 1 || high <= 2 ? high : ValueSets.roomy(high)));
  }
}
