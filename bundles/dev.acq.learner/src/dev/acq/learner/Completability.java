package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.solver.Completions;
import dev.acq.solver.Outcome;
import java.util.BitSet;
import java.util.List;

/**
 * Which examples can be completed without violating a given, by position in a list.
 *
 * @param impossible those that cannot
 * @param undecided those for which the steps did not suffice
 * @param balance the steps that are left for further examples
 */
record Completability(BitSet impossible, BitSet undecided, long balance) {
  /** The test may spend one in so many of the steps for learning on examples that prove hard. */
  private static final int BUDGET_DIVISOR = 10;

  /** An example that is decided within so many steps is free, so that any number of them can be. */
  private static final int EASY = 2000;

  /** What a search earns beyond that, which pays for starting a fresh solver now and then. */
  private static final int REWARD = 50;

  /** Its part of the steps for learning. */
  static long allowance(long steps) {
    return Math.max(EASY, steps / BUDGET_DIVISOR);
  }

  /** Easy examples go first, so that a hard one does not use up their steps. */
  static Completability of(
      Problem problem, List<Assignment> examples, long allowance, Cancellation cancellation) {
    if (problem.givens().isEmpty() || examples.isEmpty()) {
      return new Completability(new BitSet(), new BitSet(), allowance);
    }
    BitSet impossible = new Violations(problem, cancellation).ofGivens(examples);
    BitSet undecided = new BitSet();
    Completions completions =
        new Completions(
            problem.vocabulary(), problem.givens().stream().map(Given::constraint).toList());
    for (int i = 0; i < examples.size(); i++) {
      undecided.set(i, !impossible.get(i) && completions.areNeededFor(examples.get(i)));
    }
    problem.examples().stream()
        .filter(each -> each.label() == Label.POSITIVE && each.values().isComplete())
        .findFirst()
        .ifPresent(positive -> completions.startNear(positive.values()));
    long balance = allowance;
    long share = EASY;
    do {
      for (int i = undecided.nextSetBit(0); i >= 0; i = undecided.nextSetBit(i + 1)) {
        Budget budget = Budget.of(Math.min(share, balance), cancellation);
        Outcome outcome = completions.complete(examples.get(i), budget);
        long cost = budget.spent();
        if (!(outcome instanceof Outcome.Stopped)) {
          undecided.clear(i);
          impossible.set(i, outcome instanceof Outcome.Infeasible);
          cost -= Math.min(cost, EASY) + REWARD;
        }
        balance = Math.max(0, Math.min(allowance, balance - cost));
      }
      share = Math.min(4 * share, allowance);
    } while (!undecided.isEmpty() && balance > 0);
    return new Completability(impossible, undecided, balance);
  }
}
