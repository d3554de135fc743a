package dev.acq.analysis.starter;

import dev.acq.tables.ColumnProfile;
import dev.acq.tables.Truths;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The column that seems to say which rows are allowed.
 *
 * @param yes with {@code no}, empty where the column uses the default spellings
 */
record Labels(ColumnProfile column, List<String> yes, List<String> no) {
  private static final Set<String> NAMES =
      words(
          "label labels ok valid allowed approved accepted feasible legal solution verdict class target result outcome status");
  private static final Set<String> YES =
      words(
          "ok okay good valid allowed approved accepted accept pass passed feasible legal pos success sat");
  private static final Set<String> NO =
      words(
          "nok bad invalid forbidden denied rejected reject refused void fail failed infeasible illegal neg failure unsat");
  private static final int MOST_VALUES = 8;

  /** Prefers a column that is called like a label, and among equals the last. */
  static Optional<Labels> find(List<ColumnProfile> columns) {
    Optional<Labels> named = Optional.empty();
    Optional<Labels> other = Optional.empty();
    for (int i = 0; i < columns.size() && columns.size() > 1; i++) {
      ColumnProfile column = columns.get(i);
      boolean twice =
          columns.stream().filter(each -> each.name().equals(column.name())).count() > 1;
      Optional<Labels> labels = twice ? Optional.empty() : of(column);
      if (labels.isPresent()
          && NAMES.contains(lower(column.name()).replaceAll("^is[ _]?|\\?$", ""))) {
        named = labels;
      } else if (labels.isPresent()
          && column.values().size() > 1
          && (i == columns.size() - 1 || !labels.get().yes().isEmpty())) {
        other = labels;
      }
    }
    return named.isPresent() ? named : other;
  }

  private static Optional<Labels> of(ColumnProfile column) {
    List<String> values = column.values();
    if (values.isEmpty() || values.size() > MOST_VALUES || column.name().isEmpty()) {
      return Optional.empty();
    }
    if (values.stream().allMatch(value -> Truths.read(value).isPresent())) {
      return Optional.of(new Labels(column, List.of(), List.of()));
    }
    // Among other numbers, 0 and 1 are just numbers.
    List<String> words = column.type() == ColumnProfile.Type.SYMBOL ? values : List.of();
    List<String> yes =
        words.stream()
            .filter(value -> YES.contains(lower(value)) || isSpelled(value, true))
            .toList();
    List<String> no =
        words.stream()
            .filter(value -> NO.contains(lower(value)) || isSpelled(value, false))
            .toList();
    return yes.isEmpty() || no.isEmpty()
        ? Optional.empty()
        : Optional.of(new Labels(column, yes, no));
  }

  private static boolean isSpelled(String value, boolean truth) {
    return value.length() > 1 && Truths.read(value).equals(Optional.of(truth));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
