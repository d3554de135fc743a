package dev.acq.learner.repair;

import dev.acq.core.Budget;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Unweighted MaxSAT by core-guided resolution, after Narodytska and Bacchus. */
final class MaxSat {
  private MaxSat() {}

  /**
   * A model of the solver's clauses, which must have one, in which the most wishes hold. Empty if
   * the budget runs out first. It adds clauses to the solver.
   */
  static Optional<SatResult.Satisfiable> solve(SatSolver sat, List<Integer> wishes, Budget budget) {
    Set<Integer> soft = new LinkedHashSet<>(wishes);
    while (true) {
      SatResult result = sat.solve(budget, soft.stream().mapToInt(wish -> wish).toArray());
      if (result instanceof SatResult.Satisfiable model) {
        return Optional.of(model);
      }
      if (!(result instanceof SatResult.Unsatisfiable none)) {
        return Optional.empty();
      }
      if (none.core().isEmpty()) {
        throw new IllegalArgumentException("The hard clauses have no model");
      }
      relax(sat, none.core(), soft);
    }
  }

  /**
   * One wish of a core must fail, so the first failure is free: each later wish becomes "it holds,
   * or all before it do".
   */
  private static void relax(SatSolver sat, List<Integer> core, Set<Integer> soft) {
    core.forEach(soft::remove);
    sat.clause(core.stream().mapToInt(wish -> -wish).toArray());
    int allBefore = core.get(0);
    for (int wish : core.subList(1, core.size())) {
      int relaxed = sat.newAtom();
      sat.clause(-relaxed, wish, allBefore);
      soft.add(relaxed);
      int allSoFar = sat.newAtom();
      sat.clause(-allSoFar, allBefore);
      sat.clause(-allSoFar, wish);
      allBefore = allSoFar;
    }
  }
}
