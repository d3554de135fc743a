package dev.acq.analysis.starter;

import dev.acq.core.problem.Label;
import dev.acq.tables.Survey;
import dev.acq.tables.Tables;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One list of rows in a file: all of a CSV file or a sheet, or what a JSON file has under a key.
 */
record RowList(Optional<String> key, Label label, Survey survey) {
  private static final Pattern NEGATIVE =
      Pattern.compile("(?i)non[_ -]?sol.*|neg.*|invalid.*|infeasible.*|bad.*|rejected.*|counter.*");
  private static final Pattern POSITIVE =
      Pattern.compile("(?i)sol.*|pos.*|valid.*|feasible.*|good.*|accepted.*");

  /** The lists whose keys tell their label, or else the first. */
  static List<RowList> of(TableSource source, Tables tables) {
    List<String> keys = tables.lists(source);
    if (keys.isEmpty()) {
      return List.of(new RowList(Optional.empty(), Label.POSITIVE, tables.survey(source)));
    }
    List<String> labelled =
        Stream.concat(
                keys.stream().filter(POSITIVE.asMatchPredicate()),
                keys.stream().filter(NEGATIVE.asMatchPredicate()))
            .toList();
    return (labelled.isEmpty() ? keys.subList(0, 1) : labelled)
        .stream()
            .map(
                key ->
                    new RowList(
                        Optional.of(key),
                        NEGATIVE.matcher(key).matches() ? Label.NEGATIVE : Label.POSITIVE,
                        tables.survey(source.with(TableOption.AT, List.of(key)))))
            .toList();
  }

  /** The columns of the first part, with the values of all. */
  static List<ColumnProfile> merged(List<RowList> parts) {
    List<ColumnProfile> columns = new ArrayList<>(parts.get(0).survey().columns());
    for (RowList part : parts.subList(1, parts.size())) {
      Map<String, ColumnProfile> others = new HashMap<>();
      part.survey().columns().forEach(column -> others.put(column.name(), column));
      columns.replaceAll(column -> union(column, others.getOrDefault(column.name(), column)));
    }
    return columns;
  }

  private static ColumnProfile union(ColumnProfile first, ColumnProfile second) {
    Set<String> known =
        first.values().stream()
            .map(value -> value.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    List<String> more =
        second.values().stream()
            .filter(value -> !known.contains(value.toLowerCase(Locale.ROOT)))
            .toList();
    // A table's numbers, dates and times join the domain by themselves.
    if (more.isEmpty() || !(isListed(first) && isListed(second))) {
      return first;
    }
    ColumnProfile.Type type =
        first.type() == second.type() ? first.type() : ColumnProfile.Type.SYMBOL;
    List<String> values = new ArrayList<>(first.values());
    values.addAll(more);
    if (type == ColumnProfile.Type.INTEGER) {
      values.sort(Comparator.comparingInt(Integer::parseInt));
    }
    return new ColumnProfile(first.name(), type, values, Collections.nCopies(values.size(), 1));
  }

  private static boolean isListed(ColumnProfile column) {
    return Set.of(ColumnProfile.Type.INTEGER, ColumnProfile.Type.TRUTH, ColumnProfile.Type.SYMBOL)
        .contains(column.type());
  }
}
