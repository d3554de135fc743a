package dev.acq.learner;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.learner.inference.Findings;
import dev.acq.learner.inference.Theory;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Draws the conclusions from a version space. A result depends on the arguments alone. */
public final class Learner {
  /**
   * The steps that entailment may spend on one model. It stops far sooner when its work no longer
   * pays.
   */
  public static final long DEFAULT_BUDGET = 500_000;

  private Learner() {}

  /** Under the default budget. */
  public static Learned learn(Problem problem, Inference level, Cancellation cancellation) {
    return learn(
        VersionSpace.of(problem, cancellation), level, Budget.of(DEFAULT_BUDGET, cancellation));
  }

  /** The levels {@code clauses} and {@code rules} spend nothing, and are always exact. */
  public static Learned learn(VersionSpace space, Inference level, Budget budget) {
    long before = budget.spent();
    Theory theory = theory(space, space.clauses(), space.problem().givens());
    Findings findings = theory.infer(level, space.alive(), budget);
    return new Learned(space, level, findings, budget.spent() - before);
  }

  /**
   * Whether some of a version space's clauses and givens, with the rules, fix a candidate at a
   * level. At entailment, clauses and givens that have no solution force everything.
   */
  public static Forced forces(
      VersionSpace space,
      Collection<Clause> clauses,
      Collection<Given> givens,
      int candidate,
      Inference level,
      Budget budget) {
    if (space.isExcluded(candidate)) {
      return Forced.NO;
    }
    BitSet wanted = new BitSet();
    wanted.set(candidate);
    Findings findings = theory(space, clauses, givens).infer(level, wanted, budget);
    if (findings.isFixed(candidate) || findings.isUnsatisfiable()) {
      return Forced.YES;
    }
    boolean undecided =
        level == Inference.ENTAILMENT
            ? findings.witness(candidate).isEmpty()
            : findings.backboneSuspects().get(candidate);
    return undecided ? Forced.UNDECIDED : Forced.NO;
  }

  private static Theory theory(
      VersionSpace space, Collection<Clause> clauses, Collection<Given> givens) {
    return new Theory(
        space.problem(),
        space.alive(),
        clauses.stream().map(Clause::candidates).distinct().toList(),
        List.copyOf(givens));
  }
}
