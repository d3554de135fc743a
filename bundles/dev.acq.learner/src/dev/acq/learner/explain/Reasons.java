package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.solver.Outcome;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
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

  /** Why no consistent network has a solution, if the learner found that none has. */
  public Optional<Evidence> unsatisfiability(Budget budget) {
    return learned.isUnsatisfiable()
        ? Optional.of(
            new EvidenceSearch(exclusions, Inference.ENTAILMENT, OptionalInt.empty(), budget)
                .find())
        : Optional.empty();
  }

  /**
   * Why the network of the givens and these candidates has no solution. Empty if it has one, or if
   * the budget does not suffice to show that it has none.
   */
  public Optional<Core> coreOf(BitSet candidates, Budget budget) {
    // A given is numbered by the complement of its id, so that one list holds both kinds.
    List<Integer> members =
        IntStream.concat(
                IntStream.range(0, problem.givens().size()).map(id -> ~id), candidates.stream())
            .boxed()
            .toList();
    Refutation refutation =
        new Refutation(problem.vocabulary(), Optional.empty(), Optional.empty());
    Function<List<Integer>, Trial<Integer>> contradict =
        some ->
            refutation.trial(
                some, some.stream().map(each -> List.of(constraintOf(each))).toList(), budget);
    if (!(contradict.apply(members) instanceof Trial.Suffices<Integer> suffices)) {
      return Optional.empty();
    }
    Trial.Shrunk<Integer> core = Trial.shrink(suffices.used(), contradict, budget);
    return Optional.of(
        new Core(
            core.items().stream().filter(member -> member < 0).map(member -> ~member).toList(),
            core.items().stream().filter(member -> member >= 0).toList(),
            core.minimal()));
  }

  private Constraint constraintOf(int member) {
    return member < 0
        ? problem.givens().get(~member).constraint()
        : problem.candidates().get(member).constraint();
  }

  /** What the example at a position adds to those before it. */
  public Contribution contribution(int example, Budget budget) {
    return new Contributions(learned, exclusions, credits(), budget).of(example);
  }
}
