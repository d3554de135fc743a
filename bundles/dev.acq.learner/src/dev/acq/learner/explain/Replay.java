package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Clause;
import dev.acq.learner.Learner;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.inference.CandidateSet;
import dev.acq.solver.Outcome;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tests whether some premises fix a goal at one level or, without a goal, leave no solution. */
final class Replay {
  /**
   * What one call of a solver may take of the budget, so that a hard one does not stop the rest.
   */
  private static final int SHARES = 8;

  private final Exclusions exclusions;
  private final Problem problem;
  private final Inference level;
  private final OptionalInt goal;
  private final Budget budget;
  private final Refutation refutation;
  private final Map<CandidateSet, List<Constraint>> simplified = new HashMap<>();
  private @Nullable VersionSpace library;

  /** Whether the plain search has once run out of steps, and so would waste them again. */
  private boolean searchIsStuck;

  Replay(Exclusions exclusions, Inference level, OptionalInt goal, Budget budget) {
    this.exclusions = exclusions;
    this.problem = exclusions.space().problem();
    this.level = level;
    this.goal = goal;
    this.budget = budget;
    refutation =
        new Refutation(
            problem.vocabulary(),
            goal.stream()
                .mapToObj(id -> exclusions.space().problem().candidates().get(id).constraint())
                .findFirst(),
            exclusions.positives().stream().findFirst().map(exclusions::valuesOf));
  }

  /** As if the model had all its positives, whichever are among the premises. */
  Trial<Premise> withAllPositives(List<Premise> premises) {
    return test(premises, ownClauses(premises), exclusions.space().alive());
  }

  /** As if the model had nothing but the premises. */
  Trial<Premise> alone(List<Premise> premises) {
    BitSet alive = aliveUnder(premises);
    return test(premises, clausesWithin(premises, alive), alive);
  }

  /** The clauses of the premises' negatives in the whole model. */
  List<Clause> ownClauses(List<Premise> premises) {
    return Premise.only(Premise.Negative.class, premises).stream()
        .map(negative -> exclusions.space().clauseOf(negative.example()).orElseThrow())
        .toList();
  }

  BitSet aliveUnder(List<Premise> premises) {
    List<Integer> positives =
        Premise.only(Premise.Positive.class, premises).stream().map(p -> p.example()).toList();
    BitSet alive = exclusions.excludedBy(positives, budget.cancellation());
    alive.flip(0, problem.candidates().size());
    return alive;
  }

  List<Clause> clausesWithin(List<Premise> premises, BitSet alive) {
    List<Clause> clauses = new ArrayList<>();
    for (Premise.Negative negative : Premise.only(Premise.Negative.class, premises)) {
      BitSet violated = exclusions.violatedBy(negative.example(), budget.cancellation());
      violated.and(alive);
      clauses.add(new Clause(negative.example(), CandidateSet.of(violated.stream().toArray())));
    }
    return clauses;
  }

  /**
   * A derivation of the goal from the clauses by no more than the level allows. Like the learner at
   * these levels it is exact, and spends nothing of the budget.
   */
  Optional<RuleProver.Proof> derive(List<Clause> clauses, BitSet alive, Predicate<String> rules) {
    if (goal.isEmpty()) {
      return Optional.empty();
    }
    Predicate<String> allowed = level.includes(Inference.RULES) ? rules : name -> false;
    RuleProver prover =
        new RuleProver(problem.rules(), allowed, alive, goal.getAsInt(), budget.cancellation());
    boolean cases = level.includes(Inference.BACKBONE) && !problem.rules().isEmpty();
    return prover.chain(clauses).or(() -> cases ? prover.byCases(clauses) : Optional.empty());
  }

  /** The negatives of a derivation and, below entailment, its rules. */
  List<Premise> premisesOf(RuleProver.Proof proof) {
    List<Premise> used = new ArrayList<>();
    proof.clauses().forEach(clause -> used.add(new Premise.Negative(clause.example())));
    if (level != Inference.ENTAILMENT) {
      proof.steps().stream()
          .map(GroundRule::name)
          .distinct()
          .map(Premise.Rule::new)
          .forEach(used::add);
    }
    return used;
  }

  private Trial<Premise> test(List<Premise> premises, List<Clause> clauses, BitSet alive) {
    budget.spend(1);
    Trial<Premise> trial;
    if (level == Inference.ENTAILMENT) {
      trial = entails(premises, clauses);
    } else {
      Optional<RuleProver.Proof> proof =
          derive(clauses, alive, name -> premises.contains(new Premise.Rule(name)));
      trial =
          proof.isPresent()
              ? new Trial.Suffices<>(premisesOf(proof.get()))
              : new Trial.FallsShort<>();
    }
    if (trial instanceof Trial.Suffices<Premise> suffices) {
      List<Premise> used = new ArrayList<>(suffices.used());
      used.addAll(Premise.only(Premise.Positive.class, premises));
      return new Trial.Suffices<>(used);
    }
    return trial;
  }

  /** Whether a chain of comparisons leads from the premises to the goal. It calls no solver. */
  Trial<Premise> byChain(List<Premise> premises) {
    List<List<Constraint>> links = disjunctions(givensOf(premises), ownClauses(premises));
    return goal.isPresent()
            && Chains.lead(problem.vocabulary(), links, constraint(goal.getAsInt()), budget)
        ? new Trial.Suffices<>(premises)
        : new Trial.FallsShort<>();
  }

  private List<Given> givensOf(List<Premise> premises) {
    return Premise.only(Premise.Known.class, premises).stream()
        .map(each -> problem.givens().get(each.given()))
        .toList();
  }

  private Trial<Premise> entails(List<Premise> premises, List<Clause> clauses) {
    List<Given> givens = givensOf(premises);
    List<Premise> items = new ArrayList<>(Premise.only(Premise.Known.class, premises));
    clauses.forEach(clause -> items.add(new Premise.Negative(clause.example())));
    if (!searchIsStuck) {
      Trial<Premise> trial = refutation.trial(items, disjunctions(givens, clauses), share());
      if (!(trial instanceof Trial.Undecided) || goal.isEmpty() || budget.isExhausted()) {
        return trial;
      }
      searchIsStuck = true;
    }
    // The learner has ways of proof that a plain search lacks, though they tell no core.
    return switch (Learner.forces(library(), clauses, givens, goal.getAsInt(), level, share())) {
      case YES -> new Trial.Suffices<>(items);
      case NO -> new Trial.FallsShort<>();
      case UNDECIDED -> new Trial.Undecided<>();
    };
  }

  private VersionSpace library() {
    if (library == null) {
      library = VersionSpace.of(problem.withExamples(List.of()), budget.cancellation());
    }
    return library;
  }

  private Budget share() {
    return budget.share(1 + budget.remaining() / SHARES);
  }

  /** Seeks a solution of these clauses and all givens that violates the goal. */
  Outcome search(List<Clause> clauses) {
    return refutation.solve(disjunctions(problem.givens(), clauses), budget);
  }

  private List<List<Constraint>> disjunctions(List<Given> givens, List<Clause> clauses) {
    List<List<Constraint>> disjunctions = new ArrayList<>();
    givens.forEach(given -> disjunctions.add(List.of(given.constraint())));
    for (Clause clause : clauses) {
      disjunctions.add(
          simplified.computeIfAbsent(
              clause.candidates(),
              ids -> Chains.simplified(ids.stream().mapToObj(this::constraint).toList())));
    }
    return disjunctions;
  }

  private Constraint constraint(int candidate) {
    return problem.candidates().get(candidate).constraint();
  }
}
