package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.predictor.cleaning.Derivation;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Order;
import dev.acq.predictor.rules.RuleUse;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.rules.TableRules;
import dev.acq.predictor.weights.Vote;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gives a number that nothing determines the median of its possible values, and a range. */
final class TypicalValue {
  private static final double TAIL = (100 - PredictedValue.Range.PERCENT) / 200.0;

  private TypicalValue() {}

  /**
   * Goes by the usual gap to a date or number that it is never before or after, if that tells more
   * than its column does.
   */
  static Optional<PredictedValue> byGap(
      Column column, TableRules rules, Assignment row, Derivation.Filter filter) {
    int variable = column.variable();
    IntPredicate fits = fitting(variable, rules, row);
    long spread = (long) column.value(column.size() * 9 / 10) - column.value(column.size() / 10);
    return rules.on(variable).stream()
        .flatMap(
            rule ->
                byGap(
                    rule,
                    variable,
                    row,
                    value -> filter.allows(variable, value) && fits.test(value))
                    .stream())
        .filter(each -> 2 * width(each) < spread)
        .min(Comparator.comparingLong(TypicalValue::width));
  }

  private static Optional<PredictedValue> byGap(
      TableRule rule, int variable, Assignment row, IntPredicate allowed) {
    if (!(rule.claim() instanceof Order order)) {
      return Optional.empty();
    }
    boolean later = variable == order.target();
    int other = later ? order.input() : order.target();
    int[] values =
        order.gaps().stream()
            .filter(gap -> row.has(other))
            .mapToLong(gap -> later ? (long) row.get(other) + gap : (long) row.get(other) - gap)
            .filter(value -> Math.abs(value) < Integer.MAX_VALUE)
            .mapToInt(value -> (int) value)
            .filter(allowed)
            .sorted()
            .toArray();
    if (values.length == 0) {
      return Optional.empty();
    }
    int median = values[values.length / 2];
    // One rank of the gaps stands for many that are not kept.
    double alike = Arrays.stream(values).filter(value -> value == median).count() - 1;
    PredictedValue.Range range =
        new PredictedValue.Range(
            values[(int) (TAIL * values.length)], values[(int) ((1 - TAIL) * values.length)]);
    return Optional.of(
        PredictedValue.alone(
            variable,
            median,
            alike / values.length,
            PredictedValue.Basis.TYPICAL,
            List.of(new RuleUse(rule, row)),
            Optional.of(range)));
  }

  private static long width(PredictedValue value) {
    return value.range().map(range -> (long) range.high() - range.low()).orElseThrow();
  }

  /**
   * Goes by the conjectures, among the values of the examples that break no rule of the table.
   * Empty if one value is likelier than all others together, and so more than typical.
   */
  static Optional<PredictedValue> byVote(Vote vote, TableRules rules, Assignment row, int reasons) {
    Column column = vote.column();
    IntPredicate fits = fitting(column.variable(), rules, row);
    int[] fitting =
        IntStream.range(0, column.size()).filter(code -> fits.test(column.value(code))).toArray();
    int[] codes = fitting.length > 0 ? fitting : IntStream.range(0, column.size()).toArray();
    double[] upTo = new double[codes.length];
    double most = 0;
    for (int i = 0; i < codes.length; i++) {
      most = Math.max(most, vote.oddsOfCode(codes[i]));
      upTo[i] = (i == 0 ? 0 : upTo[i - 1]) + vote.oddsOfCode(codes[i]);
    }
    double total = upTo[codes.length - 1];
    if (2 * most > total && 2 * most > vote.totalOdds()) {
      return Optional.empty();
    }
    int median = codes[quantile(upTo, 0.5)];
    int value = column.value(median);
    PredictedValue.Range range =
        new PredictedValue.Range(
            column.value(codes[quantile(upTo, TAIL)]),
            column.value(codes[quantile(upTo, 1 - TAIL)]));
    // A number that one example has is no likelier to come again than those between.
    double confidence = vote.oddsOfCode(median) / total * (1 - 1.0 / column.counts()[median]);
    int farthest = 2 * median < column.size() ? column.size() - 1 : 0;
    List<Conjecture> deciding = vote.deciding(value, column.value(farthest), reasons);
    return Optional.of(
        new PredictedValue(
            column.variable(),
            value,
            confidence,
            PredictedValue.Basis.TYPICAL,
            List.of(new Possibility(value, confidence)),
            deciding,
            List.of(),
            Optional.of(range)));
  }

  private static int quantile(double[] upTo, double share) {
    int found = Arrays.binarySearch(upTo, share * upTo[upTo.length - 1]);
    return found < 0 ? -found - 1 : found;
  }

  /** The values of a variable that break no rule of the table in a row. */
  static IntPredicate fitting(int variable, TableRules rules, Assignment row) {
    int[] tried = row.toArray();
    return value -> {
      tried[variable] = value;
      return !rules.objectTo(tried, variable);
    };
  }
}
