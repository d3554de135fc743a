package dev.acq.learner.inference;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.learner.inference.ForwardChaining.Closure;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the candidates that are true in every model of clauses and rules.
 *
 * <p>Any choice of one candidate per clause, closed under the rules, is a model, and clears all
 * that it lacks of suspicion. The SAT solver proposes choices that may clear more, and learns only
 * the rules that prove it wrong.
 */
final class Backbone {
  private final ForwardChaining chaining;
  private final BitSet fixed;
  private final Cancellation cancellation;
  private final List<CandidateSet> clauses;
  private final BitSet suspects;
  private final Map<Integer, Integer> atoms = new HashMap<>();
  private final Set<GroundRule> taught = new HashSet<>();

  /** For fixed candidates that are closed under the rules. */
  Backbone(Theory theory, ForwardChaining chaining, BitSet fixed, Cancellation cancellation) {
    this.chaining = chaining;
    this.fixed = fixed;
    this.cancellation = cancellation;
    this.clauses = theory.clauses().stream().filter(clause -> !clause.intersects(fixed)).toList();
    this.suspects = (BitSet) theory.alive().clone();
    suspects.andNot(fixed);
  }

  /** The backbone, less the fixed candidates. */
  BitSet find() {
    int before;
    do {
      before = suspects.cardinality();
      clear(id -> true);
    } while (!suspects.isEmpty() && suspects.cardinality() < before);
    if (!suspects.isEmpty()) {
      clearBySearch();
    }
    return suspects;
  }

  /**
   * Builds a model from allowed candidates, sparing suspects where it can, and clears those that it
   * lacks.
   */
  private Closure clear(IntPredicate allowed) {
    BitSet chosen = new BitSet();
    for (CandidateSet clause : clauses) {
      cancellation.check();
      if (!clause.intersects(chosen)) {
        int cleared = clause.find(id -> !suspects.get(id) && allowed.test(id));
        chosen.set(cleared >= 0 ? cleared : clause.find(allowed));
      }
    }
    Closure model = chaining.close(fixed, chosen);
    suspects.and(model.members());
    return model;
  }

  private void clearBySearch() {
    SatSolver sat = new SatSolver();
    for (CandidateSet clause : clauses) {
      cancellation.check();
      sat.clause(clause.stream().map(id -> atom(sat, id)).toArray());
    }
    for (int stated = 0; !suspects.isEmpty(); ) {
      if (stated != suspects.cardinality()) {
        // Suspects only get fewer, so each such clause implies the earlier ones.
        sat.clause(suspects.stream().map(id -> -atom(sat, id)).toArray());
        stated = suspects.cardinality();
      }
      if (!(sat.solve(Budget.unlimited(cancellation)) instanceof SatResult.Satisfiable proposal)) {
        return;
      }
      Closure model = clear(id -> proposal.holds(atom(sat, id)));
      BitSet visited = new BitSet();
      suspects.stream()
          .filter(id -> !proposal.holds(atom(sat, id)))
          .forEach(id -> teach(sat, model, id, visited));
    }
  }

  /** Gives the solver the rules by which the model came to hold a candidate. */
  private void teach(SatSolver sat, Closure model, int candidate, BitSet visited) {
    IntList queue = new IntList();
    queue.add(candidate);
    for (int next = 0; next < queue.size(); next++) {
      GroundRule rule = model.derivations().get(queue.get(next));
      if (rule != null && !visited.get(rule.conclusion())) {
        visited.set(rule.conclusion());
        rule.premises().forEach(queue::add);
        if (taught.add(rule)) {
          IntStream premises =
              rule.premises().stream().filter(id -> !fixed.get(id)).mapToInt(id -> -atom(sat, id));
          sat.clause(
              IntStream.concat(premises, IntStream.of(atom(sat, rule.conclusion()))).toArray());
        }
      }
    }
  }

  private int atom(SatSolver sat, int candidate) {
    return atoms.computeIfAbsent(candidate, key -> sat.newAtom());
  }
}
