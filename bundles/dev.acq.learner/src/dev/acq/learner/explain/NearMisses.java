package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Finds the excluded candidates that look like true rules with a wrong row or two. */
public final class NearMisses {
  /** A near miss must have been tested on this many positives for each that violates it. */
  public static final int TESTS_PER_VIOLATOR = 10;

  private static final int MAX_VIOLATORS = 2;
  private static final int SHUFFLED_ROWS = 64;

  /** Where chance makes this many violators on average, it hardly ever makes just one or two. */
  private static final int SURPRISING_VIOLATORS = 10;

  private record Ranked(NearMiss miss, int brokenByChance) {}

  private final Exclusions exclusions;
  private final Problem problem;
  private final List<Assignment> conflicts;

  public NearMisses(Exclusions exclusions) {
    this.exclusions = exclusions;
    problem = exclusions.space().problem();
    conflicts =
        exclusions.space().conflicts().stream()
            .filter(example -> problem.examples().get(example).label() == Label.NEGATIVE)
            .map(exclusions::valuesOf)
            .toList();
  }

  /**
   * Those that would explain the most conflicts come first, then those that are least likely to
   * have held by chance.
   */
  public List<NearMiss> all(Cancellation cancellation) {
    List<Ranked> found = new ArrayList<>();
    int[] scratch = Assignment.blank(problem.vocabulary().size());
    for (int candidate : exclusions.space().excluded().stream().toArray()) {
      cancellation.check();
      of(candidate)
          .ifPresent(
              miss ->
                  found.add(new Ranked(miss, brokenByChance(candidate, SHUFFLED_ROWS, scratch))));
    }
    found.sort(
        Comparator.comparingInt((Ranked each) -> -each.miss().conflicts())
            .thenComparingInt(each -> -each.brokenByChance() / each.miss().violators().size())
            .thenComparingInt(each -> -each.miss().held()));
    return found.stream().map(Ranked::miss).toList();
  }

  /** Empty if the candidate is no near miss. */
  public Optional<NearMiss> of(int candidate) {
    int most = Math.min(MAX_VIOLATORS, exclusions.positives().size() / TESTS_PER_VIOLATOR);
    List<Integer> violators = exclusions.violators(candidate, most + 1);
    if (violators.isEmpty() || violators.size() > most) {
      return Optional.empty();
    }
    int tested = exclusions.tested(candidate);
    if (tested < TESTS_PER_VIOLATOR * violators.size()) {
      return Optional.empty();
    }
    Constraint constraint = problem.candidates().get(candidate).constraint();
    int explained = (int) conflicts.stream().filter(constraint::isViolatedBy).count();
    return Optional.of(new NearMiss(candidate, violators, tested, explained));
  }

  /** Whether many positives would violate the candidate if it were no rule. */
  public boolean wouldOftenFailByChance(int candidate) {
    int[] scratch = Assignment.blank(problem.vocabulary().size());
    int rows = exclusions.positives().size();
    return brokenByChance(candidate, rows, scratch) >= SURPRISING_VIOLATORS;
  }

  /**
   * How many rows violate it when each of their values comes from another positive. A candidate
   * that only forbids rare values holds in those too, and says little.
   */
  private int brokenByChance(int candidate, int rows, int[] row) {
    Constraint constraint = problem.candidates().get(candidate).constraint();
    List<Integer> positives = exclusions.positives();
    int[] scope = constraint.scope();
    Random random = new Random(0);
    int broken = 0;
    for (int i = 0; i < rows; i++) {
      for (int variable : scope) {
        int donor = positives.get(random.nextInt(positives.size()));
        row[variable] = exclusions.valuesOf(donor).get(variable);
      }
      broken += constraint.isViolatedBy(row) ? 1 : 0;
    }
    return broken;
  }
}
