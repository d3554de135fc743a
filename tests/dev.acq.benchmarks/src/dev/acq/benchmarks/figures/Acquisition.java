package dev.acq.benchmarks.figures;

import static dev.acq.core.Cancellation.NEVER;

import dev.acq.analysis.Analyzer;
import dev.acq.analysis.questions.Questions;
import dev.acq.benchmarks.workloads.Workload;
import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Learner;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import dev.acq.solver.Solver;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Answers Acq's questions from a target, as {@code acq ask} with an oracle program would. */
final class Acquisition {
  /**
   * How one run went.
   *
   * @param ending empty if it was cut off
   * @param waits in nanoseconds, one for each question
   */
  record Result(Optional<Suggestion.None> ending, LongSummaryStatistics waits) {}

  private final Target target;
  private final Questions start;
  private final Vocabulary vocabulary;
  private final List<Constraint> network;

  Acquisition(Target target) {
    this.target = target;
    start =
        new Analyzer(Workload.MODEL).learn(Workload.of(target.model()).ground(), NEVER).questions();
    Problem hidden = Workload.of(target.model() + target.givens()).ground().problem();
    vocabulary = hidden.vocabulary();
    network = hidden.givens().stream().map(Given::constraint).toList();
  }

  int candidates() {
    return start.problem().candidates().size();
  }

  /** The network's parts, so that {@code alldifferent} counts as its pairs. */
  int constraints() {
    return parts(network).size();
  }

  /**
   * Partial questions start from no example, and complete ones from one solution.
   *
   * @throws IllegalStateException if Acq converges on another network than the target
   */
  Result run(Request request, int limit) {
    Questions questions = start;
    if (!request.partial()) {
      Assignment solution = solve(new Solver(vocabulary).requireAll(network)).orElseThrow();
      questions = questions.after(new Example("known", Label.POSITIVE, solution), NEVER);
    }
    LongSummaryStatistics waits = new LongSummaryStatistics();
    long since = System.nanoTime();
    Suggestion suggestion = questions.next(request, NEVER);
    while (suggestion instanceof Question question) {
      if (waits.getCount() == limit) {
        return new Result(Optional.empty(), waits);
      }
      waits.accept(System.nanoTime() - since);
      Example answer = new Example("answer", label(question.values()), question.values());
      since = System.nanoTime();
      questions = questions.after(answer, NEVER);
      suggestion = questions.next(request, NEVER);
    }
    if (suggestion == Suggestion.None.CONVERGED) {
      List<Constraint> learned =
          Learner.learn(questions.problem(), Inference.ENTAILMENT, NEVER).fixedNetwork();
      if (!implies(learned, network) || !implies(network, learned)) {
        throw new IllegalStateException(target.name() + " converged on another network");
      }
    }
    return new Result(Optional.of((Suggestion.None) suggestion), waits);
  }

  /** Like the manual's oracle, it judges only the parts that have all their values. */
  private Label label(Assignment values) {
    boolean broken =
        network.stream()
            .flatMap(constraint -> constraint.parts().stream())
            .anyMatch(part -> part.isAssigned(values.view()) && !part.holds(values.view()));
    return broken ? Label.NEGATIVE : Label.POSITIVE;
  }

  private boolean implies(List<Constraint> premises, List<Constraint> conclusions) {
    Set<Part> stated = parts(premises);
    Solver solver = new Solver(vocabulary).requireAll(premises);
    return parts(conclusions).stream()
        .filter(part -> !stated.contains(part))
        .allMatch(part -> solve(solver, -solver.holds(Constraint.of(part))).isEmpty());
  }

  private static Optional<Assignment> solve(Solver solver, int... assumptions) {
    return solver.solve(Budget.unlimited(NEVER), assumptions).found();
  }

  private static Set<Part> parts(List<Constraint> constraints) {
    return constraints.stream().flatMap(each -> each.parts().stream()).collect(Collectors.toSet());
  }
}
