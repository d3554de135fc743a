package dev.acq.predictor.discovery;

import dev.acq.core.Assignment;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.Order;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the pairs of dates, times or like numbers of which one is never below the other. */
final class OrderSearch {
  private static final int SAMPLED_ROWS = 60;
  private static final int GAP_RANKS = 100;

  /** So many times as many rows lie just inside a limit as just outside, or it is only a tail. */
  private static final int STEEPNESS = 8;

  private OrderSearch() {}

  static List<TableRule> find(TableProfile table) {
    List<Column> numeric = table.numeric();
    List<TableRule> found = new ArrayList<>();
    for (Column low : numeric) {
      for (Column high : numeric) {
        table.cancellation.check();
        if (!low.equals(high)
            && low.domain().unit().equals(high.domain().unit())
            && Math.min(low.size(), high.size()) > 2
            && mayHold(table, low, high)) {
          rule(table, low, high, (double) numeric.size() * numeric.size()).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static boolean mayHold(TableProfile table, Column low, Column high) {
    int below = 0;
    for (int i = 0; i < Math.min(SAMPLED_ROWS, table.rows.length); i++) {
      int[] row = table.rows[table.shuffled[i]];
      below +=
          row[high.variable()] != Assignment.MISSING && row[high.variable()] < row[low.variable()]
              ? 1
              : 0;
    }
    // Ranges that do not overlap put two columns in order without any rule.
    return below <= SAMPLED_ROWS / 5
        && chanceOfBreaking(low, high) * table.rows.length > Significance.needed(1);
  }

  private static long[] gaps(TableProfile table, Column low, Column high) {
    return Arrays.stream(table.rows)
        .filter(
            row ->
                row[low.variable()] != Assignment.MISSING
                    && row[high.variable()] != Assignment.MISSING)
        .mapToLong(row -> (long) row[high.variable()] - row[low.variable()])
        .sorted()
        .toArray();
  }

  private static Optional<TableRule> rule(
      TableProfile table, Column low, Column high, double hypotheses) {
    long[] gaps = gaps(table, low, high);
    int below = within(gaps, Long.MIN_VALUE, 0);
    int equal = within(gaps, 0, 1);
    double chance = chanceOfBreaking(low, high);
    // Of two numbers that merely rise together, the larger seldom comes down to the smaller.
    boolean meaningful =
        table.quantity(high).isMoment() || equal >= Math.max(3, 0.02 * gaps.length);
    if (!meaningful
        || below + equal == gaps.length
        || gaps[gaps.length - 1] > Integer.MAX_VALUE
        || below > 0.15 * chance * gaps.length
        || Significance.divergence(below, gaps.length, chance) < Significance.needed(hypotheses)
        || (below > 0 && !isSteep(gaps, below))) {
      return Optional.empty();
    }
    boolean strict = equal == 0 && within(gaps, 1, 2) >= 2 * STEEPNESS;
    List<Integer> ranked =
        IntStream.range(0, GAP_RANKS)
            .mapToObj(
                rank ->
                    (int) gaps[below + (int) ((rank + 0.5) / GAP_RANKS * (gaps.length - below))])
            .toList();
    Exceptions exceptions =
        new Exceptions(table, new Order(low.variable(), high.variable(), strict, ranked));
    return exceptions.areScattered(Math.min(chance, 0.5))
        ? Optional.of(exceptions.rule())
        : Optional.empty();
  }

  private static boolean isSteep(long[] gaps, int below) {
    // The nearest exceptions count, so that gross errors do not hide a tail.
    long width = -gaps[below - 1 - (below - 1) / 4];
    return within(gaps, 0, width + 1) >= STEEPNESS * (within(gaps, -width, 0) - 1);
  }

  private static int within(long[] gaps, long from, long to) {
    return (int) Arrays.stream(gaps).filter(gap -> gap >= from && gap < to).count();
  }

  /** If the two were independent. */
  private static double chanceOfBreaking(Column low, Column high) {
    double chance = 0;
    double lower = 0;
    for (int code = 0, passed = 0; code < low.size(); code++) {
      for (; passed < high.size() && high.value(passed) < low.value(code); passed++) {
        lower += high.share(passed);
      }
      chance += low.share(code) * lower;
    }
    return chance;
  }
}
