package dev.acq.tables.values;

import dev.acq.core.Notation;
import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out one spelling from the cells of a column. */
final class Notations {
  private static final Pattern GROUP = Pattern.compile("\\d([^\\deE+-])\\d{3}");

  private Notations() {}

  /** With the fewest decimals that any cell has, and the signs and groups that some have. */
  static Notation ofNumbers(List<Figure> figures, AmountReader reader) {
    char mark = reader.mark();
    Figure signed =
        figures.stream().filter(each -> !each.sign().isEmpty()).findFirst().orElse(figures.get(0));
    int decimals = figures.stream().mapToInt(each -> each.decimals(mark)).min().orElse(0);
    char group = Notation.UNKNOWN;
    int width = 1;
    for (Figure figure : figures) {
      Matcher grouped = GROUP.matcher(figure.digits());
      if (group == Notation.UNKNOWN && grouped.find() && grouped.group(1).charAt(0) != mark) {
        group = grouped.group(1).charAt(0);
      }
      width = figure.digits().matches("0\\d+") ? figure.digits().length() : width;
    }
    String pattern =
        literal(signed.before())
            + (group == Notation.UNKNOWN ? "0".repeat(width) : "#,##0")
            + (decimals == 0 ? "" : "." + "0".repeat(decimals))
            + (signed.isPercent() ? signed.after() : literal(signed.after()));
    return new Notation(
        pattern, signed.sign(), reader.shownMark(), group, Set.of(), Set.of(), false);
  }

  /** The fullest spelling, without the leading zeros that some cell does without. */
  static Notation ofMoments(List<Moment> moments) {
    List<String> patterns = moments.stream().map(Moment::pattern).distinct().toList();
    String pattern = patterns.stream().max(Comparator.comparingInt(String::length)).orElseThrow();
    for (String letter : List.of("d", "M", "H", "h")) {
      String run = "(?<!" + letter + ")%s(?!" + letter + ")";
      Pattern single = Pattern.compile(run.formatted(letter));
      if (patterns.stream().anyMatch(single.asPredicate())) {
        pattern = pattern.replaceAll(run.formatted(letter + letter), letter);
      }
    }
    return new Notation(pattern, "", Notation.UNKNOWN, Notation.UNKNOWN, Set.of(), Set.of(), false);
  }

  private static String literal(String text) {
    return text.isEmpty() ? "" : "'" + text + "'";
  }
}
