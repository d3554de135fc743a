package dev.acq.learner.explain;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Rules;
import dev.acq.learner.Clause;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Derives a candidate from clauses and rules, and tells which of them it used. */
final class RuleProver {
  /** The clauses and rule instances of a derivation; the instances in an order to read them in. */
  record Proof(List<Clause> clauses, List<GroundRule> steps) {}

  private final Rules rules;
  private final Predicate<String> allowed;
  private final BitSet alive;
  private final int goal;
  private final Budget budget;

  /** Uses only the rules with an allowed name, and only instances over live candidates. */
  RuleProver(
      Rules rules, Predicate<String> allowed, BitSet alive, int goal, Cancellation cancellation) {
    this.rules = rules;
    this.allowed = allowed;
    this.alive = alive;
    this.goal = goal;
    budget = Budget.unlimited(cancellation);
  }

  /** By forward chaining from the unit clauses. */
  Optional<Proof> chain(List<Clause> clauses) {
    Map<Integer, Clause> units = new LinkedHashMap<>();
    for (Clause clause : clauses) {
      if (clause.candidates().size() == 1) {
        units.putIfAbsent(clause.candidates().first(), clause);
      }
    }
    return derive(List.copyOf(units.keySet()))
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
   * pick leads to the goal. Empty if some pick does not.
   */
  Optional<Proof> byCases(List<Clause> clauses) {
    SatSolver sat = new SatSolver();
    Map<Integer, Integer> atoms = new LinkedHashMap<>();
    Map<Integer, Object> switches = new LinkedHashMap<>();
    sat.clause(-atom(sat, atoms, goal));
    for (Clause clause : clauses) {
      IntStream literals = clause.candidates().stream().map(id -> atom(sat, atoms, id));
      switches.put(switched(sat, literals), clause);
    }
    while (true) {
      SatResult result = sat.solve(budget, toArray(List.copyOf(switches.keySet())));
      if (result instanceof SatResult.Unsatisfiable none) {
        return Optional.of(proofOf(sat, none.core(), switches));
      }
      Optional<List<GroundRule>> steps =
          result instanceof SatResult.Satisfiable model
              ? derive(picks(clauses, id -> model.holds(atom(sat, atoms, id))))
              : Optional.empty();
      if (steps.isEmpty()) {
        return Optional.empty();
      }
      for (GroundRule step : steps.get()) {
        IntStream premises = step.premises().stream().mapToInt(id -> -atom(sat, atoms, id));
        IntStream conclusion = IntStream.of(atom(sat, atoms, step.conclusion()));
        switches.put(switched(sat, IntStream.concat(premises, conclusion)), step);
      }
    }
  }

  private static List<Integer> picks(List<Clause> clauses, IntPredicate holds) {
    return clauses.stream().map(clause -> clause.candidates().find(holds)).distinct().toList();
  }

  private Proof proofOf(SatSolver sat, List<Integer> core, Map<Integer, Object> switches) {
    List<Integer> needed =
        Trial.shrink(
                core,
                rest ->
                    sat.solve(budget, toArray(rest)) instanceof SatResult.Unsatisfiable none
                        ? new Trial.Suffices<>(none.core())
                        : new Trial.FallsShort<>(),
                budget)
            .items();
    List<Object> used =
        needed.stream().map(on -> Objects.requireNonNull(switches.get(on))).toList();
    return new Proof(
        used.stream().filter(Clause.class::isInstance).map(Clause.class::cast).toList(),
        used.stream().filter(GroundRule.class::isInstance).map(GroundRule.class::cast).toList());
  }

  private static int atom(SatSolver sat, Map<Integer, Integer> atoms, int candidate) {
    return atoms.computeIfAbsent(candidate, key -> sat.newAtom());
  }

  private static int switched(SatSolver sat, IntStream literals) {
    int on = sat.newAtom();
    sat.clause(IntStream.concat(IntStream.of(-on), literals).toArray());
    return on;
  }

  private static int[] toArray(List<Integer> literals) {
    return literals.stream().mapToInt(literal -> literal).toArray();
  }

  /** Breadth first, for a shallow derivation. */
  private Optional<List<GroundRule>> derive(List<Integer> seeds) {
    BitSet missing = (BitSet) alive.clone();
    seeds.forEach(missing::clear);
    BitSet visited = new BitSet();
    Deque<Integer> queue = new ArrayDeque<>(seeds);
    List<GroundRule> fired = new ArrayList<>();
    while (missing.get(goal) && !queue.isEmpty()) {
      int premise = queue.remove();
      visited.set(premise);
      rules.withPremise(
          premise,
          visited,
          missing,
          budget.cancellation(),
          rule -> {
            if (missing.get(rule.conclusion()) && allowed.test(rule.name())) {
              missing.clear(rule.conclusion());
              queue.add(rule.conclusion());
              fired.add(rule);
            }
          });
    }
    return missing.get(goal) ? Optional.empty() : Optional.of(leadingToGoal(fired));
  }

  private List<GroundRule> leadingToGoal(List<GroundRule> fired) {
    Deque<GroundRule> steps = new ArrayDeque<>();
    BitSet needed = new BitSet();
    needed.set(goal);
    for (int i = fired.size() - 1; i >= 0; i--) {
      if (needed.get(fired.get(i).conclusion())) {
        steps.addFirst(fired.get(i));
        fired.get(i).premises().forEach(needed::set);
      }
    }
    return List.copyOf(steps);
  }
}
