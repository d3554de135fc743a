package dev.acq.learner.questions;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.State;
import dev.acq.learner.Verdict;
import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.IteratedLocalSearch.Optimum;
import dev.acq.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes over, with the solver, when the quick searches find nothing. Only the learner, from cold
 * and under its default budget, may say that the model has converged; whatever it leaves open is
 * asked about.
 */
final class ExactFallback {
  private final QuestionContext context;
  private final Learned learned;

  ExactFallback(QuestionContext context) {
    this.context = context;
    learned =
        Learner.learn(
            context.space,
            Inference.ENTAILMENT,
            Budget.of(Learner.DEFAULT_BUDGET, context.cancellation));
  }

  Suggestion suggest() {
    if (learned.state() == State.UNSATISFIABLE) {
      return Suggestion.None.UNSATISFIABLE;
    } else if (learned.state() == State.CONVERGED) {
      return Suggestion.None.CONVERGED;
    }
    BitSet aim = context.aim();
    aim.and(learned.open());
    if (aim.isEmpty()) {
      return learned.open().isEmpty() ? Suggestion.None.BUDGET : Suggestion.None.SETTLED;
    }
    List<Integer> targets =
        aim.stream()
            .boxed()
            .sorted(
                Comparator.comparing((Integer each) -> learned.witness(each).isEmpty())
                    .thenComparingDouble(each -> -context.beliefs.odds(each)))
            .limit(context.settings.effort().fallbackCandidates())
            .toList();
    List<Assignment> skippedAgain = new ArrayList<>();
    for (int target : targets) {
      for (Assignment values : proposals(target)) {
        if (context.skipped.contains(values)) {
          skippedAgain.add(values);
        } else if (isDiscriminating(values, aim)) {
          return question(values);
        }
      }
    }
    Optional<Assignment> last = skippedAgain.isEmpty() ? Optional.empty() : notSkipped(aim);
    return Stream.concat(last.stream(), skippedAgain.stream())
        .filter(values -> isDiscriminating(values, aim))
        .findFirst()
        .<Suggestion>map(this::question)
        .orElse(Suggestion.None.BUDGET);
  }

  /** Assignments that should violate the candidate, the most useful first. */
  private List<Assignment> proposals(int candidate) {
    Optional<Assignment> witness = learned.witness(candidate);
    if (witness.isEmpty() && !context.request.partial()) {
      return List.of();
    }
    CompiledLibrary library =
        new CompiledLibrary(
            context.problem,
            ValueSampler.domains(
                context, Stream.concat(witness.stream(), context.reference().stream()).toList()));
    QuestionOptimizer optimizer = new QuestionOptimizer(context, library, learned.open());
    if (witness.isEmpty()) {
      int[] seed = library.domains().blank();
      Arrays.stream(context.features.scope(candidate)).forEach(variable -> seed[variable] = 0);
      return List.of(library.domains().values(optimizer.single(candidate, seed).assignment()));
    }
    int[] assignment = library.domains().positions(witness.get());
    int[] seed =
        context.request.partial() ? library.violatingTuple(candidate, assignment) : assignment;
    Optimum improved = optimizer.single(candidate, seed);
    return List.of(
        library.domains().values(improved.assignment()),
        library.domains().values(optimizer.unchanged(seed).assignment()),
        witness.get());
  }

  /** A witness that is none of the skipped examples. */
  private Optional<Assignment> notSkipped(BitSet aim) {
    Solver solver = new Solver(context.problem.vocabulary()).requireAll(learned.fixedNetwork());
    context
        .theory
        .clauses()
        .forEach(
            clause -> solver.requireAny(Arrays.stream(clause).mapToObj(this::constraint).toList()));
    solver.clause(aim.stream().map(candidate -> -solver.holds(constraint(candidate))).toArray());
    context.skipped.stream().filter(Assignment::isComplete).forEach(solver::exclude);
    return solver.solve(Budget.of(Learner.DEFAULT_BUDGET, context.cancellation)).found();
  }

  private Constraint constraint(int candidate) {
    return context.problem.candidates().get(candidate).constraint();
  }

  private boolean isDiscriminating(Assignment values, BitSet aim) {
    return context.space.violatedBy(values).intersects(aim)
        && learned.verdict(values, context.cancellation) == Verdict.UNKNOWN;
  }

  private Question question(Assignment values) {
    return context.question(values, learned.open());
  }
}
