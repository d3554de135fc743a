package dev.acq.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the int of a decimal, a date or a time counts. Two ints may be compared only in one unit.
 *
 * <p>The exact form of a value, free of any unit, is its <em>amount</em>: a number itself, a date's
 * days since {@link #ORIGIN}, and the seconds of whatever has a clock time.
 *
 * @param steps how many make the number 1, a day or a minute
 */
public record Unit(Kind kind, int steps) {
  public static final Unit INTEGER = new Unit(Kind.NUMBER, 1);

  /** Late enough that an int holds the seconds of present dates. */
  public static final LocalDate ORIGIN = LocalDate.of(2020, 1, 1);

  public static final int SECONDS_A_DAY = 86_400;
  public static final int SECONDS_A_MINUTE = 60;
  private static final int MOST_DECIMALS = 9;

  /** What is measured. */
  public enum Kind {
    NUMBER("a number"),
    /** A number that is spelled in hundredths: 19% is 0.19. */
    PERCENT("a percentage"),
    DATE("a date"),
    /** Counted from midnight. It may pass 24:00. */
    TIME("a time"),
    DATE_TIME("a date with a time"),
    /** The difference of two times, which compares with a number of minutes. */
    DURATION("a number of minutes"),
    /** Of a constant that only brings the other factor of a product to finer steps. */
    SCALE("a number");

    private final String noun;

    Kind(String noun) {
      this.noun = noun;
    }

    /** With its article. */
    public String noun() {
      return noun;
    }

    public boolean hasClock() {
      return this == TIME || this == DATE_TIME || this == DURATION;
    }

    public boolean hasDate() {
      return this == DATE || this == DATE_TIME;
    }

    public boolean isNumber() {
      return !hasClock() && !hasDate();
    }
  }

  /**
   * The coarsest unit in which all these amounts are whole, unless an int is too small for that.
   */
  public static Optional<Unit> holding(Kind kind, Collection<BigDecimal> amounts) {
    int steps = 1;
    if (kind.hasClock()) {
      Unit minutes = new Unit(kind, 1);
      steps = amounts.stream().allMatch(minutes::holds) ? 1 : SECONDS_A_MINUTE;
    } else if (kind.isNumber()) {
      int least = kind == Kind.PERCENT ? 2 : 0;
      int decimals = amounts.stream().mapToInt(BigDecimal::scale).reduce(least, Math::max);
      steps = BigDecimal.TEN.pow(Math.min(decimals, MOST_DECIMALS)).intValueExact();
    }
    Unit unit = new Unit(kind, steps);
    return amounts.stream().allMatch(unit::holds) ? Optional.of(unit) : Optional.empty();
  }

  /** Whether its ints are just integers. */
  public boolean isPlain() {
    return steps == 1 && kind == Kind.NUMBER;
  }

  private boolean holds(BigDecimal amount) {
    return value(amount).isPresent();
  }

  /** The int of an amount; empty if that lies between two steps or is too large. */
  public OptionalInt value(BigDecimal amount) {
    BigDecimal scaled = amount.multiply(BigDecimal.valueOf(steps));
    BigDecimal whole = scaled.divide(amountOfOne(), 0, RoundingMode.DOWN);
    return whole.multiply(amountOfOne()).compareTo(scaled) == 0
            && whole.abs().compareTo(BigDecimal.valueOf(Domain.LIMIT)) <= 0
        ? OptionalInt.of(whole.intValue())
        : OptionalInt.empty();
  }

  public BigDecimal amount(int value) {
    return BigDecimal.valueOf(value)
        .multiply(amountOfOne())
        .divide(BigDecimal.valueOf(steps), MathContext.DECIMAL64);
  }

  private BigDecimal amountOfOne() {
    return kind.hasClock() ? BigDecimal.valueOf(SECONDS_A_MINUTE) : BigDecimal.ONE;
  }

  /** The moment that a date or a time stands for; a time alone lies on {@link #ORIGIN}. */
  LocalDateTime moment(int value) {
    long amount = amount(value).longValue();
    return ORIGIN.atStartOfDay().plusSeconds(kind == Kind.DATE ? amount * SECONDS_A_DAY : amount);
  }

  /** A value in its standard spelling, which depends on the amount alone: 1.5, 19%, 09:30. */
  public String text(int value) {
    return spell(value, false);
  }

  /** As {@link #text}, in the double quotes that all but numbers need in a model. */
  public String source(int value) {
    return quoted(text(value));
  }

  /** As {@link #source}, with the zeros that show the step, as the ends of a range need. */
  String paddedSource(int value) {
    return quoted(spell(value, true));
  }

  private String quoted(String text) {
    return kind.hasDate() || text.contains(":") || text.endsWith("%") ? '"' + text + '"' : text;
  }

  private String spell(int value, boolean padded) {
    if (isPlain()) {
      return Integer.toString(value);
    }
    BigDecimal number = amount(value).stripTrailingZeros();
    if (padded) {
      number = number.setScale(Math.max(number.scale(), Integer.toString(steps).length() - 1));
    }
    boolean seconds = value % steps != 0 || (padded && steps > 1);
    return switch (kind) {
      case NUMBER, SCALE -> number.toPlainString();
      case PERCENT -> number.movePointRight(2).toPlainString() + "%";
      case DATE -> moment(value).toLocalDate().toString();
      case TIME -> clock(number.longValue(), seconds);
      case DATE_TIME ->
          moment(value).toLocalDate()
              + " "
              + clock(moment(value).toLocalTime().toSecondOfDay(), seconds);
      case DURATION -> seconds ? clock(number.longValue(), true) : Integer.toString(value / steps);
    };
  }

  private static String clock(long signed, boolean withSeconds) {
    long seconds = Math.abs(signed);
    return (signed < 0 ? "-" : "")
        + String.format(Locale.ROOT, "%02d:%02d", seconds / 3600, seconds / 60 % 60)
        + (withSeconds ? String.format(Locale.ROOT, ":%02d", seconds % 60) : "");
  }

  /** What one step is, for a reader who sees the ints: {@code steps of 0.01}. */
  public String describe() {
    String clock = steps == 1 ? "minutes" : "seconds";
    return switch (kind) {
      case NUMBER, PERCENT, SCALE -> "steps of " + text(1);
      case DATE -> "days since " + ORIGIN;
      case TIME -> clock + " since midnight";
      case DATE_TIME -> clock + " since " + ORIGIN + " 00:00";
      case DURATION -> clock;
    };
  }
}
