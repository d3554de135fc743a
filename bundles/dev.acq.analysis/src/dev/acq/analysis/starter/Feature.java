package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A variable or an array of the starter model.
 *
 * @param axes the index sets of an array as source, such as {@code 1..9}; none for a single
 *     variable
 * @param columns those that it stands for, all of one type
 */
record Feature(String name, List<String> axes, List<ColumnProfile> columns) {
  private static final int WIDEST_RANGE = 10_000;
  private static final int MOST_WRITTEN_SYMBOLS = 50;
  private static final Pattern CELL = Pattern.compile("(.+)\\[ ?(\\d{1,4}(?:, ?\\d{1,4})*) ?]");

  /** Columns that are called {@code x[1]}, {@code x[2]} and so on make one array. */
  static List<Feature> of(List<ColumnProfile> columns) {
    Map<String, List<ColumnProfile>> groups = new LinkedHashMap<>();
    for (ColumnProfile column : columns) {
      Matcher cell = CELL.matcher(column.name());
      groups
          .computeIfAbsent(
              cell.matches() ? cell.group(1) : column.name(), unused -> new ArrayList<>())
          .add(column);
    }
    List<Feature> features = new ArrayList<>();
    groups.forEach(
        (name, group) -> {
          Feature array = new Feature(name, axes(group), group);
          if (array.isArray() && array.isWritable(groups.keySet())) {
            features.add(array);
          } else {
            group.forEach(
                column -> features.add(new Feature(column.name(), List.of(), List.of(column))));
          }
        });
    return features;
  }

  boolean isArray() {
    return !axes.isEmpty();
  }

  ColumnProfile.Type type() {
    return columns.get(0).type();
  }

  /** Whether it can be declared with its values, beside variables of these names. */
  boolean isWritable(Set<String> names) {
    if (columns.stream().anyMatch(column -> column.type() != type())) {
      return false;
    } else if (type() != ColumnProfile.Type.SYMBOL) {
      return type() == ColumnProfile.Type.INTEGER || type() == ColumnProfile.Type.TRUTH;
    }
    List<String> values = values();
    // The profile of a column of yes and no leaves out marks such as "-", which a domain needs.
    boolean unfit =
        values.size() > MOST_WRITTEN_SYMBOLS || columns.stream().anyMatch(Labels::usesDefaults);
    return !(isArray() && unfit)
        && values.stream().map(Spellings.of(names)::find).allMatch(Optional::isEmpty);
  }

  String declaration() {
    return "var "
        + Names.quoted(name)
        + (isArray() ? "[" + String.join(", ", axes) + "]" : "")
        + " : "
        + domain();
  }

  private String domain() {
    List<String> values = values();
    if (type() != ColumnProfile.Type.INTEGER) {
      return type() == ColumnProfile.Type.TRUTH
          ? "bool"
          : "{" + Source.wrapped(values.stream().map(Names::quoted).toList()) + "}";
    }
    String least = values.get(0);
    String most = values.get(values.size() - 1);
    return isArray() && Long.parseLong(most) - Long.parseLong(least) < WIDEST_RANGE
        ? least + ".." + most
        : "{" + Source.wrapped(values) + "}";
  }

  /** Those seen, ascending for integers. */
  private List<String> values() {
    Stream<String> all = columns.stream().flatMap(column -> column.values().stream());
    return type() == ColumnProfile.Type.INTEGER
        ? all.distinct().sorted(Comparator.comparingInt(Integer::parseInt)).toList()
        : List.copyOf(
            all.collect(
                    Collectors.toMap(
                        Texts::folded, text -> text, (first, later) -> first, LinkedHashMap::new))
                .values());
  }

  /** Empty unless the columns are all the cells of an array. */
  private static List<String> axes(List<ColumnProfile> group) {
    List<List<Integer>> indices = new ArrayList<>();
    for (ColumnProfile column : group) {
      Matcher cell = CELL.matcher(column.name());
      if (!cell.matches()) {
        return List.of();
      }
      indices.add(Arrays.stream(cell.group(2).split(", ?")).map(Integer::valueOf).toList());
    }
    if (indices.stream().map(List::size).distinct().count() > 1
        || Set.copyOf(indices).size() < indices.size()) {
      return List.of();
    }
    List<String> axes = new ArrayList<>();
    double cells = 1;
    for (int dimension = 0; dimension < indices.get(0).size(); dimension++) {
      int axis = dimension;
      List<Integer> along = indices.stream().map(index -> index.get(axis)).toList();
      axes.add(Collections.min(along) + ".." + Collections.max(along));
      cells *= Collections.max(along) - Collections.min(along) + 1;
    }
    return cells == group.size() ? axes : List.of();
  }
}
