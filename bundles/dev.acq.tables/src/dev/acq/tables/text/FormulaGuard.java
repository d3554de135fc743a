package dev.acq.tables.text;

/** The apostrophe that keeps a spreadsheet from running a text as a formula. */
public final class FormulaGuard {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private FormulaGuard() {}

  /** Numbers, money, percentages and a lone sign stay as they are. */
  public static String guarded(String cell) {
    boolean risky =
        startsLikeFormula(cell) && Figure.of(cell).filter(figure -> !figure.hasUnit()).isEmpty();
    return risky ? "'" + cell : cell;
  }

  static String unguarded(String cell) {
    return cell.startsWith("'") && startsLikeFormula(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean startsLikeFormula(String cell) {
    String text = Texts.trimmed(cell);
    return text.length() > 1
        && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
        && !Numbers.isNumber(text);
  }
}
