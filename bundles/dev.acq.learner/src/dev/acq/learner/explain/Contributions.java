package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.learner.VersionSpace;
import dev.acq.solver.Outcome;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Works out what an example teaches. */
final class Contributions {
  /** A longer clause hardly ever implies one of its own candidates. */
  private static final int MAX_CLAUSE_TESTED = 16;

  private final Learned learned;
  private final VersionSpace space;
  private final Exclusions exclusions;
  private final Credits credits;
  private final Budget budget;

  Contributions(Learned learned, Exclusions exclusions, Credits credits, Budget budget) {
    this.credits = credits;
    this.learned = learned;
    this.space = learned.space();
    this.exclusions = exclusions;
    this.budget = budget;
  }

  Contribution of(int position) {
    budget.cancellation().check();
    Example example = space.problem().examples().get(position);
    if (Collections.binarySearch(space.conflicts(), position) >= 0) {
      return new Contribution.Conflicting(
          Conflicts.of(exclusions, position, budget.cancellation()));
    }
    if (space.isUndecided(position)) {
      return new Contribution.Undecided();
    }
    return switch (example.label()) {
      case POSITIVE -> ofPositive(position);
      case NEGATIVE ->
          space.clauseOf(position).map(this::ofClause).orElseGet(() -> ofGivens(example));
      case UNLABELLED ->
          new Contribution.Unlabelled(learned.verdict(example.values(), budget.cancellation()));
    };
  }

  private Contribution ofPositive(int position) {
    List<Integer> excluded = credits.excludedBy(position);
    List<Integer> alone = excluded.stream().filter(this::hasOneViolator).toList();
    BitSet fixed = new BitSet();
    for (Clause clause : credits.clauses().distinct()) {
      budget.cancellation().check();
      if (clause.candidates().size() == 1
          && excluded.stream().anyMatch(id -> exclusions.violates(clause.example(), id))) {
        fixed.set(clause.candidates().first());
      }
    }
    return new Contribution.Excludes(excluded, alone, fixed.stream().boxed().toList());
  }

  private boolean hasOneViolator(int candidate) {
    budget.cancellation().check();
    return exclusions.violators(candidate, 2).size() == 1;
  }

  private Contribution ofGivens(Example example) {
    return new Contribution.ExplainedByGivens(
        space.problem().givens().stream()
            .filter(given -> given.constraint().isViolatedBy(example.values()))
            .map(Given::id)
            .toList());
  }

  private Contribution ofClause(Clause clause) {
    Optional<Clause> stronger = credits.subsuming(clause);
    if (stronger.isPresent()) {
      return new Contribution.Subsumed(stronger.get());
    }
    return new Contribution.Demands(
        clause, clause.candidates().stream().filter(id -> forces(clause, id)).boxed().toList());
  }

  private boolean forces(Clause clause, int candidate) {
    int size = clause.candidates().size();
    if (size == 1 || size > MAX_CLAUSE_TESTED || learned.status(candidate) != Status.FIXED) {
      return size == 1;
    }
    Inference level = learned.isUnsatisfiable() ? Inference.BACKBONE : learned.level();
    Replay replay = new Replay(exclusions, level, OptionalInt.of(candidate), budget);
    return level == Inference.ENTAILMENT
        ? replay.search(List.of(clause)) instanceof Outcome.Infeasible
        : replay.derive(List.of(clause), space.alive(), name -> true).isPresent();
  }
}
