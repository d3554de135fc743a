package dev.acq.solver.optimize;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Terms;
import dev.acq.solver.Solver;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Solves a task on Sat4j, asking for a lesser goal until there is none. */
final class Sat4jSearch {
  private Sat4jSearch() {}

  static Result run(Task task, Monitor monitor) {
    Vocabulary vocabulary = task.vocabulary();
    Constraints constraints = new Constraints(vocabulary);
    Solver solver = new Solver(vocabulary).stayNear(task.hint());
    if (task.seed() != 0) {
      solver.seed(task.seed());
    }
    task.conditions().forEach(each -> solver.require(constraints.of(each)));
    long bound =
        task.goal()
            .map(goal -> Bounds.of(goal, each -> Bounds.of(vocabulary.domain(each))).min())
            .orElse(0L);
    Result.Solved best = null;
    try {
      while (best == null || best.value() > bound) {
        boolean hasSolution = best != null;
        Optional<Assignment> found =
            solver.solve(Budget.unlimited(() -> monitor.isOver(hasSolution))).found();
        if (found.isEmpty()) {
          return best == null
              ? new Result.Infeasible()
              : new Result.Solved(best.solution(), best.value(), best.value());
        }
        long value = Optimizer.valueOf(task, found.get());
        best = new Result.Solved(found.get(), value, bound);
        if (task.goal().isPresent()) {
          monitor.improved(value, bound);
          solver
              .stayNear(found.get())
              .require(
                  constraints.of(
                      Terms.compare(
                          task.goal().get(), Comparison.LESS, Terms.integer((int) value))));
        }
      }
      return best;
    } catch (CancellationException over) {
      return best == null ? new Result.Stopped() : best;
    }
  }
}
