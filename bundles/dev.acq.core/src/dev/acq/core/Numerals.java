package dev.acq.core;

import java.util.Locale;

/** Numbers in messages, the same in every locale. */
public final class Numerals {
  private Numerals() {}

  /** With thousands set apart. */
  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as {@code 1 row} or {@code 2,000 rows}. */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Such as {@code 1 index} or {@code 2000 indices}. */
  public static String counted(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }
}
