package dev.acq.core;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Numbers, plurals and shortened lists in messages, the same in every locale. */
public final class Numerals {
  private Numerals() {}

  /** With thousands set apart. */
  public static String number(long number) {
    return number > -1_000 && number < 1_000
        ? Long.toString(number)
        : String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as {@code 1 row} or {@code 2,000 rows}. */
  public static String count(long number, String noun) {
    return count(number, noun, noun + "s");
  }

  /** Such as {@code 1 index} or {@code 2,000 indices}. */
  public static String count(long number, String one, String many) {
    return number(number) + " " + agreeing(number, one, many);
  }

  /** The form of a word that goes with a number, such as {@code is} or {@code are}. */
  public static String agreeing(long number, String one, String many) {
    return number == 1 ? one : many;
  }

  /** What ends a shortened list: {@code and 2,000 more}. */
  public static String andMore(long left) {
    return "and " + number(left) + " more";
  }

  /** At most so many items: {@code a, b, c} or {@code a, b and 7 more}. */
  public static <T> String some(List<T> items, int most, Function<? super T, String> text) {
    String shown = items.stream().limit(most).map(text).collect(Collectors.joining(", "));
    return items.size() > most ? shown + " " + andMore(items.size() - most) : shown;
  }
}
