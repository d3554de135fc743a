package dev.acq.learner.compare;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import java.util.List;
import java.util.function.IntPredicate;

/** Whether a network belongs to the version space: Proposition 2 of Bessiere et al. 2005. */
public sealed interface Membership {
  /** It is admissible and consistent. */
  record Belongs() implements Membership {}

  /** The item at this position is neither a candidate nor an intersection of candidates. */
  record Inadmissible(int item) implements Membership {}

  /** The item at this position has too many tuples to tell whether it is admissible. */
  record TooLarge(int item) implements Membership {}

  /** It rejects this positive example, by position in the problem. */
  record RejectsPositive(int example) implements Membership {}

  /** It accepts this negative example, by position in the problem. */
  record AcceptsNegative(int example) implements Membership {}

  default boolean belongs() {
    return this instanceof Belongs;
  }

  /** Tests the network of these items and the givens. */
  static Membership test(VersionSpace space, List<Constraint> items, Cancellation cancellation) {
    return test(space.problem(), items, space::isExplainedByGivens, cancellation);
  }

  /**
   * Tests the network of these items and the problem's givens.
   *
   * @param explained whether the givens explain the negative example at a position
   */
  static Membership test(
      Problem problem, List<Constraint> items, IntPredicate explained, Cancellation cancellation) {
    Admissibility admissibility = new Admissibility(problem, items, cancellation);
    for (int item = 0; item < items.size(); item++) {
      Membership outcome = admissibility.test(item);
      if (!outcome.belongs()) {
        return outcome;
      }
    }
    for (int position = 0; position < problem.examples().size(); position++) {
      cancellation.check();
      Example example = problem.examples().get(position);
      boolean rejected =
          items.stream().anyMatch(item -> item.isViolatedBy(example.values()))
              || problem.givens().stream()
                  .anyMatch(given -> given.constraint().isViolatedBy(example.values()));
      if (example.label() == Label.POSITIVE && rejected) {
        return new RejectsPositive(position);
      }
      if (example.label() == Label.NEGATIVE && !rejected && !explained.test(position)) {
        return new AcceptsNegative(position);
      }
    }
    return new Belongs();
  }
}
