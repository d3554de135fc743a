package dev.acq.language;

import dev.acq.core.EditDistance;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Severity;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds what a misspelt word may have meant. */
public final class Spelling {
  private static final int SUGGESTIONS = 3;
  private static final int LONGEST_WORD = 100;

  private record Match(String word, int distance) {}

  private Spelling() {}

  /** The few known words that are a slip or two away, nearest first. Letter case is no slip. */
  public static List<String> nearest(String word, Collection<String> known) {
    if (word.length() > LONGEST_WORD) {
      return List.of();
    }
    String wanted = word.toLowerCase(Locale.ROOT);
    int slips = word.length() == 1 ? 0 : word.length() < 6 ? 1 : 2;
    return known.stream()
        .filter(each -> Math.abs(each.length() - word.length()) <= slips && !each.equals(word))
        .distinct()
        .map(
            each ->
                new Match(each, EditDistance.between(wanted, each.toLowerCase(Locale.ROOT), slips)))
        .filter(match -> match.distance() <= slips)
        .sorted(Comparator.comparingInt(Match::distance).thenComparing(Match::word))
        .limit(SUGGESTIONS)
        .map(Match::word)
        .toList();
  }

  /**
   * An error whose message ends with a "did you mean" and whose data are the suggestions, if there
   * are any.
   */
  public static Diagnostic unknown(Location location, String message, List<String> suggestions) {
    return new Diagnostic(
        Severity.ERROR,
        location,
        message + didYouMean(suggestions),
        Codes.UNKNOWN_NAME,
        suggestions);
  }

  /** The end of a message; empty without suggestions. */
  public static String didYouMean(List<String> suggestions) {
    return suggestions.isEmpty()
        ? ""
        : "; did you mean " + either(suggestions.stream().map(Spelling::code).toList()) + "?";
  }

  /** As "a, b or c". */
  public static String either(List<String> words) {
    int last = words.size() - 1;
    return last == 0
        ? words.get(0)
        : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  /** Source text as a message quotes it: on one line, and cut short if it is long. */
  public static String code(String source) {
    String start = source.length() > 80 ? source.substring(0, 77) + "..." : source;
    return "`" + start.replaceAll("[\\s\\p{Cntrl}]+", " ") + "`";
  }
}
