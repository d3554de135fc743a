package dev.acq.predictor.discovery;

import dev.acq.core.EditDistance;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Misspellings;
import dev.acq.predictor.rules.TableRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the columns that keep to a few words, but for rare values that are nearly one of them. */
public final class SpellingSearch {
  /** A word is at least so many times as frequent as a slip for it. */
  private static final int RARITY = 15;

  /** A value that more of the rows have is a word of its own. */
  private static final double MOST_SHARE = 0.02;

  private static final int MOST_WORDS = 500;
  private static final int MOST_RARE_VALUES = 5_000;

  /** In a shorter word one letter makes another word, as in {@code grade A}. */
  private static final int SHORTEST_WORD = 4;

  private SpellingSearch() {}

  static List<TableRule> find(TableProfile table) {
    return table.varying().stream()
        .filter(column -> column.domain().sort() == Sort.SYMBOL && !column.domain().isOrdered())
        .flatMap(column -> find(table, column).stream())
        .toList();
  }

  private static Optional<TableRule> find(TableProfile table, Column column) {
    int[] counts = column.counts();
    int[] words =
        IntStream.range(0, counts.length).filter(code -> counts[code] >= RARITY).toArray();
    if (words.length > MOST_WORDS || counts.length - words.length > MOST_RARE_VALUES) {
      return Optional.empty();
    }
    Map<Integer, Misspellings.Word> slips = new HashMap<>();
    int misspelt = 0;
    int loneWords = 0;
    for (int code = 0; code < counts.length; code++) {
      table.cancellation.check();
      String text = table.text(column, code);
      OptionalInt meant = meant(table.vocabulary, column, text, counts[code]);
      if (meant.isPresent() && column.share(code) <= MOST_SHARE) {
        int rows = counts[column.codeOf(meant.getAsInt())];
        slips.put(column.value(code), new Misspellings.Word(meant.getAsInt(), rows));
        misspelt++;
      } else if (counts[code] <= 2
          && IntStream.of(words)
              .noneMatch(word -> EditDistance.isSlip(text, table.text(column, word)))) {
        loneWords++;
      }
    }
    // Where many rare values are words of their own, as among names, the near ones may be too.
    return misspelt == 0 || loneWords > 2 * misspelt
        ? Optional.empty()
        : Optional.of(new Exceptions(table, new Misspellings(column.variable(), slips)).rule());
  }

  /** The one usual word of a column for which a text that so many rows have is a slip. */
  public static OptionalInt meant(Vocabulary vocabulary, Column column, String text, int rows) {
    int[] words =
        IntStream.range(0, column.size())
            .filter(code -> column.counts()[code] >= RARITY * rows)
            .map(column::value)
            .filter(value -> isMisspelt(text, vocabulary.text(column.variable(), value)))
            .toArray();
    return words.length == 1 ? OptionalInt.of(words[0]) : OptionalInt.empty();
  }

  /** Stricter than {@link EditDistance#isSlip}, since no other cell bears it out. */
  private static boolean isMisspelt(String text, String word) {
    int most = Math.max(1, word.length() / 5);
    if (EditDistance.between(text, word, most) > most || !EditDistance.isSlip(text, word)) {
      return false;
    }
    int from = 0;
    while (from < Math.min(text.length(), word.length() - 1)
        && text.charAt(from) == word.charAt(from)) {
      from++;
    }
    int to = from + 1;
    while (from > 0 && Character.isLetter(word.charAt(from - 1))) {
      from--;
    }
    while (to < word.length() && Character.isLetter(word.charAt(to))) {
      to++;
    }
    // A prefix such as "un" turns a word into its opposite.
    boolean prefixed =
        Math.abs(text.length() - word.length()) > 1 && (text.endsWith(word) || word.endsWith(text));
    return to - from >= SHORTEST_WORD && !prefixed;
  }
}
