package dev.acq.analysis.starter;

import dev.acq.tables.text.Truths;
import dev.acq.tables.values.ColumnProfile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The column that seems to say which rows are allowed.
 *
 * @param yes with {@code no}, empty where the column uses the default spellings
 */
record Labels(ColumnProfile column, List<String> yes, List<String> no) {
  private static final Set<String> NAMES =
      words(
          "label labels ok valid allowed approved accepted feasible legal solution verdict class"
              + " target result outcome status");
  private static final Set<String> YES =
      words(
          "ok okay good valid allowed approved accepted accept pass passed feasible legal pos"
              + " success sat");
  private static final Set<String> NO =
      words(
          "nok bad invalid forbidden denied rejected reject refused declined void fail failed"
              + " infeasible illegal neg failure unsat");
  private static final Set<String> UNDECIDED =
      words("pending open unknown undecided maybe waiting new draft");
  private static final Set<ColumnProfile.Type> TYPES =
      Set.of(ColumnProfile.Type.TRUTH, ColumnProfile.Type.INTEGER, ColumnProfile.Type.SYMBOL);
  private static final int MOST_VALUES = 8;

  /** Prefers a column that is called like a label, and among equals the last. */
  static Optional<Labels> find(List<ColumnProfile> columns) {
    Optional<Labels> named = Optional.empty();
    Optional<Labels> other = Optional.empty();
    for (ColumnProfile column : eligible(columns)) {
      Labels labels = split(column);
      boolean last = column.equals(columns.get(columns.size() - 1));
      // Of two values, one plain word tells what the other means.
      boolean pair =
          column.values().size() == 2 && !labels.yes().isEmpty() && !labels.no().isEmpty();
      if (isCalledLabel(column)
          && (usesDefaults(column) || pair || (hasWord(column, true) && hasWord(column, false)))) {
        named = Optional.of(labels);
      } else if (usesDefaults(column)
          ? last && column.values().size() > 1 && !hasPeer(column, columns)
          : (hasOneOf(column, YES) && hasOneOf(column, NO))
              || (pair && last && (hasOneOf(column, YES) || hasOneOf(column, NO)))) {
        other = Optional.of(labels);
      }
    }
    return named.isPresent() ? named : other;
  }

  /** A column that might be the label, though nothing shows that for sure. */
  static Optional<Labels> guess(List<ColumnProfile> columns) {
    return eligible(columns).stream()
        .filter(column -> column.values().size() > 1 && TYPES.contains(column.type()))
        .filter(
            column ->
                isCalledLabel(column)
                    || hasOneOf(column, NO)
                    || (column.values().size() == 2
                        && column.equals(columns.get(columns.size() - 1))
                        && !hasPeer(column, columns)))
        .reduce((earlier, later) -> later)
        .map(Labels::of);
  }

  /** For a column that is the label. If its words do not tell, the first value means yes. */
  static Labels of(ColumnProfile column) {
    Labels labels = split(column);
    List<String> values = column.values();
    return !usesDefaults(column)
            && values.size() > 1
            && (labels.yes().isEmpty() || labels.no().isEmpty())
        ? new Labels(column, values.subList(0, 1), values.subList(1, values.size()))
        : labels;
  }

  /** The values that make a row positive, or else negative. */
  List<String> meaning(boolean truth) {
    return yes.isEmpty()
        ? column.values().stream()
            .filter(value -> Truths.read(value).equals(Optional.of(truth)))
            .toList()
        : truth ? yes : no;
  }

  /** Whether another column has the same words for yes and no, so that this is one of a series. */
  private static boolean hasPeer(ColumnProfile column, List<ColumnProfile> columns) {
    List<String> words = column.values().stream().map(Labels::lower).toList();
    return columns.stream()
        .filter(other -> !other.name().equals(column.name()) && !other.values().isEmpty())
        .anyMatch(other -> other.values().stream().map(Labels::lower).allMatch(words::contains));
  }

  private static boolean hasOneOf(ColumnProfile column, Set<String> words) {
    return column.values().stream().map(Labels::lower).anyMatch(words::contains);
  }

  private static List<ColumnProfile> eligible(List<ColumnProfile> columns) {
    Map<String, Long> uses =
        columns.stream().collect(Collectors.groupingBy(ColumnProfile::name, Collectors.counting()));
    return columns.stream()
        .filter(
            column ->
                columns.size() > 1
                    && !column.name().isEmpty()
                    && uses.getOrDefault(column.name(), 0L) == 1)
        .filter(column -> !column.name().endsWith("]"))
        .filter(column -> !column.values().isEmpty() && column.values().size() <= MOST_VALUES)
        .toList();
  }

  /** Where only one side has plain words, all other values make the other side. */
  private static Labels split(ColumnProfile column) {
    if (usesDefaults(column)) {
      return new Labels(column, List.of(), List.of());
    }
    List<String> yes = column.values().stream().filter(value -> means(value, true)).toList();
    List<String> no = column.values().stream().filter(value -> means(value, false)).toList();
    List<String> rest =
        column.values().stream()
            .filter(
                value ->
                    !yes.contains(value)
                        && !no.contains(value)
                        && !UNDECIDED.contains(lower(value)))
            .toList();
    return new Labels(
        column,
        yes.isEmpty() && !no.isEmpty() ? rest : yes,
        no.isEmpty() && !yes.isEmpty() ? rest : no);
  }

  private static boolean isCalledLabel(ColumnProfile column) {
    return NAMES.contains(lower(column.name()).replaceAll("^is[ _]?|\\?$", ""));
  }

  static boolean usesDefaults(ColumnProfile column) {
    return column.values().stream().allMatch(value -> Truths.read(value).isPresent());
  }

  private static boolean hasWord(ColumnProfile column, boolean truth) {
    return column.values().stream().anyMatch(value -> means(value, truth));
  }

  /** Among other values, a single letter or a number means nothing. */
  private static boolean means(String value, boolean truth) {
    return (truth ? YES : NO).contains(lower(value))
        || (value.length() > 1 && Truths.read(value).equals(Optional.of(truth)));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
