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
import dev.acq.learner.inference.ForwardChaining;
import dev.acq.learner.inference.proof.LocalProver;
import dev.acq.learner.inference.proof.Orders;
import dev.acq.solver.CoreSearch;
import dev.acq.solver.Outcome;
import dev.acq.solver.Sufficiency;
import dev.acq.solver.sat.Meter;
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

  /** Enough for a small derivation, under any budget. */
  private static final int LEAST_STEPS_FOR_CASES = 2000;

  private static final int LONGEST_SIMPLIFIED = 16;
  private static final int TICKS_PER_LINK = 10;

  private final Exclusions exclusions;
  private final Problem problem;
  private final Inference level;
  private final OptionalInt goal;
  private final Budget budget;
  private final CoreSearch refutation;
  private final Map<CandidateSet, List<Constraint>> simplified = new HashMap<>();
  private @Nullable VersionSpace library;

  /** Whether the plain search has once run out of steps, and so would waste them again. */
  private boolean searchIsStuck;

  /**
   * Whether the last derivation ran out of steps, so that there may be one though none was found.
   */
  private boolean casesRanOut;

  Replay(Exclusions exclusions, Inference level, OptionalInt goal, Budget budget) {
    this.exclusions = exclusions;
    this.problem = exclusions.space().problem();
    this.level = level;
    this.goal = goal;
    this.budget = budget;
    refutation =
        new CoreSearch(
            problem.vocabulary(),
            goal.stream()
                .mapToObj(id -> exclusions.space().problem().candidates().get(id).constraint())
                .findFirst(),
            exclusions.positives().stream().findFirst().map(exclusions::valuesOf));
  }

  /** As if the model had all its positives, whichever are among the premises. */
  Sufficiency<Premise> withAllPositives(List<Premise> premises) {
    return test(premises, ownClauses(premises), exclusions.space().alive());
  }

  /** As if the model had nothing but the premises. */
  Sufficiency<Premise> alone(List<Premise> premises) {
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
      clauses.add(new Clause(negative.example(), CandidateSet.of(violated)));
    }
    return clauses;
  }

  /**
   * A derivation of the goal from the clauses by no more than the level allows, if one is found.
   */
  Optional<RuleProver.Proof> derive(List<Clause> clauses, BitSet alive, Predicate<String> rules) {
    casesRanOut = false;
    if (goal.isEmpty()) {
      return Optional.empty();
    }
    Predicate<String> allowed = level.includes(Inference.RULES) ? rules : name -> false;
    RuleProver prover =
        new RuleProver(
            new ForwardChaining(problem.rules(), allowed, alive, budget.cancellation()),
            goal.getAsInt());
    Optional<RuleProver.Proof> proof = prover.chain(clauses);
    if (proof.isEmpty() && level.includes(Inference.BACKBONE) && !problem.rules().isEmpty()) {
      Budget own =
          Budget.of(Math.max(LEAST_STEPS_FOR_CASES, budget.remaining() / 2), budget.cancellation());
      proof = prover.byCases(clauses, own);
      casesRanOut = own.isExhausted();
      budget.spend(own.spent());
    }
    return proof;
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

  private Sufficiency<Premise> test(List<Premise> premises, List<Clause> clauses, BitSet alive) {
    budget.spend(1);
    Sufficiency<Premise> trial;
    if (level == Inference.ENTAILMENT) {
      trial = entails(premises, clauses);
    } else {
      Optional<RuleProver.Proof> proof =
          derive(clauses, alive, name -> premises.contains(new Premise.Rule(name)));
      trial =
          proof.isPresent()
              ? new Sufficiency.Suffices<>(premisesOf(proof.get()))
              : casesRanOut ? new Sufficiency.Undecided<>() : new Sufficiency.FallsShort<>();
    }
    if (trial instanceof Sufficiency.Suffices<Premise> suffices) {
      List<Premise> used = new ArrayList<>(suffices.used());
      used.addAll(Premise.only(Premise.Positive.class, premises));
      return new Sufficiency.Suffices<>(used);
    }
    return trial;
  }

  /** Whether a chain of comparisons leads from the premises to the goal. It calls no solver. */
  Sufficiency<Premise> byChain(List<Premise> premises) {
    if (goal.isEmpty()) {
      return new Sufficiency.FallsShort<>();
    }
    Meter meter = new Meter(budget);
    LocalProver prover = new LocalProver(problem.vocabulary());
    for (List<Constraint> disjunction : disjunctions(givensOf(premises), ownClauses(premises))) {
      if (disjunction.size() == 1) {
        meter.tick((long) TICKS_PER_LINK * disjunction.get(0).parts().size());
        prover.assume(disjunction.get(0));
      }
    }
    return prover.followsByOrder(constraint(goal.getAsInt()), meter)
        ? new Sufficiency.Suffices<>(premises)
        : new Sufficiency.FallsShort<>();
  }

  private List<Given> givensOf(List<Premise> premises) {
    return Premise.only(Premise.Known.class, premises).stream()
        .map(each -> problem.givens().get(each.given()))
        .toList();
  }

  private Sufficiency<Premise> entails(List<Premise> premises, List<Clause> clauses) {
    List<Given> givens = givensOf(premises);
    List<Premise> items = new ArrayList<>(Premise.only(Premise.Known.class, premises));
    clauses.forEach(clause -> items.add(new Premise.Negative(clause.example())));
    if (!searchIsStuck) {
      Sufficiency<Premise> trial = refutation.test(items, disjunctions(givens, clauses), share());
      if (!(trial instanceof Sufficiency.Undecided) || goal.isEmpty() || budget.isExhausted()) {
        return trial;
      }
      searchIsStuck = true;
    }
    // The learner has ways of proof that a plain search lacks, though they tell no core.
    return switch (Learner.forces(library(), clauses, givens, goal.getAsInt(), level, share())) {
      case YES -> new Sufficiency.Suffices<>(items);
      case NO -> new Sufficiency.FallsShort<>();
      case UNDECIDED -> new Sufficiency.Undecided<>();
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
              ids -> withoutStrongerMembers(ids.stream().mapToObj(this::constraint).toList())));
    }
    return disjunctions;
  }

  /** The same disjunction without the comparisons that imply another of its members. */
  private static List<Constraint> withoutStrongerMembers(List<Constraint> disjunction) {
    if (disjunction.size() == 1 || disjunction.size() > LONGEST_SIMPLIFIED) {
      return disjunction;
    }
    List<Constraint> kept = new ArrayList<>();
    for (Constraint member : disjunction) {
      if (kept.stream().noneMatch(other -> Orders.implies(member, other))) {
        kept.removeIf(other -> Orders.implies(other, member));
        kept.add(member);
      }
    }
    return kept;
  }

  private Constraint constraint(int candidate) {
    return problem.candidates().get(candidate).constraint();
  }
}
