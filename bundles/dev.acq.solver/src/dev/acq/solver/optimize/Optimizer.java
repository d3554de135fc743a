package dev.acq.solver.optimize;

import dev.acq.core.Assignment;
import dev.acq.core.term.Evaluator;
import java.util.Optional;
import java.util.stream.IntStream;

/** The solvers of a {@link Task}. Every solution is checked with the plain evaluator. */
public enum Optimizer {
  /** Needs a native library, which is loaded on first use. */
  CP_SAT,
  /** Runs anywhere, but is much slower on sums, schedules and goals. */
  SAT4J;

  /** The best that runs on this system. */
  public static Optimizer best() {
    return limitation().isEmpty() ? CP_SAT : SAT4J;
  }

  /** Why {@link #CP_SAT} does not run here, as a clause; empty if it does. */
  public static Optional<String> limitation() {
    return NativeLibrary.failure();
  }

  public Result solve(Task task, Monitor monitor) {
    if (this == CP_SAT && limitation().isPresent()) {
      throw new IllegalStateException("CP-SAT does not run here: " + limitation().orElseThrow());
    }
    Result result =
        this == CP_SAT ? CpSatSearch.run(task, monitor) : Sat4jSearch.run(task, monitor);
    if (result instanceof Result.Solved solved) {
      check(task, solved);
    }
    return result;
  }

  private static void check(Task task, Result.Solved solved) {
    int[] values = solved.solution().view();
    int[] all = IntStream.range(0, values.length).toArray();
    boolean holds =
        IntStream.of(all).allMatch(each -> task.vocabulary().domain(each).contains(values[each]))
            && task.conditions().stream().allMatch(each -> Evaluator.of(each).holds(values, all));
    if (!holds || valueOf(task, solved.solution()) != solved.value()) {
      throw new IllegalStateException("The solver's answer is wrong: " + solved);
    }
  }

  static long valueOf(Task task, Assignment solution) {
    int[] all = IntStream.range(0, solution.size()).toArray();
    return task.goal().map(goal -> Evaluator.of(goal).evaluate(solution.view(), all)).orElse(0L);
  }
}
