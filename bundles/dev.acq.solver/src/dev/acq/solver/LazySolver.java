package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Complete search on a relaxation that grows as needed: the solver is told a requirement only once
 * one of its solutions has broken it. Where the relaxation has no solution, the whole has none. For
 * one thread.
 */
public final class LazySolver {
  private static final int LEAST_PARTS_PER_ROUND = 2000;
  private static final int DISJUNCTS_PER_ROUND = 200;

  private final Solver solver;
  private final List<Part> lazyParts = new ArrayList<>();
  private final List<Collection<Constraint>> disjunctions;
  private int statedParts;

  /**
   * For parts that must all hold, and disjunctions of which one member must.
   *
   * @param eager the parts that cost less to state at once than to discover
   */
  public LazySolver(
      Vocabulary vocabulary,
      List<Part> parts,
      Predicate<Part> eager,
      List<Collection<Constraint>> disjunctions) {
    solver = new Solver(vocabulary);
    for (Part part : parts) {
      if (eager.test(part)) {
        solver.require(Constraint.of(part));
      } else {
        lazyParts.add(part);
      }
    }
    this.disjunctions =
        disjunctions.stream().sorted(Comparator.comparingInt(Collection::size)).toList();
  }

  /** The solver of the relaxation, which has the literals to assume. */
  Solver relaxation() {
    return solver;
  }

  /** Seeks a solution, and tries the values of {@code near} first. */
  public Outcome solve(Assignment near, Budget budget, int... assumptions) {
    return solver
        .stayNear(near)
        .solveLazily(
            budget, () -> assumptions, solution -> stateBroken(solution.view(), new Meter(budget)));
  }

  /** Seeks a solution that violates a constraint. If there is none, later searches know that. */
  public Outcome violate(Constraint constraint, Assignment near, Budget budget) {
    Outcome outcome = solve(near, budget, -solver.holds(constraint));
    if (outcome instanceof Outcome.Infeasible) {
      solver.require(constraint);
    }
    return outcome;
  }

  /**
   * States requirements that these values break, short disjunctions first; false if there are none.
   */
  private boolean stateBroken(int[] values, Meter meter) {
    List<Part> parts =
        lazyParts.stream()
            .filter(part -> !meter.holds(part, values))
            .limit(Math.max(LEAST_PARTS_PER_ROUND, statedParts))
            .toList();
    parts.forEach(part -> solver.require(Constraint.of(part)));
    statedParts += parts.size();
    int stated = parts.size();
    for (int i = 0; i < disjunctions.size() && stated < DISJUNCTS_PER_ROUND; i++) {
      if (!anyHolds(disjunctions.get(i), values, meter)) {
        solver.requireAny(disjunctions.get(i));
        stated += disjunctions.get(i).size();
      }
    }
    return stated > 0;
  }

  private static boolean anyHolds(Collection<Constraint> disjunction, int[] values, Meter meter) {
    for (Constraint member : disjunction) {
      if (meter.holds(member, values)) {
        return true;
      }
    }
    return false;
  }
}
