package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Optional;

/**
 * The target is an expression of other numbers, rounded to its last digit.
 *
 * @param slack by how many steps of its last digit it may be off besides, as a sum of rounded parts
 *     is
 * @param exactness the share of the examples that obey it in which it is not off at all
 */
public record ColumnFormula(
    NumericVariable result, Expression expression, int slack, double exactness) implements Claim {
  /** Lets a half be rounded either way, whatever binary fractions do to it. */
  private static final double HALF = 0.500001;

  @Override
  public int target() {
    return result.variable();
  }

  @Override
  public List<Integer> inputs() {
    return expression.operands().stream().map(NumericVariable::variable).toList();
  }

  /** How many steps the target lies above the expression. */
  public double deviation(int[] row) {
    return row[target()] - expression.value(row) / result.step();
  }

  @Override
  public Compliance check(int[] row) {
    double deviation = deviation(row);
    return Double.isFinite(deviation)
        ? Compliance.of(Math.abs(deviation) <= HALF + slack)
        : Compliance.SILENT;
  }

  @Override
  public boolean determines(int variable) {
    return true;
  }

  @Override
  public int solve(int[] row, int variable) {
    if (variable == target()) {
      return rounded(expression.value(row) / result.step());
    }
    int[] tried = row.clone();
    int value = rounded(invert(tried, variable));
    return value != Assignment.MISSING
            && fits(tried, variable, value)
            && !fits(tried, variable, value - 1)
            && !fits(tried, variable, value + 1)
        ? value
        : Assignment.MISSING;
  }

  /** Every shape is linear in each operand, or for a divisor in its reciprocal. */
  private double invert(int[] row, int variable) {
    double wanted = result.in(row);
    boolean divides =
        expression.shape() == Expression.Shape.QUOTIENT
            && variable == expression.operands().get(1).variable();
    // Far apart, since the difference of two close values would lose digits.
    int far = 1 << 20;
    row[variable] = divides ? 1 : 0;
    double start = expression.value(row);
    row[variable] = far;
    return divides ? start / wanted : far * (wanted - start) / (expression.value(row) - start);
  }

  private boolean fits(int[] row, int variable, int value) {
    row[variable] = value;
    return Math.abs(deviation(row)) <= HALF;
  }

  private static int rounded(double steps) {
    return Math.abs(steps) < Integer.MAX_VALUE - 2
        ? (int) Math.copySign(Math.floor(Math.abs(steps) + HALF), steps)
        : Assignment.MISSING;
  }

  @Override
  public double confidence(int[] row, double errorRate) {
    return exactness * (1 - errorRate);
  }

  @Override
  public String words(Vocabulary vocabulary) {
    boolean shifted = expression.shape() == Expression.Shape.SUM && expression.constant() != 0;
    return vocabulary.variable(target()).name()
        + " = "
        + expression.text(variable -> vocabulary.variable(variable).name())
        + (shifted ? result.noun(expression.constant()) : "")
        + (slack > 0 ? " but for rounding" : "");
  }

  /** Only where nothing is rounded, since the language compares exactly. */
  @Override
  public Optional<String> source(Vocabulary vocabulary) {
    List<NumericVariable> operands = expression.operands();
    boolean exact =
        switch (expression.shape()) {
          case SUM -> operands.stream().allMatch(each -> each.step() >= result.step());
          case PRODUCT ->
              expression.constant() == Math.rint(expression.constant())
                  && operands.stream().mapToDouble(NumericVariable::step).reduce(1, (a, b) -> a * b)
                      >= result.step();
          default -> false;
        };
    return exact && slack == 0
        ? Optional.of(vocabulary.source(target()) + " == " + expression.text(vocabulary::source))
        : Optional.empty();
  }
}
