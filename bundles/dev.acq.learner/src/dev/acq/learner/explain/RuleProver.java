package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.problem.GroundRule;
import dev.acq.learner.Clause;
import dev.acq.learner.inference.CandidateAtoms;
import dev.acq.learner.inference.ForwardChaining;
import dev.acq.solver.Sufficiency;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Derives a candidate from clauses and rules, and tells which of them it used. */
final class RuleProver {
  /** The clauses and rule instances of a derivation; the instances in an order to read them in. */
  record Proof(List<Clause> clauses, List<GroundRule> steps) {}

  private final ForwardChaining chaining;
  private final int goal;

  RuleProver(ForwardChaining chaining, int goal) {
    this.chaining = chaining;
    this.goal = goal;
  }

  /** By forward chaining from the unit clauses. */
  Optional<Proof> chain(List<Clause> clauses) {
    Map<Integer, Clause> units = new LinkedHashMap<>();
    for (Clause clause : clauses) {
      if (clause.candidates().size() == 1) {
        units.putIfAbsent(clause.candidates().first(), clause);
      }
    }
    return derive(units.keySet().stream().mapToInt(id -> id))
        .map(
            steps -> {
              BitSet used = new BitSet();
              used.set(goal);
              steps.forEach(step -> step.premises().forEach(used::set));
              return new Proof(
                  units.values().stream().filter(unit -> unit.candidates().isWithin(used)).toList(),
                  steps);
            });
  }

  /**
   * By cases: a solver picks a candidate from each clause, and is taught each rule by which its
   * pick leads to the goal. Empty if some pick does not, or the budget is spent.
   */
  Optional<Proof> byCases(List<Clause> clauses, Budget budget) {
    SatSolver sat = new SatSolver();
    CandidateAtoms atoms = new CandidateAtoms(sat);
    Map<Integer, Object> switches = new LinkedHashMap<>();
    sat.clause(-atoms.of(goal));
    for (Clause clause : clauses) {
      switches.put(switched(sat, atoms.literalsOf(clause.candidates())), clause);
    }
    while (true) {
      SatResult result = sat.solve(budget, toArray(switches.keySet()));
      if (result instanceof SatResult.Unsatisfiable none) {
        return Optional.of(proofOf(sat, none.core(), switches, budget));
      }
      Optional<List<GroundRule>> steps =
          result instanceof SatResult.Satisfiable model
              ? derive(picks(clauses, id -> model.holds(atoms.of(id))))
              : Optional.empty();
      if (steps.isEmpty()) {
        return Optional.empty();
      }
      for (GroundRule step : steps.get()) {
        switches.put(switched(sat, atoms.literalsOf(step, id -> false)), step);
      }
    }
  }

  private static IntStream picks(List<Clause> clauses, IntPredicate holds) {
    return clauses.stream().mapToInt(clause -> clause.candidates().find(holds)).distinct();
  }

  private static Proof proofOf(
      SatSolver sat, List<Integer> core, Map<Integer, Object> switches, Budget budget) {
    List<Integer> needed =
        Sufficiency.shrink(
                core,
                rest ->
                    sat.solve(budget, toArray(rest)) instanceof SatResult.Unsatisfiable none
                        ? new Sufficiency.Suffices<>(none.core())
                        : new Sufficiency.FallsShort<>(),
                budget)
            .items();
    List<Object> used =
        needed.stream().map(on -> Objects.requireNonNull(switches.get(on))).toList();
    return new Proof(
        used.stream().filter(Clause.class::isInstance).map(Clause.class::cast).toList(),
        used.stream().filter(GroundRule.class::isInstance).map(GroundRule.class::cast).toList());
  }

  private static int switched(SatSolver sat, IntStream literals) {
    int on = sat.newAtom();
    sat.clause(IntStream.concat(IntStream.of(-on), literals).toArray());
    return on;
  }

  private static int[] toArray(Collection<Integer> literals) {
    return literals.stream().mapToInt(literal -> literal).toArray();
  }

  private Optional<List<GroundRule>> derive(IntStream seeds) {
    ForwardChaining.Closure closure = chaining.closeUpTo(goal, seeds);
    BitSet goals = new BitSet();
    goals.set(goal);
    return closure.members().get(goal) ? Optional.of(closure.stepsTo(goals)) : Optional.empty();
  }
}
