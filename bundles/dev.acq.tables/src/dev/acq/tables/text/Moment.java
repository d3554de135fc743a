package dev.acq.tables.text;

import dev.acq.core.Notation;
import dev.acq.core.Unit;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A date, a clock time or both, as people write them.
 *
 * @param pattern its spelling, for {@link java.time.format.DateTimeFormatter}
 */
public record Moment(Amount amount, String pattern) {
  private static final int LONGEST = 40;

  private static final Pattern CLOCK =
      Pattern.compile(
          "(?:(?<date>.+?)(?<gap>,? |T))??(?<minus>-)?(?<hour>\\d{1,4})"
              + "(?::(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d)(?:\\.0+)?)?)?"
              + "(?:(?<space> ?)(?<half>[aApP])\\.?[mM]\\.?|(?<utc>Z))?");
  private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})([-/.])(\\d\\d?)\\2(\\d\\d?)");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)([-/]|\\. ?)(\\d\\d?)\\2(\\d{4}|\\d\\d)");
  private static final Pattern DAY_AND_NAME =
      Pattern.compile(
          "(\\d\\d?)(?:st|nd|rd|th)?(\\.? |[-/])(\\p{Alpha}{3,9})(\\.?,? |[-/])(\\d{4}|\\d\\d)");
  private static final Pattern NAME_AND_DAY =
      Pattern.compile("(\\p{Alpha}{3,9})(\\.? |-)(\\d\\d?)(?:st|nd|rd|th)?(,? |-)(\\d{4})");

  /** Which comes first in 01/02/2024. */
  public enum Order {
    DMY,
    MDY,
    /** Then only a date with one reading is read; with full stops, the day is first. */
    UNKNOWN
  }

  public static Optional<Moment> parse(String text, Order order) {
    if (text.length() > LONGEST || Numbers.hasOnlyDigitsAnd('.', text)) {
      return Optional.empty();
    }
    String plain = Texts.narrow(Texts.normal(text));
    Matcher clock = CLOCK.matcher(plain);
    if (!clock.matches() || (clock.group("minute") == null && clock.group("half") == null)) {
      return date(plain, order);
    }
    Optional<Moment> time = time(clock);
    if (clock.group("date") == null || time.isEmpty()) {
      return time;
    }
    long seconds = time.get().amount.value().longValue();
    return date(clock.group("date"), order)
        .filter(date -> seconds >= 0 && seconds <= Unit.SECONDS_A_DAY)
        .map(
            date ->
                of(
                    Unit.Kind.DATE_TIME,
                    date.amount.value().longValue() * Unit.SECONDS_A_DAY + seconds,
                    date.pattern + clock.group("gap").replace("T", "'T'") + time.get().pattern));
  }

  /** Whether it is a date or a time in some order of day and month. */
  public static boolean isOne(String text) {
    return parse(text, Order.DMY).isPresent() || parse(text, Order.MDY).isPresent();
  }

  /** The order that a text proves, as 25/03/2024 does. */
  public static Order orderOf(String text) {
    boolean dayFirst = parse(text, Order.DMY).isPresent();
    if (dayFirst == parse(text, Order.MDY).isPresent()) {
      return Order.UNKNOWN;
    }
    return dayFirst ? Order.DMY : Order.MDY;
  }

  private static Optional<Moment> time(Matcher clock) {
    int hour = Integer.parseInt(clock.group("hour"));
    String half = clock.group("half");
    String minute = clock.group("minute");
    String second = clock.group("second");
    if (half != null && (hour < 1 || hour > 12)) {
      return Optional.empty();
    }
    long seconds =
        3600L * (half == null ? hour : hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0))
            + (minute == null ? 0 : 60L * Integer.parseInt(minute))
            + (second == null ? 0 : Integer.parseInt(second));
    String pattern =
        letters(half == null ? "H" : "h", clock.group("hour"))
            + (second == null ? ":mm" : ":mm:ss")
            + (half == null ? "" : clock.group("space") + "a")
            + (clock.group("utc") == null ? "" : "'Z'");
    return Optional.of(
        of(Unit.Kind.TIME, clock.group("minus") == null ? seconds : -seconds, pattern));
  }

  private static Optional<Moment> date(String text, Order order) {
    Matcher form = YEAR_FIRST.matcher(text);
    if (form.matches()) {
      return date(form, "yMd", form.group(1), form.group(3), form.group(4));
    }
    form = DAY_AND_NAME.matcher(text);
    if (form.matches()) {
      return date(form, "dMy", form.group(1), form.group(3), form.group(5));
    }
    form = NAME_AND_DAY.matcher(text);
    if (form.matches()) {
      return date(form, "Mdy", form.group(1), form.group(3), form.group(5));
    }
    form = YEAR_LAST.matcher(text);
    boolean dotted = text.contains(".");
    // 1.2.10 is a version.
    if (!form.matches() || (dotted && form.group(4).length() == 2 && text.length() < 8)) {
      return Optional.empty();
    }
    Optional<Moment> dayFirst = date(form, "dMy", form.group(1), form.group(3), form.group(4));
    Optional<Moment> monthFirst = date(form, "Mdy", form.group(1), form.group(3), form.group(4));
    if (order != Order.UNKNOWN || dotted) {
      return order == Order.MDY ? monthFirst : dayFirst;
    }
    boolean differ =
        dayFirst.isPresent()
            && monthFirst.isPresent()
            && !dayFirst.get().amount.equals(monthFirst.get().amount);
    return differ ? Optional.empty() : dayFirst.or(() -> monthFirst);
  }

  /** For three fields whose meanings are the letters y, M and d. */
  private static Optional<Moment> date(Matcher form, String meanings, String... fields) {
    String year = fields[meanings.indexOf('y')];
    int number = Integer.parseInt(year);
    LocalDate date;
    try {
      date =
          LocalDate.of(
              year.length() == 2
                  ? Notation.FIRST_SHORT_YEAR
                      + Math.floorMod(number - Notation.FIRST_SHORT_YEAR, 100)
                  : number,
              month(fields[meanings.indexOf('M')]),
              Integer.parseInt(fields[meanings.indexOf('d')]));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
    String pattern =
        letters(meanings.substring(0, 1), fields[0])
            + form.group(2)
            + letters(meanings.substring(1, 2), fields[1])
            + form.group(form.groupCount() == 5 ? 4 : 2)
            + letters(meanings.substring(2), fields[2]);
    return Optional.of(of(Unit.Kind.DATE, date.toEpochDay() - Unit.ORIGIN.toEpochDay(), pattern));
  }

  /** From 1, by its number or the start of its English name; 0 if there is none. */
  private static int month(String field) {
    for (Month month : Month.values()) {
      if (month.name().startsWith(field.toUpperCase(Locale.ROOT))) {
        return month.getValue();
      }
    }
    return Numbers.whole(field).orElse(0);
  }

  private static String letters(String letter, String field) {
    return letter.repeat(Math.min(field.length(), letter.equalsIgnoreCase("h") ? 2 : 4));
  }

  private static Moment of(Unit.Kind kind, long amount, String pattern) {
    return new Moment(new Amount(kind, BigDecimal.valueOf(amount)), pattern);
  }
}
