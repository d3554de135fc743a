package dev.acq.predictor.discovery;

import dev.acq.predictor.mining.Column;
import dev.acq.predictor.rules.RangeLookup;
import dev.acq.predictor.rules.TableRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the columns that go by the range in which a number lies, as a grade does by a score. */
final class ThresholdSearch {
  private static final int MOST_STEPS = 12;

  /** A further range must explain more rows than this. */
  private static final double STEP_COST = 2.5;

  /** With fewer numbers to a range, a dependency says the same. */
  private static final int LEAST_NUMBERS_PER_STEP = 2;

  private static final int SAMPLED_NEIGHBOURS = 200;

  private final TableProfile table;
  private final Partition byNumber;
  private final Column input;
  private final Column target;

  private ThresholdSearch(TableProfile table, Partition byNumber, Column target) {
    this.table = table;
    this.byNumber = byNumber;
    this.input = byNumber.columns.get(0);
    this.target = target;
  }

  static List<TableRule> find(TableProfile table) {
    List<TableRule> found = new ArrayList<>();
    List<Column> targets = table.varying();
    double hypotheses = (double) table.numeric().size() * targets.size();
    for (Column input : table.numeric()) {
      Partition byNumber = new Partition(List.of(input), table.shuffled);
      for (Column target : targets) {
        table.cancellation.check();
        ThresholdSearch search = new ThresholdSearch(table, byNumber, target);
        if (!target.equals(input) && input.size() > 3 && search.neighboursAgree()) {
          search.rule(hypotheses).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private boolean neighboursAgree() {
    int[] rows = byNumber.rows;
    int compared = 0;
    int differing = 0;
    for (int i = 1; i < rows.length; i += 1 + rows.length / SAMPLED_NEIGHBOURS) {
      if (target.code(rows[i]) != Column.NONE && target.code(rows[i - 1]) != Column.NONE) {
        compared++;
        differing += target.code(rows[i]) == target.code(rows[i - 1]) ? 0 : 1;
      }
    }
    return differing <= 0.5 * target.impurity() * compared + 2;
  }

  private Optional<TableRule> rule(double hypotheses) {
    List<RangeLookup.Step> steps = steps(segment());
    if (steps.size() < 2 || steps.size() > MOST_STEPS || !isShorterThanAList(steps)) {
      return Optional.empty();
    }
    RangeLookup claim = new RangeLookup(input.variable(), target.variable(), steps);
    BitSet usual = new BitSet();
    steps.forEach(step -> usual.set(target.codeOf(step.value())));
    Exceptions exceptions =
        new Exceptions(
            table,
            claim,
            row ->
                !usual.get(target.code(row))
                    && table.looksLike(
                        target,
                        target.code(row),
                        target.codeOf(claim.solve(table.rows[row], target.variable()))));
    double choices =
        (steps.size() - 1) * StrictMath.log((double) input.size() * usual.cardinality());
    return exceptions.evidence() - choices > Significance.needed(hypotheses)
            && isSharp(steps, exceptions.broken())
        ? exceptions.asErrors(Math.min(target.impurity(), Math.nextDown(Significance.MANY_VALUES)))
        : Optional.empty();
  }

  /** Stray numbers do not count, and ranges in no order need to be wider to mean anything. */
  private boolean isShorterThanAList(List<RangeLookup.Step> steps) {
    long recurring = steps.size() - steps.stream().map(RangeLookup.Step::value).distinct().count();
    double numbers = 1 / (1 - input.impurity());
    return numbers >= LEAST_NUMBERS_PER_STEP * (steps.size() + 4.0 * recurring);
  }

  /** For each number, the target's code in the best sequence of ranges, by Viterbi's method. */
  private int[] segment() {
    int[] codes =
        IntStream.range(0, target.size())
            .boxed()
            .sorted(Comparator.comparingInt(code -> -target.counts()[code]))
            .limit(MOST_STEPS)
            .mapToInt(code -> code)
            .toArray();
    double[] explained = new double[codes.length];
    int[] leader = new int[byNumber.groups() + 1];
    BitSet switched = new BitSet();
    for (int group = 0; group < byNumber.groups(); group++) {
      double afterSwitch = explained[leader[group]] - STEP_COST;
      for (int state = 0; state < codes.length; state++) {
        if (afterSwitch > explained[state]) {
          explained[state] = afterSwitch;
          switched.set(group * MOST_STEPS + state);
        }
        explained[state] += count(group, codes[state]);
      }
      for (int state = 0; state < codes.length; state++) {
        leader[group + 1] =
            explained[state] > explained[leader[group + 1]] ? state : leader[group + 1];
      }
    }
    int[] path = new int[byNumber.groups()];
    for (int group = path.length - 1, state = leader[path.length]; group >= 0; group--) {
      path[group] = codes[state];
      state = switched.get(group * MOST_STEPS + state) ? leader[group] : state;
    }
    return path;
  }

  private int count(int group, int code) {
    int count = 0;
    for (int i = byNumber.start(group); i < byNumber.end(group); i++) {
      count += target.code(byNumber.rows[i]) == code ? 1 : 0;
    }
    return count;
  }

  /**
   * Each range reaches as far as rows bear it out. Every number is a group, so its code is that.
   */
  private List<RangeLookup.Step> steps(int[] path) {
    List<RangeLookup.Step> steps = new ArrayList<>();
    for (int group = 0; group < path.length; group++) {
      if (count(group, path[group]) == 0) {
        continue;
      }
      int number = input.value(group);
      int value = target.value(path[group]);
      RangeLookup.Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
      if (last != null && last.value() == value) {
        steps.set(
            steps.size() - 1, new RangeLookup.Step(last.start(), last.lowest(), number, value));
      } else {
        int start = last == null ? number : roundest(last.highest(), number);
        steps.add(new RangeLookup.Step(start, number, number, value));
      }
    }
    return steps;
  }

  private int roundest(int above, int upTo) {
    for (long power = 1_000_000_000; power > 1 && !table.quantity(input).isMoment(); power /= 10) {
      for (long step : new long[] {power, power / 2}) {
        long round = Math.floorDiv(upTo, step) * step;
        if (round > above) {
          return (int) round;
        }
      }
    }
    return upTo;
  }

  /** False where exceptions crowd at the thresholds, as they do where two kinds merely overlap. */
  private boolean isSharp(List<RangeLookup.Step> steps, BitSet broken) {
    int[] cuts =
        steps.stream()
            .skip(1)
            .mapToInt(step -> byNumber.start(input.codeOf(step.lowest())))
            .toArray();
    double[] nearness =
        IntStream.range(0, byNumber.rows.length)
            .filter(i -> broken.get(byNumber.rows[i]))
            .map(i -> Arrays.stream(cuts).map(cut -> Math.abs(i - cut)).min().orElseThrow() + 1)
            .mapToDouble(distance -> 2.0 * distance * cuts.length / byNumber.rows.length)
            .sorted()
            .toArray();
    return IntStream.range(0, nearness.length)
        .noneMatch(
            i ->
                3 * (i + 1) >= nearness.length
                    && i + 1 > nearness[i] * nearness.length
                    && Significance.divergence(i + 1, nearness.length, nearness[i]) > 4);
  }
}
