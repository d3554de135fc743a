package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.belief.Beliefs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Sorts the open candidates into the likely, to be tested alone, and the unlikely, to be tested
 * many at a time.
 */
final class Priorities {
  /** What is left of the utility of testing candidates that a skipped question tested. */
  static final double SKIPPED = 0.01;

  /** From about this chance on, testing in groups saves no questions. */
  private static final double LIKELY = 0.42;

  private static final double AWAITED = 0.6;

  /**
   * How many true candidates the clauses must hide among the unlikely ones for locating them to
   * come first.
   */
  private static final double WORTH_LOCATING = 0.3;

  private static final double FRESH_WHILE_LOCATING = 0.12;
  private static final double LEAST_SHARE = 0.25;
  private static final double CAUTION = 1.2;
  private static final double BOLDER_PER_YES = 0.5;
  private static final int LONGEST_STREAK = 4;
  private static final int SKIPS_HEEDED = 20;

  private final QuestionContext context;
  private final Beliefs beliefs;
  private final BitSet likely = new BitSet();
  private final BitSet unlikely = new BitSet();

  /**
   * Likely candidates that a clause will fix once its other members are excluded, as they probably
   * will be.
   */
  private final BitSet followsFromClause = new BitSet();

  private final BitSet skipped = new BitSet();

  Priorities(QuestionContext context, BitSet open) {
    this.context = context;
    beliefs = context.beliefs;
    BitSet aim = context.aim();
    aim.and(open);
    aim.stream()
        .forEach(
            candidate -> (beliefs.chance(candidate) >= LIKELY ? likely : unlikely).set(candidate));
    for (int[] clause : context.theory.weighed()) {
      int[] rest = Arrays.stream(clause).filter(member -> !unlikely.get(member)).toArray();
      if (rest.length == 1 && likely.get(rest[0]) && beliefs.chance(rest[0]) > AWAITED) {
        followsFromClause.set(rest[0]);
      }
    }
    List<Example> skips =
        context.problem.examples().stream()
            .filter(each -> each.label() == Label.UNLABELLED)
            .toList();
    for (Example skip : skips.subList(Math.max(0, skips.size() - SKIPS_HEEDED), skips.size())) {
      Assignment values = skip.values();
      aim.stream()
          .filter(each -> context.problem.candidates().get(each).constraint().isViolatedBy(values))
          .forEach(skipped::set);
    }
  }

  /**
   * Whether some negative example is still unexplained, so that the candidate behind it should be
   * located first.
   */
  boolean isLocating() {
    return unlikely.stream().mapToDouble(this::suspicion).sum() > WORTH_LOCATING;
  }

  /**
   * How much risk weighs against gain. Like candidates tend to be false together, so each yes in a
   * row makes it bolder.
   */
  double riskAversion() {
    List<Example> examples = context.problem.examples();
    int streak = 0;
    while (streak < Math.min(LONGEST_STREAK, examples.size())
        && examples.get(examples.size() - 1 - streak).label() == Label.POSITIVE) {
      streak++;
    }
    return isLocating() ? CAUTION : CAUTION / (1 + BOLDER_PER_YES * streak);
  }

  private double suspicion(int candidate) {
    return beliefs.chance(candidate) - beliefs.priorChance(candidate);
  }

  boolean followsFromClause(int candidate) {
    return followsFromClause.get(candidate);
  }

  /** Whether a recently skipped question tested it. */
  boolean wasSkipped(int candidate) {
    return skipped.get(candidate);
  }

  BitSet likely() {
    return likely;
  }

  /**
   * The likely candidates that need a question of their own. Close variables come first, as they
   * tend to imply the rest.
   */
  List<Integer> singles() {
    return likely.stream()
        .filter(candidate -> !followsFromClause.get(candidate))
        .boxed()
        .sorted(
            Comparator.comparing(this::wasSkipped)
                .thenComparingInt(candidate -> context.features.scope(candidate).length)
                .thenComparingInt(this::span)
                .thenComparingDouble(candidate -> -beliefs.odds(candidate)))
        .toList();
  }

  private int span(int candidate) {
    int[] scope = context.features.scope(candidate);
    return scope.length == 0 ? 0 : scope[scope.length - 1] - scope[0];
  }

  /**
   * By candidate, the utility of testing it in a group, at most 1. Suspects of a clause count most;
   * and since every false candidate must be excluded some time, even the least likely count for
   * something.
   */
  double[] gains() {
    double[] gains = new double[context.problem.candidates().size()];
    double fresh = isLocating() ? FRESH_WHILE_LOCATING : 1;
    double floor =
        LEAST_SHARE * unlikely.stream().mapToDouble(beliefs::priorChance).average().orElse(0);
    unlikely.stream()
        .forEach(
            each ->
                gains[each] =
                    (suspicion(each) + fresh * (beliefs.priorChance(each) + floor))
                        * (wasSkipped(each) ? SKIPPED : 1));
    double greatest = Arrays.stream(gains).max().orElse(0);
    unlikely.stream().forEach(each -> gains[each] /= greatest);
    return gains;
  }

  /** Unlikely candidates to grow a group from, drawn in proportion to their gains. */
  List<Integer> targets(double[] gains, int count) {
    double[] keys = new double[gains.length];
    unlikely.stream()
        .forEach(each -> keys[each] = gains[each] / (1e-9 + context.random.nextDouble()));
    List<Integer> targets = new ArrayList<>();
    while (targets.size() < Math.min(count, unlikely.cardinality())) {
      int target =
          unlikely.stream()
              .reduce((best, each) -> keys[each] > keys[best] ? each : best)
              .orElseThrow();
      keys[target] = -1;
      targets.add(target);
    }
    return targets;
  }
}
