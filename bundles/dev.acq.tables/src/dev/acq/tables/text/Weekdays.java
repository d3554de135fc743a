package dev.acq.tables.text;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows the days of the week, in full and shortened, by the JDK's names for many languages. */
public final class Weekdays {
  private static final List<String> LANGUAGES =
      List.of(
          "en de fr es it nl pt pl sv da nb fi cs sk hu ro hr sl tr el ru uk bg ja zh ko id"
              .split(" "));
  private static final int DAYS = 7;
  private static final Map<String, List<List<String>>> NAMES = new ConcurrentHashMap<>();

  private Weekdays() {}

  /** From Monday on, if the texts are different days of the week in one language. */
  public static Optional<List<String>> inOrder(Collection<String> texts) {
    if (texts.size() < 2 || texts.size() > DAYS) {
      return Optional.empty();
    }
    return LANGUAGES.stream()
        .filter(
            language ->
                texts.stream()
                        .mapToInt(text -> day(text, language))
                        .filter(day -> day >= 0)
                        .distinct()
                        .count()
                    == texts.size())
        .findFirst()
        .map(
            language ->
                texts.stream()
                    .sorted(Comparator.comparingInt(text -> day(text, language)))
                    .toList());
  }

  /** Those of some texts that are days of the week, in the language that has most of them. */
  public static List<String> among(Collection<String> texts) {
    List<String> most = List.of();
    for (String language : LANGUAGES) {
      List<String> found = texts.stream().filter(text -> day(text, language) >= 0).toList();
      most = found.size() > most.size() ? found : most;
      if (most.size() == texts.size() || most.size() >= DAYS) {
        break;
      }
    }
    return most;
  }

  /** From 0; -1 if it is none. One Latin letter is too little to tell. */
  private static int day(String text, String language) {
    String bare = bare(text);
    if (bare.isEmpty() || (bare.length() == 1 && !Character.isIdeographic(bare.charAt(0)))) {
      return -1;
    }
    List<List<String>> names = NAMES.computeIfAbsent(language, Weekdays::names);
    return IntStream.range(0, DAYS)
        .filter(day -> names.get(day).stream().anyMatch(name -> name.startsWith(bare)))
        .findFirst()
        .orElse(-1);
  }

  private static List<List<String>> names(String language) {
    Locale locale = Locale.forLanguageTag(language);
    return Stream.of(DayOfWeek.values())
        .map(
            day ->
                Stream.of(TextStyle.FULL, TextStyle.SHORT)
                    .map(style -> bare(day.getDisplayName(style, locale)))
                    .toList())
        .toList();
  }

  private static String bare(String text) {
    return Texts.folded(text).replace(".", "");
  }
}
