package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.ColumnFormula;
import dev.acq.predictor.rules.Expression;
import dev.acq.predictor.rules.Expression.Shape;
import dev.acq.predictor.rules.NumericVariable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A few rows on which to try expressions for one result, and to fit their constants. */
final class FormulaSample {
  /** A deviation of fewer steps is due to binary fractions. */
  static final double EXACT = 1e-4;

  private static final int KEPT_ROWS = 400;
  private static final int ROWS = 64;
  private static final int LEAST_ROWS = 5;

  /** An expression is given up once so many more rows speak against it than twice those for it. */
  private static final int PATIENCE = 7;

  private static final double LEAST_HOLDING = 0.55;
  private static final int MOST_DIGITS = 6;

  /** With fewer values than this, a number that is off by one is wrong and not rounded. */
  private static final int LEAST_VALUES_TO_ROUND = 50;

  /** A formula that fits most of the sample. */
  record Lead(ColumnFormula formula, int misses, int rows, boolean rounded) {}

  private final TableProfile table;
  private final Column column;
  private final NumericVariable result;
  private final int[][] rows;
  private final double[] wanted = new double[ROWS];
  private final double[] computed = new double[ROWS];
  private int size;

  FormulaSample(TableProfile table, Column column) {
    this.table = table;
    this.column = column;
    this.result = table.quantity(column);
    // Where most cells are 0, nearly any product would fit those.
    this.rows =
        Arrays.stream(table.shuffled)
            .filter(row -> column.code(row) != Column.NONE && column.share(column.code(row)) < 0.5)
            .limit(KEPT_ROWS)
            .mapToObj(row -> table.rows[row])
            .toArray(int[][]::new);
  }

  /** By how many steps rounding may put a result off. */
  static int slack(TableProfile table, Column result, Expression expression) {
    boolean fine = result.size() >= LEAST_VALUES_TO_ROUND && table.quantity(result).isMeasured();
    return fine ? (expression.operands().size() + 2) / 3 : 0;
  }

  Optional<Lead> fit(Expression expression) {
    double tolerance = 0.501 + slack(table, column, expression);
    if (!evaluate(expression, tolerance)) {
      return Optional.empty();
    }
    boolean additive = expression.shape() == Shape.SUM;
    double best = expression.constant();
    for (double constant : constants(expression.shape())) {
      // A longer constant must earn its digits.
      best = hits(additive, constant, 0.501) > hits(additive, best, 0.501) + 1 ? constant : best;
    }
    int hits = hits(additive, best, tolerance);
    return hits < LEAST_HOLDING * size || (best == 0 && !additive)
        ? Optional.empty()
        : Optional.of(
            new Lead(
                new ColumnFormula(result, expression.withConstant(best), 0, 1),
                size - hits,
                size,
                hits(additive, best, EXACT) < 0.9 * hits));
  }

  /** Works it out in steps of the result, for as long as successive rows suggest one constant. */
  private boolean evaluate(Expression expression, double tolerance) {
    size = 0;
    int doubt = 0;
    for (int i = 0; i < rows.length && size < ROWS && doubt < PATIENCE; i++) {
      double value =
          isComplete(rows[i], expression) ? expression.value(rows[i]) / result.step() : Double.NaN;
      if (Double.isFinite(value)) {
        wanted[size] = rows[i][result.variable()];
        computed[size] = value;
        doubt += size > 0 && agreesWithPrevious(expression.shape(), tolerance) ? -2 : 1;
        size++;
      }
    }
    return doubt < PATIENCE && size >= LEAST_ROWS;
  }

  private static boolean isComplete(int[] row, Expression expression) {
    List<NumericVariable> operands = expression.operands();
    for (int i = 0; i < operands.size(); i++) {
      if (row[operands.get(i).variable()] == Assignment.MISSING) {
        return false;
      }
    }
    return true;
  }

  private boolean agreesWithPrevious(Shape shape, double tolerance) {
    double now = computed[size];
    double before = computed[size - 1];
    return switch (shape) {
      case SUM -> Math.abs(wanted[size] - now - wanted[size - 1] + before) < 2 * tolerance - 0.01;
      case MARKUP, PRODUCT_PLUS -> Math.abs(wanted[size] - now) <= tolerance;
      case PRODUCT, QUOTIENT, SUM_TIMES ->
          Math.abs(wanted[size] * before - wanted[size - 1] * now)
              < tolerance * (Math.abs(now) + Math.abs(before));
    };
  }

  /** The constants worth trying, the shortest first. */
  private List<Double> constants(Shape shape) {
    if (shape == Shape.MARKUP || shape == Shape.PRODUCT_PLUS) {
      return List.of();
    }
    if (shape == Shape.SUM) {
      double[] offsets =
          IntStream.range(0, size).mapToDouble(i -> wanted[i] - computed[i]).sorted().toArray();
      return List.of(Math.rint(offsets[size / 2]) * result.step());
    }
    double[] ratios =
        IntStream.range(0, size)
            .filter(i -> computed[i] != 0)
            .mapToDouble(i -> wanted[i] / computed[i])
            .sorted()
            .toArray();
    List<Double> constants = new ArrayList<>();
    for (int digits = 1;
        digits <= MOST_DIGITS && ratios.length > 0 && ratios[ratios.length / 2] != 0;
        digits++) {
      double median = ratios[ratios.length / 2];
      constants.add(new BigDecimal(median, new MathContext(digits)).doubleValue());
      constants.add(1 / new BigDecimal(1 / median, new MathContext(digits)).doubleValue());
    }
    return constants;
  }

  private int hits(boolean additive, double constant, double tolerance) {
    int hits = 0;
    for (int i = 0; i < size; i++) {
      double value = additive ? computed[i] + constant / result.step() : computed[i] * constant;
      hits += Math.abs(wanted[i] - value) <= tolerance ? 1 : 0;
    }
    return hits;
  }
}
