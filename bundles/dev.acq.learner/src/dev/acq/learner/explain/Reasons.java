package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.solver.Completions;
import dev.acq.solver.Outcome;
import dev.acq.solver.Sufficiency;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The evidence for a learned result. An answer depends on its arguments alone. Thread-safe. */
public final class Reasons {
  /** Somebody waits for each explanation, so it gets one in so many of the steps for learning. */
  public static final int BUDGET_DIVISOR = 10;

  /** Solver steps for one explanation. */
  public static final long DEFAULT_STEPS = Learner.DEFAULT_BUDGET / BUDGET_DIVISOR;

  private final Learned learned;
  private final Problem problem;
  private final Exclusions exclusions;
  private @Nullable Credits credits;

  public Reasons(Learned learned) {
    this.learned = learned;
    problem = learned.problem();
    exclusions = new Exclusions(learned.space());
  }

  public Exclusions exclusions() {
    return exclusions;
  }

  public synchronized Credits credits() {
    if (credits == null) {
      credits = new Credits(learned.space());
    }
    return credits;
  }

  public Reason of(int candidate, Budget budget) {
    budget.cancellation().check();
    return switch (learned.status(candidate)) {
      case EXCLUDED -> new Reason.Excluded(exclusions.violators(candidate, Integer.MAX_VALUE));
      case FIXED -> {
        Inference level = learned.isUnsatisfiable() ? Inference.BACKBONE : learned.level();
        yield new Reason.Fixed(
            new EvidenceSearch(exclusions, level, OptionalInt.of(candidate), budget).find());
      }
      case OPEN -> {
        List<Clause> clauses = credits().clauses().distinct();
        yield new Reason.Open(
            doubt(candidate, clauses, budget),
            exclusions.tested(candidate),
            clauses.stream().filter(clause -> clause.candidates().contains(candidate)).toList());
      }
    };
  }

  private Reason.Doubt doubt(int candidate, List<Clause> clauses, Budget budget) {
    if (learned.isUnsatisfiable()) {
      return new Reason.NoSolutions();
    }
    if (learned.level() == Inference.ENTAILMENT) {
      return learned
          .witness(candidate)
          .<Reason.Doubt>map(Reason.Witness::new)
          .orElse(new Reason.Undecided());
    }
    Outcome outcome = search(OptionalInt.of(candidate), clauses, budget);
    if (outcome instanceof Outcome.Found found) {
      return new Reason.Witness(found.solution());
    }
    Outcome any =
        outcome instanceof Outcome.Infeasible
            ? search(OptionalInt.empty(), clauses, budget)
            : outcome;
    if (any instanceof Outcome.Stopped) {
      return new Reason.Undecided();
    }
    return any instanceof Outcome.Found ? new Reason.Entailed() : new Reason.NoSolutions();
  }

  private Outcome search(OptionalInt goal, List<Clause> clauses, Budget budget) {
    return new Replay(exclusions, Inference.ENTAILMENT, goal, budget).search(clauses);
  }

  /**
   * Why no consistent network has a solution, if the learner found that none has. Where the givens
   * contradict each other, it names no example.
   */
  public Optional<Evidence> unsatisfiability(Budget budget) {
    if (!learned.isUnsatisfiable()) {
      return Optional.empty();
    }
    return Optional.of(
        coreOf(new BitSet(), budget.share(budget.remaining() / 2))
            .map(
                core ->
                    new Evidence(
                        Inference.ENTAILMENT,
                        List.of(),
                        List.of(),
                        core.givens(),
                        List.of(),
                        List.of(),
                        core.minimal()))
            .orElseGet(
                () ->
                    new EvidenceSearch(
                            exclusions, Inference.ENTAILMENT, OptionalInt.empty(), budget)
                        .find()));
  }

  /**
   * Whether the givens and these candidates have a solution. A complete positive example mostly
   * shows that without a search.
   */
  public Satisfiability satisfiability(BitSet candidates, Budget budget) {
    List<Constraint> network = learned.network(candidates);
    Optional<Assignment> known =
        Stream.concat(
                exclusions.positives().stream().map(exclusions::valuesOf),
                learned.solution().stream())
            .filter(
                values ->
                    values.isComplete()
                        && network.stream().noneMatch(each -> each.isViolatedBy(values)))
            .findFirst();
    if (known.isPresent()) {
      return new Satisfiability.Solvable(known.get());
    }
    Completions completions = new Completions(problem.vocabulary(), network);
    learned.solution().ifPresent(completions::startNear);
    Assignment blank = Assignment.of(Assignment.blank(problem.vocabulary().size()));
    Outcome outcome = completions.complete(blank, budget);
    if (!(outcome instanceof Outcome.Infeasible)) {
      return outcome
          .found()
          .<Satisfiability>map(Satisfiability.Solvable::new)
          .orElseGet(Satisfiability.Undecided::new);
    }
    Sufficiency.Shrunk<Integer> core = completions.conflict(blank, budget);
    int givens = problem.givens().size();
    int[] ids = candidates.stream().toArray();
    return new Satisfiability.Unsolvable(
        new Core(
            core.items().stream().filter(position -> position < givens).toList(),
            core.items().stream()
                .filter(position -> position >= givens)
                .map(position -> ids[position - givens])
                .toList(),
            core.minimal()));
  }

  /**
   * Why the givens and these candidates have no solution, if the budget suffices to show that. With
   * no candidates it names contradictory givens, for which no example is to blame.
   */
  public Optional<Core> coreOf(BitSet candidates, Budget budget) {
    return satisfiability(candidates, budget) instanceof Satisfiability.Unsolvable none
        ? Optional.of(none.core())
        : Optional.empty();
  }

  /** What the example at a position adds to those before it. */
  public Contribution contribution(int example, Budget budget) {
    return new Contributions(learned, exclusions, credits(), budget).of(example);
  }
}
