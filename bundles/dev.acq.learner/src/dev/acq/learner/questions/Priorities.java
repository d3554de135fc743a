package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.learner.questions.belief.Beliefs;
import dev.acq.learner.questions.settings.Settings.Selection;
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
  private final Selection selection;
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
    selection = context.settings.selection();
    beliefs = context.beliefs;
    BitSet aim = context.aim();
    aim.and(open);
    aim.stream()
        .forEach(
            candidate ->
                (beliefs.chance(candidate) >= selection.likely() ? likely : unlikely)
                    .set(candidate));
    for (int[] clause : context.theory.weighed()) {
      int[] rest = Arrays.stream(clause).filter(member -> !unlikely.get(member)).toArray();
      if (rest.length == 1
          && likely.get(rest[0])
          && beliefs.chance(rest[0]) > selection.leftToClause()) {
        followsFromClause.set(rest[0]);
      }
    }
    List<Example> skips =
        context.problem.examples().stream()
            .filter(each -> each.label() == Label.UNLABELLED)
            .toList();
    for (Example skip :
        skips.subList(Math.max(0, skips.size() - selection.skipsHeeded()), skips.size())) {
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
    return unlikely.stream().mapToDouble(this::suspicion).sum() > selection.suspicionToLocate();
  }

  /**
   * How much risk weighs against gain. Like candidates tend to be false together, so each yes in a
   * row makes it bolder.
   */
  double riskAversion() {
    int streak = Math.min(selection.longestStreak(), context.streak(Label.POSITIVE));
    return isLocating()
        ? selection.riskAversion()
        : selection.riskAversion() / (1 + selection.bolderPerYes() * streak);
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
    double fresh = isLocating() ? selection.freshWhileLocating() : 1;
    double floor =
        selection.leastGain()
            * unlikely.stream().mapToDouble(beliefs::priorChance).average().orElse(0);
    unlikely.stream()
        .forEach(
            each ->
                gains[each] =
                    (suspicion(each) + fresh * (beliefs.priorChance(each) + floor))
                        * (wasSkipped(each) ? selection.skippedUtility() : 1));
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
