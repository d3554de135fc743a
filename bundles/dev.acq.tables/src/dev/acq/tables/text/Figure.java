package dev.acq.tables.text;

import dev.acq.core.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number with what people put around it: {@code -$1,200.50}, {@code (7)}, {@code 19 %}, {@code 12
 * kg}.
 *
 * @param before a currency, with the space after it
 * @param digits for {@link Numbers#parse}, with the minus
 * @param after a currency, a percent sign or a unit, with the space before it
 */
public record Figure(String before, String digits, String after) {
  private static final int LONGEST = 80;
  private static final String CURRENCY =
      "[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|JPY|CAD|AUD|CNY|INR|SEK|NOK|DKK|PLN|CZK|kr\\.?|zł|Kč";
  private static final Pattern MONEY = Pattern.compile(CURRENCY);
  private static final Pattern FORM =
      Pattern.compile(
          "([-+]?)((?:%s)\\h?)?([-+]?[\\d.,](?:[\\d.,'’\\h]*\\d)?(?:[eE][-+]?\\d+)?)(\\h?(?:%%|°[CF]?|%s)|\\h[\\p{L}/²³]{1,5})?"
              .formatted(CURRENCY, CURRENCY));
  private static final Pattern CODE = Pattern.compile("0\\d+|\\d+[eE]\\d+|\\+\\d{7,}");

  /**
   * Spreadsheets show so many digits of a binary fraction; more are the noise of its arithmetic.
   */
  private static final MathContext SHOWN = new MathContext(15);

  private static final int NOISY_DIGITS = 17;
  private static final int MEANT_DIGITS = 10;

  /** Empty unless it is a number with one decimal mark or the other. */
  public static Optional<Figure> of(String text) {
    if (Numbers.hasOnlyDigitsAnd('.', text) || Numbers.hasOnlyDigitsAnd(',', text)) {
      return Optional.of(new Figure("", text, ""));
    } else if (text.length() > LONGEST) {
      return Optional.empty();
    }
    String plain = Texts.narrow(Texts.normal(text)).replace('−', '-');
    boolean bracketed = plain.startsWith("(") && plain.endsWith(")");
    Matcher form = FORM.matcher(bracketed ? "-" + plain.substring(1, plain.length() - 1) : plain);
    if (!form.matches()) {
      return Optional.empty();
    }
    Figure figure =
        new Figure(
            Objects.toString(form.group(2), ""),
            form.group(1) + form.group(3),
            Objects.toString(form.group(4), ""));
    // Accountants bracket losses, but (1) and (2) more often number things.
    boolean numbering =
        bracketed && figure.sign().isEmpty() && Numbers.isShortInteger(figure.digits);
    return !numbering && Numbers.isNumber(figure.digits) ? Optional.of(figure) : Optional.empty();
  }

  /**
   * Whether a text would lose something as a number: {@code 01067}, {@code 1E2}, a phone number.
   */
  public static boolean isCode(String text) {
    return CODE.matcher(text).matches();
  }

  /** The currency, percent sign or unit; empty for a bare number. */
  public String sign() {
    return (before + after).strip();
  }

  public boolean isPercent() {
    return after.endsWith("%");
  }

  /** Whether its sign is neither a currency nor a percent sign. */
  public boolean hasUnit() {
    return !sign().isEmpty() && !isPercent() && !MONEY.matcher(sign()).matches();
  }

  /** How many digits follow a decimal mark. */
  public int decimals(char mark) {
    int at = digits.lastIndexOf(mark);
    return at < 0 || digits.contains("e") || digits.contains("E") ? 0 : digits.length() - at - 1;
  }

  /** Its value if the decimal mark is {@code '.'} or {@code ','}. */
  public Optional<Amount> amount(char mark) {
    return Numbers.parse(digits, mark)
        .map(Figure::withoutNoise)
        .map(
            number ->
                isPercent()
                    ? new Amount(Unit.Kind.PERCENT, number.movePointLeft(2).stripTrailingZeros())
                    : new Amount(Unit.Kind.NUMBER, number));
  }

  /** 0.3 for 0.30000000000000004. */
  private static BigDecimal withoutNoise(BigDecimal number) {
    if (number.scale() <= 0 || number.precision() > NOISY_DIGITS) {
      return number;
    }
    BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
    return shown.precision() <= MEANT_DIGITS ? shown : number;
  }
}
