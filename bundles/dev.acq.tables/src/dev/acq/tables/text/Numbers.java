package dev.acq.tables.text;

import dev.acq.core.term.Bounds;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * Reads numbers as spreadsheets write them: with a decimal point or comma, grouped digits or an
 * exponent.
 */
public final class Numbers {
  private static final int LONGEST = 64;
  private static final int LARGEST_EXPONENT = 308;
  private static final String GROUPED = "[1-9]\\d{0,2}(?:[%s' \u00A0\u202F’]\\d{3})+";
  private static final String NUMBER =
      "[+-]?(?:(?:\\d+|" + GROUPED + ")(?:[%s]\\d+)?|[%s]\\d+)(?:[eE][+-]?\\d{1,3})?";
  private static final Pattern WITH_POINT = Pattern.compile(NUMBER.formatted(",", ".", "."));
  private static final Pattern WITH_COMMA = Pattern.compile(NUMBER.formatted(".", ",", ","));

  private Numbers() {}

  /** The number in a text whose decimal mark is {@code '.'} or {@code ','}. */
  public static Optional<BigDecimal> parse(String text, char mark) {
    if (hasOnlyDigitsAnd(mark, text)) {
      return Optional.of(new BigDecimal(text.replace(mark, '.')).stripTrailingZeros());
    }
    String signed = Texts.narrow(text).replace('−', '-');
    if (text.length() > LONGEST
        || !(mark == '.' ? WITH_POINT : WITH_COMMA).matcher(signed).matches()) {
      return Optional.empty();
    }
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < signed.length(); at++) {
      char character = signed.charAt(at);
      if (character == mark) {
        plain.append('.');
      } else if (Character.isLetterOrDigit(character) || character == '-') {
        plain.append(character);
      }
    }
    BigDecimal number = new BigDecimal(plain.toString()).stripTrailingZeros();
    return Math.abs(number.scale()) > LARGEST_EXPONENT ? Optional.empty() : Optional.of(number);
  }

  /** Whether it is digits with at most one mark among them, as most numbers are: a quick test. */
  static boolean hasOnlyDigitsAnd(char mark, String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int place = text.indexOf(mark);
    for (int at = start; at < text.length(); at++) {
      if (at != place && (text.charAt(at) < '0' || text.charAt(at) > '9')) {
        return false;
      }
    }
    return text.length() > start && text.length() <= LONGEST && place != text.length() - 1;
  }

  public static boolean isNumber(String text) {
    return parse(text, '.').isPresent() || parse(text, ',').isPresent();
  }

  /**
   * The integer in a text that has only one reading: {@code 12} and {@code 12,0}, but not {@code
   * 12,000}.
   */
  public static OptionalInt whole(String text) {
    if (isShortInteger(text)) {
      return OptionalInt.of(Integer.parseInt(text));
    }
    Optional<BigDecimal> point = parse(text, '.');
    Optional<BigDecimal> comma = parse(text, ',');
    if (point.isPresent() && comma.isPresent() && !point.equals(comma)) {
      return OptionalInt.empty();
    }
    return point.or(() -> comma).map(Numbers::whole).orElse(OptionalInt.empty());
  }

  /** Empty for a fraction, and for an integer that is too large for a variable. */
  public static OptionalInt whole(BigDecimal number) {
    return number.scale() <= 0 && number.abs().compareTo(BigDecimal.valueOf(Bounds.LIMIT)) <= 0
        ? OptionalInt.of(number.intValue())
        : OptionalInt.empty();
  }

  /** Whether it is up to nine plain digits, with or without a minus. */
  public static boolean isShortInteger(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    for (int at = start; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return text.length() > start && text.length() - start <= 9;
  }
}
