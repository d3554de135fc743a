package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Asks the solver how partial cases can be completed under the hard constraints. For one thread.
 */
final class Completions {
  private final Vocabulary vocabulary;
  private final List<HardConstraint> hard;
  private final BitSet constrained = new BitSet();
  private @Nullable Solver solver;

  Completions(Vocabulary vocabulary, List<HardConstraint> hard) {
    this.vocabulary = vocabulary;
    this.hard = hard;
    hard.forEach(each -> Arrays.stream(each.constraint().scope()).forEach(constrained::set));
  }

  boolean constrains(int variable) {
    return constrained.get(variable);
  }

  List<HardConstraint> violatedBy(Assignment values) {
    return hard.stream().filter(each -> each.constraint().isViolatedBy(values)).toList();
  }

  /** Whether a hard constraint has a variable that these values leave out. */
  boolean areNeededFor(Assignment values) {
    return constrained.stream().anyMatch(variable -> !values.has(variable));
  }

  Outcome complete(Assignment values, Budget budget) {
    return solver().solve(budget, pins(solver(), values).toArray());
  }

  Outcome completeWithout(Assignment values, int variable, int value, Budget budget) {
    return solver()
        .solve(
            budget,
            IntStream.concat(pins(solver(), values), IntStream.of(-solver().is(variable, value)))
                .toArray());
  }

  /**
   * For values without a completion: constraints that suffice for that, and as few as the budget
   * finds.
   */
  List<HardConstraint> blame(Assignment values, Budget budget) {
    Solver fresh = new Solver(vocabulary);
    pins(fresh, values).forEach(fresh::clause);
    List<HardConstraint> blamed = hard;
    // Cores keep the order, so the constraints before this position are known to be needed.
    for (int needed = -1; needed < blamed.size() && !budget.isExhausted(); ) {
      List<HardConstraint> others = new ArrayList<>(blamed);
      if (needed >= 0) {
        others.remove(needed);
      }
      int[] assumed = others.stream().mapToInt(each -> fresh.holds(each.constraint())).toArray();
      if (fresh.solve(budget, assumed) instanceof Outcome.Infeasible none) {
        Set<Integer> core = Set.copyOf(none.core());
        blamed =
            others.stream().filter(each -> core.contains(fresh.holds(each.constraint()))).toList();
        needed = Math.max(needed, 0);
      } else {
        needed++;
      }
    }
    return blamed;
  }

  private IntStream pins(Solver into, Assignment values) {
    return constrained.stream()
        .filter(values::has)
        .map(variable -> into.is(variable, values.get(variable)));
  }

  private Solver solver() {
    if (solver == null) {
      solver =
          new Solver(vocabulary).requireAll(hard.stream().map(HardConstraint::constraint).toList());
    }
    return solver;
  }
}
