package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Complete search on a relaxation of the formula that grows as needed: the solver is told a
 * requirement only once one of its solutions has broken it. Where the relaxation has no solution,
 * the formula has none.
 */
final class GlobalSearch {
  /** So many small hard parts cost less to state at once than to discover. */
  private static final int EAGER_PARTS = 2000;

  private static final int SMALL_PART = 1024;
  private static final int CLAUSE_CANDIDATES_PER_ROUND = 200;

  private final Formula formula;
  private final Solver solver;
  private final List<Part> lazyParts = new ArrayList<>();
  private final List<CandidateSet> lazyClauses;

  GlobalSearch(Formula formula) {
    this.formula = formula;
    this.solver = new Solver(formula.vocabulary());
    for (Part part : formula.hard()) {
      if (formula.hard().size() <= EAGER_PARTS && part.relation().tuples() <= SMALL_PART) {
        solver.require(Constraint.of(part));
      } else {
        lazyParts.add(part);
      }
    }
    lazyClauses = new ArrayList<>(formula.clauses());
    lazyClauses.sort(Comparator.comparingInt(CandidateSet::size));
  }

  Outcome solve(Assignment near, Budget budget) {
    return search(near, budget);
  }

  /** Seeks a solution that violates the candidate. */
  Outcome violate(Constraint candidate, Assignment near, Budget budget) {
    Outcome outcome = search(near, budget, -solver.holds(candidate));
    if (outcome instanceof Outcome.Infeasible) {
      solver.require(candidate);
    }
    return outcome;
  }

  private Outcome search(Assignment near, Budget budget, int... assumptions) {
    solver.stayNear(near);
    Outcome outcome = solver.solve(budget, assumptions);
    while (outcome instanceof Outcome.Found found
        && stateBroken(found.solution().view(), new Meter(budget))) {
      outcome = solver.solve(budget, assumptions);
    }
    return outcome;
  }

  /**
   * Tells the solver requirements that these values break, short clauses first; false if there are
   * none.
   */
  private boolean stateBroken(int[] values, Meter meter) {
    List<Part> parts =
        lazyParts.stream().filter(part -> !Formula.holds(part, values, meter)).toList();
    parts.forEach(part -> solver.require(Constraint.of(part)));
    int stated = parts.size();
    for (int i = 0; i < lazyClauses.size() && stated < CLAUSE_CANDIDATES_PER_ROUND; i++) {
      CandidateSet clause = lazyClauses.get(i);
      if (formula.support(clause, values, meter) < 0) {
        solver.requireAny(clause.stream().mapToObj(formula::candidate).toList());
        stated += clause.size();
      }
    }
    return stated > 0;
  }
}
