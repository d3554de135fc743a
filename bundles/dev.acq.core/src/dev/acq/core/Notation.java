package dev.acq.core;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;

/**
 * How a table spells the values of a variable, so that they are written back, and other tables are
 * read, in the same way.
 *
 * @param pattern for {@link DecimalFormat}, or for {@link DateTimeFormatter} where the variable is
 *     a date or a time; empty for the standard spelling
 * @param sign the currency or unit in that pattern, if any
 * @param decimalMark {@link #UNKNOWN} if no cell shows one
 * @param groupMark what stands between thousands if the pattern groups them
 * @param missing the texts that mean "no value" beside the usual ones, in lower case
 * @param typos the few texts among numbers that are none; they give no value either
 * @param exact whether letter case tells symbols apart
 */
public record Notation(
    String pattern,
    String sign,
    char decimalMark,
    char groupMark,
    Set<String> missing,
    Set<String> typos,
    boolean exact) {
  public static final char UNKNOWN = 0;

  /** A year of two digits lies in the century from this one on, as in spreadsheets. */
  public static final int FIRST_SHORT_YEAR = 1930;

  public static final Notation STANDARD =
      new Notation("", "", UNKNOWN, UNKNOWN, Set.of(), Set.of(), false);

  public Notation {
    missing = Set.copyOf(missing);
    typos = Set.copyOf(typos);
  }

  /** For a column whose numbers have become bands. */
  public Notation withoutPattern() {
    return new Notation("", sign, decimalMark, groupMark, missing, typos, exact);
  }

  /** A number, for a notation of numbers. */
  String text(BigDecimal number) {
    DecimalFormatSymbols marks = new DecimalFormatSymbols(Locale.ROOT);
    marks.setDecimalSeparator(decimalMark == UNKNOWN ? '.' : decimalMark);
    marks.setGroupingSeparator(groupMark);
    DecimalFormat format = new DecimalFormat(pattern, marks);
    format.setMaximumFractionDigits(Integer.MAX_VALUE);
    return format.format(number);
  }

  /** Any value of a unit. What the pattern would cut short gets its standard spelling. */
  public String text(Unit unit, int value) {
    if (pattern.isEmpty() || (unit.isPlain() && pattern.equals("0"))) {
      return unit.text(value);
    } else if (unit.kind().isNumber()) {
      return text(unit.amount(value));
    }
    boolean fits =
        (value % unit.steps() == 0 || pattern.contains("ss"))
            && (pattern.contains("yyyy") || isShort(unit.moment(value).getYear()))
            && (unit.kind() != Unit.Kind.DATE_TIME || pattern.contains("mm"))
            && (unit.kind().hasDate() || unit.moment(value).toLocalDate().equals(Unit.ORIGIN));
    return fits
        ? DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(unit.moment(value))
        : unit.text(value);
  }

  private static boolean isShort(int year) {
    return year >= FIRST_SHORT_YEAR && year < FIRST_SHORT_YEAR + 100;
  }
}
