package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.term.Comparison;
import dev.acq.learner.inference.proof.LocalProver;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reasoning about comparisons of two variables, which a SAT solver would do value by value. */
final class Chains {
  private static final int LONGEST_SIMPLIFIED = 16;
  private static final int TICKS_PER_LINK = 10;

  private Chains() {}

  /** The same disjunction without the comparisons that imply another of its members. */
  static List<Constraint> simplified(List<Constraint> disjunction) {
    if (disjunction.size() == 1 || disjunction.size() > LONGEST_SIMPLIFIED) {
      return disjunction;
    }
    List<Constraint> kept = new ArrayList<>();
    for (Constraint member : disjunction) {
      if (kept.stream().noneMatch(other -> implies(member, other))) {
        kept.removeIf(other -> implies(other, member));
        kept.add(member);
      }
    }
    return kept;
  }

  /** Whether a chain through the disjunctions that have one member leads to the goal. */
  static boolean lead(
      Vocabulary vocabulary, List<List<Constraint>> disjunctions, Constraint goal, Budget budget) {
    Meter meter = new Meter(budget);
    LocalProver prover = new LocalProver(vocabulary);
    for (List<Constraint> disjunction : disjunctions) {
      if (disjunction.size() == 1) {
        meter.tick((long) TICKS_PER_LINK * disjunction.get(0).parts().size());
        prover.assume(disjunction.get(0));
      }
    }
    return prover.followsByOrder(goal, meter);
  }

  private static boolean implies(Constraint premise, Constraint conclusion) {
    int[] pair = premise.scope();
    Optional<Comparison> stronger = comparisonOf(pair, premise);
    Optional<Comparison> weaker = comparisonOf(pair, conclusion);
    return stronger.isPresent()
        && weaker.isPresent()
        && IntStream.of(-1, 0, 1)
            .allMatch(sign -> !stronger.get().test(sign, 0) || weaker.get().test(sign, 0));
  }

  /** How the constraint compares the first of two variables with the second, if that is all. */
  private static Optional<Comparison> comparisonOf(int[] pair, Constraint constraint) {
    if (pair.length != 2 || constraint.parts().size() != 1) {
      return Optional.empty();
    }
    Part part = constraint.parts().get(0);
    int[] scope = part.scope();
    Optional<Comparison> comparison = part.relation().comparison();
    if (comparison.isEmpty() || (scope[0] == pair[0] && scope[1] == pair[1])) {
      return comparison;
    }
    return comparison
        .filter(any -> scope[0] == pair[1] && scope[1] == pair[0])
        .map(Comparison::mirrored);
  }
}
