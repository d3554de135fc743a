package dev.acq.ide.text;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.format.TextStyle;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Shortens the words in a grid's cells so that a month fits. No two become alike, in any case. */
public final class Abbreviations {
  /** More would need a legend that nobody reads. */
  private static final int MOST_WORDS = 12;

  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  public static final Abbreviations NONE = new Abbreviations(List.of());

  private final Map<String, String> byWord =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER.thenComparing(word -> word));

  /**
   * Each word keeps as few letters as tell it from the others. Numbers, dates and times stay whole.
   */
  public Abbreviations(Collection<String> texts) {
    List<String> words = texts.stream().filter(text -> !text.isEmpty()).distinct().toList();
    for (String word : words.size() > MOST_WORDS ? List.<String>of() : words) {
      int length = word.codePointCount(0, word.length());
      for (int kept = 1; kept < length && Character.isLetter(word.codePointAt(0)); kept++) {
        String start = word.substring(0, word.offsetByCodePoints(0, kept));
        if (words.stream().filter(each -> folded(each).startsWith(folded(start))).count() == 1) {
          byWord.put(word, start);
          break;
        }
      }
    }
  }

  private static String folded(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  public String of(String text) {
    return byWord.getOrDefault(text, text);
  }

  /** A date is its weekday above its day. */
  public static String heading(String column) {
    try {
      if (!DATE.matcher(column).matches()) {
        return column;
      }
      LocalDate date = LocalDate.parse(column);
      return date.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.ENGLISH).substring(0, 2)
          + "\n"
          + date.getDayOfMonth();
    } catch (DateTimeParseException e) {
      return column;
    }
  }

  /** Such as {@code e early}, for each word that is shortened. */
  public List<String> legend() {
    return byWord.entrySet().stream().map(each -> each.getValue() + " " + each.getKey()).toList();
  }
}
