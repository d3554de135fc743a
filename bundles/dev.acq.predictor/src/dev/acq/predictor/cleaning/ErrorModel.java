package dev.acq.predictor.cleaning;

import dev.acq.core.EditDistance;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.mining.Column;
import java.util.List;

/**
 * How likely values and errors are, to choose among the cells that would each explain a row. An
 * error is a slip in typing, another row's value, or now and then anything at all.
 *
 * @param proneness for each variable, how often it is wrong, up to a constant
 */
record ErrorModel(Vocabulary vocabulary, List<Column> columns, List<Double> proneness) {
  /** A number's density is taken over so many of its neighbours on each side. */
  private static final int NEIGHBOURS = 10;

  /** About how many slips there are to make at each character. */
  private static final double SLIPS_PER_CHARACTER = 30;

  private static final double ARBITRARY = 0.05;

  /** The chance that a row has this value. Never zero. */
  double frequency(int variable, int value) {
    Column column = columns.get(variable);
    int code = column.codeOf(value);
    double own = code == Column.NONE ? 0 : column.counts()[code];
    if (!column.isWide()) {
      return Math.max(0.5, own) / (column.known() + 1);
    }
    int at = column.codeNear(value);
    int first = Math.max(0, at - NEIGHBOURS);
    int last = Math.min(column.size() - 1, at + NEIGHBOURS);
    double around = 0;
    for (int each = first; each <= last; each++) {
      around += column.counts()[each];
    }
    double span =
        (double) Math.max(value, column.value(last)) - Math.min(value, column.value(first)) + 1;
    // A number that stands out from its neighbours is a fixed one, such as a list price.
    return (own - 1 > 4 * around / span ? own - 1 : around / span) / column.known();
  }

  /** The chance, up to a constant, that a cell shows one value although another is right. */
  double ofError(int variable, int right, int shown) {
    Column column = columns.get(variable);
    // The digits of a number are those of its steps, which are far quicker to spell.
    boolean number =
        column.domain().sort() == Sort.INTEGER && column.domain().unit().kind().isNumber();
    String written = number ? Integer.toString(shown) : vocabulary.text(variable, shown);
    String meant = number ? Integer.toString(right) : vocabulary.text(variable, right);
    boolean slip =
        EditDistance.between(written, meant, 1) <= 1
            || (column.domain().sort() == Sort.SYMBOL && EditDistance.isSlip(written, meant));
    double range =
        column.isWide()
            ? (double) column.value(column.size() - 1) - column.value(0)
            : column.size();
    return proneness.get(variable)
        * (frequency(variable, shown)
            + (slip ? 1 / (SLIPS_PER_CHARACTER * meant.length()) : 0)
            + ARBITRARY / (range + 1));
  }
}
