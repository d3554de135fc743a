package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides exactly, with no budget, which examples cannot be completed without violating a given.
 * For one thread.
 */
final class Completions {
  /** Each question leaves literals behind in the solver, which slow the next ones. */
  private static final int QUESTIONS_PER_SOLVER = 500;

  private final Problem problem;
  private final Cancellation cancellation;
  private final List<Constraint> givens;
  private final int[] scope;
  private final int[] lastCompletion;
  private @Nullable Solver solver;
  private int questions;

  private Completions(Problem problem, Cancellation cancellation) {
    this.problem = problem;
    this.cancellation = cancellation;
    this.givens = problem.givens().stream().map(Given::constraint).toList();
    BitSet mentioned = new BitSet();
    givens.forEach(
        given ->
            given.parts().forEach(part -> Arrays.stream(part.scope()).forEach(mentioned::set)));
    this.scope = mentioned.stream().toArray();
    this.lastCompletion =
        problem.vocabulary().variables().stream()
            .mapToInt(each -> each.domain().value(0))
            .toArray();
  }

  /** The positions in the list of the examples that the givens explain. */
  static BitSet impossible(Problem problem, List<Assignment> examples, Cancellation cancellation) {
    if (problem.givens().isEmpty() || examples.isEmpty()) {
      return new BitSet();
    }
    BitSet explained = new Violations(problem, cancellation).ofGivens(examples);
    Completions completions = new Completions(problem, cancellation);
    for (int i = 0; i < examples.size(); i++) {
      if (!explained.get(i) && !completions.exists(examples.get(i))) {
        explained.set(i);
      }
    }
    return explained;
  }

  /** For an example that violates no given as it stands. */
  private boolean exists(Assignment example) {
    cancellation.check();
    int[] pinned = Arrays.stream(scope).filter(example::has).toArray();
    if (pinned.length == scope.length) {
      return true;
    }
    int[] guess = lastCompletion.clone();
    Arrays.stream(pinned).forEach(variable -> guess[variable] = example.get(variable));
    if (givens.stream().noneMatch(given -> given.isViolatedBy(guess))) {
      return true;
    }
    if (solver == null || ++questions % QUESTIONS_PER_SOLVER == 0) {
      solver = new Solver(problem.vocabulary()).requireAll(givens);
    }
    Solver search = solver.stayNear(Assignment.of(guess));
    int[] literals =
        Arrays.stream(pinned).map(variable -> search.is(variable, example.get(variable))).toArray();
    if (search.solve(Budget.unlimited(cancellation), literals) instanceof Outcome.Found found) {
      System.arraycopy(found.solution().view(), 0, lastCompletion, 0, guess.length);
      return true;
    }
    return false;
  }
}
