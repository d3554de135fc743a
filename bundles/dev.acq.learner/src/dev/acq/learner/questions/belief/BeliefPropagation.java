package dev.acq.learner.questions.belief;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Belief propagation over clauses. It is exact where no two clauses share a candidate. */
final class BeliefPropagation {
  private static final double STRONGEST = 1e9;

  private final List<int[]> clauses;

  /** By clause and member, the factor by which the clause raises the member's odds. */
  private final double[][] factors;

  /** By candidate, the product of its factors. */
  private final double[] lifts;

  BeliefPropagation(List<int[]> clauses, int candidates) {
    this.clauses = clauses;
    factors = new double[clauses.size()][];
    for (int clause = 0; clause < factors.length; clause++) {
      factors[clause] = new double[clauses.get(clause).length];
      Arrays.fill(factors[clause], 1);
    }
    lifts = new double[candidates];
    Arrays.fill(lifts, 1);
  }

  void pass(IntToDoubleFunction priorOdds) {
    for (int clause = 0; clause < factors.length; clause++) {
      int[] members = clauses.get(clause);
      double[] odds = new double[members.length];
      double[] before = new double[members.length];
      double some = 0;
      for (int i = 0; i < members.length; i++) {
        lifts[members[i]] /= factors[clause][i];
        odds[i] = priorOdds.applyAsDouble(members[i]) * lifts[members[i]];
        before[i] = some;
        some = either(some, odds[i]);
      }
      double after = 0;
      for (int i = members.length - 1; i >= 0; i--) {
        double room = STRONGEST / lifts[members[i]];
        factors[clause][i] = Math.max(1, Math.min(room, 1 + 1 / either(before[i], after)));
        lifts[members[i]] *= factors[clause][i];
        after = either(after, odds[i]);
      }
    }
  }

  /** The odds of at least one of two independent events, in a form that keeps tiny odds exact. */
  private static double either(double odds, double others) {
    return Math.min(STRONGEST, odds + others + odds * others);
  }

  /** The factor by which all its clauses raise a candidate's odds. */
  double lift(int candidate) {
    return lifts[candidate];
  }

  /** The {@link #lift} of a clause's member from all other clauses. */
  double liftWithout(int clause, int member) {
    return lifts[clauses.get(clause)[member]] / factors[clause][member];
  }
}
