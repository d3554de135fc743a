package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.EditDistance;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.NumericVariable;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.weights.Shuffle;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The examples by row and by column, as every search for rules needs them. */
final class TableProfile {
  /** Up to this rate of wrong cells, the usual tolerance suffices. */
  private static final double DIRTY = 0.012;

  private static final double MOST_TOLERATED = 0.33;

  final Vocabulary vocabulary;
  final List<Column> columns;
  final int[][] rows;
  final Cancellation cancellation;

  /** All rows in a random order, so that the first few are a fair sample of a sorted table. */
  final int[] shuffled;

  /** How often a cell is wrong, as far as strong rules have shown yet. */
  private double cellErrorRate;

  TableProfile(
      Vocabulary vocabulary,
      List<Assignment> examples,
      List<Column> columns,
      Cancellation cancellation) {
    this.vocabulary = vocabulary;
    this.columns = columns;
    this.rows = examples.stream().map(Assignment::view).toArray(int[][]::new);
    this.cancellation = cancellation;
    this.shuffled = IntStream.range(0, rows.length).toArray();
    Shuffle.inPlace(shuffled, new SplittableRandom(1));
  }

  /** Takes note of how dirty these rules show the table to be, and tells whether it is very. */
  boolean learnErrorRate(List<TableRule> rules) {
    double[] rates =
        rules.stream()
            .filter(rule -> columns.get(rule.target()).impurity() >= Significance.MANY_VALUES)
            .mapToDouble(
                rule -> (double) rule.exceptions().size() / rule.support() / rule.scope().length)
            .sorted()
            .toArray();
    cellErrorRate = rates.length == 0 ? 0 : rates[(rates.length - 1) / 2];
    return cellErrorRate > DIRTY;
  }

  /**
   * The highest rate of exceptions that still passes for errors. It is 3% for an even yes or no,
   * and up to 6.5% for each column of a rule whose target has many values; more in a dirty table.
   *
   * @param impurity the chance that two rows differ in the target
   */
  double tolerated(double impurity, int scope) {
    double usual = impurity * (0.05 + 0.08 * impurity * impurity * impurity);
    double chances = impurity < Significance.MANY_VALUES ? 1 : Math.max(1, scope / 2.0);
    return Math.min(
        MOST_TOLERATED, Math.max(usual * chances, 2.5 * cellErrorRate * scope * impurity));
  }

  /** The columns with several values. */
  List<Column> varying() {
    return columns.stream().filter(each -> each.size() > 1).toList();
  }

  /** Of those, the numbers, dates and times. */
  List<Column> numeric() {
    return varying().stream().filter(each -> each.domain().sort() == Sort.INTEGER).toList();
  }

  NumericVariable quantity(Column column) {
    return NumericVariable.of(vocabulary.variable(column.variable()));
  }

  String text(Column column, int code) {
    return vocabulary.text(column.variable(), column.value(code));
  }

  /** Whether one symbol of a column could be a slip for another. */
  boolean looksLike(Column column, int code, int meant) {
    return column.domain().sort() == Sort.SYMBOL
        && EditDistance.isSlip(text(column, code), text(column, meant));
  }
}
