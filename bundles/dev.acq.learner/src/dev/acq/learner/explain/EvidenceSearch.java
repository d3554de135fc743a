package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.solver.Sufficiency;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds minimal evidence for what the learner has proved. It picks negatives, givens and rules
 * while all positives still count, which keeps the clauses short, and only then the few positives
 * that those clauses need.
 */
final class EvidenceSearch {
  /** Beyond so many negatives nobody checks by hand, and their positives are not minimised. */
  private static final int MAX_NEGATIVES = 2000;

  private final Exclusions exclusions;
  private final VersionSpace space;
  private final Inference level;
  private final OptionalInt goal;
  private final Budget budget;
  private final Replay replay;

  /** The goal must be fixed at the level; without one, the model must have no solution. */
  EvidenceSearch(Exclusions exclusions, Inference level, OptionalInt goal, Budget budget) {
    this.exclusions = exclusions;
    this.space = exclusions.space();
    this.level = level;
    this.goal = goal;
    this.budget = budget;
    replay = new Replay(exclusions, level, goal, budget);
  }

  Evidence find() {
    List<Clause> distinct = new ClauseIndex(space).distinct();
    Optional<RuleProver.Proof> proof = replay.derive(distinct, space.alive(), name -> true);
    if (proof.isEmpty() && level != Inference.ENTAILMENT) {
      // The derivation is beyond the budget. Rules are true, so the clauses also entail the goal.
      return new EvidenceSearch(exclusions, Inference.ENTAILMENT, goal, budget).find();
    }
    List<Premise> start = proof.map(replay::premisesOf).orElseGet(() -> entailing(distinct));
    Sufficiency.Shrunk<Premise> chosen =
        Sufficiency.shrink(start, replay::withAllPositives, budget);
    List<Premise> premises = new ArrayList<>(chosen.items());
    List<Clause> clauses = replay.ownClauses(premises);
    if (clauses.size() > MAX_NEGATIVES) {
      List<Integer> positives = exclusions.firstViolators(space.excluded());
      positives.forEach(example -> premises.add(new Premise.Positive(example)));
      return evidence(premises, clauses, List.of(), false);
    }
    List<Premise> cover = coverOf(clauses);
    Sufficiency.Shrunk<Premise> needed =
        Sufficiency.shrink(cover, rest -> replay.alone(joined(chosen.items(), rest)), budget);
    Sufficiency.Shrunk<Premise> all =
        new Sufficiency.Shrunk<>(
            joined(premises, needed.items()), chosen.minimal() && needed.minimal());
    if (!Premise.only(Premise.Rule.class, premises).isEmpty()) {
      all = settle(all.items());
    }
    BitSet alive = replay.aliveUnder(all.items());
    return finish(all, replay.clausesWithin(all.items(), alive), alive);
  }

  /** A chain where there is one, since that is the easiest to follow. */
  private List<Premise> entailing(List<Clause> clauses) {
    List<Premise> all = new ArrayList<>();
    space.problem().givens().forEach(given -> all.add(new Premise.Known(given.id())));
    clauses.forEach(clause -> all.add(new Premise.Negative(clause.example())));
    if (replay.byChain(all) instanceof Sufficiency.Suffices) {
      return Sufficiency.shrink(all, replay::byChain, budget).items();
    }
    return replay.withAllPositives(all) instanceof Sufficiency.Suffices<Premise> suffices
        ? suffices.used()
        : all;
  }

  private List<Premise> coverOf(List<Clause> clauses) {
    List<Integer> negatives = clauses.stream().map(Clause::example).toList();
    BitSet struck = exclusions.excludedBy(negatives, budget.cancellation());
    struck.andNot(space.alive());
    return exclusions.cover(struck, budget.cancellation()).stream()
        .<Premise>map(Premise.Positive::new)
        .toList();
  }

  /** Sparing a positive brings back the rules that it had dropped, so others may become spare. */
  private Sufficiency.Shrunk<Premise> settle(List<Premise> premises) {
    Sufficiency.Shrunk<Premise> shrunk = Sufficiency.shrink(premises, replay::alone, budget);
    return shrunk.items().size() < premises.size() ? settle(shrunk.items()) : shrunk;
  }

  private Evidence finish(
      Sufficiency.Shrunk<Premise> premises, List<Clause> clauses, BitSet alive) {
    List<GroundRule> steps =
        replay
            .derive(
                clauses,
                alive,
                name ->
                    level == Inference.ENTAILMENT
                        || premises.items().contains(new Premise.Rule(name)))
            .map(RuleProver.Proof::steps)
            .orElse(List.of());
    return evidence(premises.items(), clauses, steps, premises.minimal());
  }

  private Evidence evidence(
      List<Premise> premises, List<Clause> clauses, List<GroundRule> steps, boolean minimal) {
    return new Evidence(
        level,
        clauses.stream().sorted(Comparator.comparingInt(Clause::example)).toList(),
        Premise.only(Premise.Positive.class, premises).stream().map(p -> p.example()).toList(),
        Premise.only(Premise.Known.class, premises).stream().map(k -> k.given()).sorted().toList(),
        Premise.only(Premise.Rule.class, premises).stream().map(r -> r.name()).toList(),
        steps,
        minimal);
  }

  private static List<Premise> joined(List<Premise> some, List<Premise> others) {
    List<Premise> all = new ArrayList<>(some);
    all.addAll(others);
    return all;
  }
}
