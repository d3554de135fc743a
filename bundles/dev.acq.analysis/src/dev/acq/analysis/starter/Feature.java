package dev.acq.analysis.starter;

import dev.acq.core.Names;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A variable or an array of the starter model.
 *
 * @param axes the index sets of an array as source, such as {@code 1..9}; none for a single
 *     variable
 * @param size how many variables it is
 * @param values those seen, ascending for integers
 */
record Feature(
    String name, List<String> axes, int size, ColumnProfile.Type type, List<String> values) {
  private static final int WIDEST_RANGE = 10_000;
  private static final Pattern CELL = Pattern.compile("(.+)\\[ ?(\\d{1,4}(?:, ?\\d{1,4})*) ?]");

  /** Integer columns that are called {@code x[1]}, {@code x[2]} and so on make one array. */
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
          List<String> axes = axes(group);
          if (axes.isEmpty()) {
            group.forEach(
                column ->
                    features.add(
                        new Feature(column.name(), List.of(), 1, column.type(), column.values())));
          } else {
            features.add(array(name, axes, group));
          }
        });
    return features;
  }

  static Feature array(String name, List<String> axes, List<ColumnProfile> cells) {
    List<String> values =
        cells.stream()
            .flatMap(cell -> cell.values().stream())
            .map(Integer::valueOf)
            .distinct()
            .sorted()
            .map(String::valueOf)
            .toList();
    return new Feature(name, axes, cells.size(), ColumnProfile.Type.INTEGER, values);
  }

  boolean isArray() {
    return !axes.isEmpty();
  }

  /** The size of its domain. */
  long valueCount() {
    if (isRange()) {
      return span();
    }
    return type == ColumnProfile.Type.DECIMAL
        ? Math.min(values.size(), TableOptions.NONE.bands())
        : values.size();
  }

  String declaration() {
    String domain =
        isRange()
            ? values.get(0) + ".." + values.get(values.size() - 1)
            : type == ColumnProfile.Type.TRUTH
                ? "bool"
                : values.stream()
                    .map(value -> type == ColumnProfile.Type.INTEGER ? value : Names.quoted(value))
                    .collect(Collectors.joining(", ", "{", "}"));
    return "var "
        + Names.quoted(name)
        + (isArray() ? "[" + String.join(", ", axes) + "]" : "")
        + " : "
        + domain;
  }

  /** Whether its domain is written with the gaps between the values filled. */
  private boolean isRange() {
    return isArray() && span() <= WIDEST_RANGE;
  }

  private long span() {
    return Long.parseLong(values.get(values.size() - 1)) - Long.parseLong(values.get(0)) + 1;
  }

  /** Empty unless the columns are all the cells of an array of integers. */
  private static List<String> axes(List<ColumnProfile> group) {
    List<List<Integer>> indices = new ArrayList<>();
    for (ColumnProfile column : group) {
      Matcher cell = CELL.matcher(column.name());
      if (!cell.matches() || column.type() != ColumnProfile.Type.INTEGER) {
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
