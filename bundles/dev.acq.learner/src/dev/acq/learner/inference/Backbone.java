package dev.acq.learner.inference;

import dev.acq.core.Budget;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.learner.inference.ForwardChaining.Closure;
import dev.acq.solver.sat.Meter;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Finds the candidates that are true in every model of clauses and rules.
 *
 * <p>Any choice of one candidate per clause, closed under the rules, is a model, and clears all
 * that it lacks of suspicion. The SAT solver proposes choices that may clear more, and learns only
 * the rules that prove it wrong.
 */
final class Backbone {
  /** About what it costs to join one candidate with the others. */
  private static final int TICKS_PER_MEMBER = 20;

  private final ForwardChaining chaining;
  private final BitSet fixed;
  private final Budget budget;
  private final Meter meter;
  private final List<CandidateSet> clauses;
  private final BitSet suspects;

  /** For fixed candidates that are closed under the rules. */
  Backbone(Theory theory, ForwardChaining chaining, BitSet fixed, Budget budget) {
    this.chaining = chaining;
    this.fixed = fixed;
    this.budget = budget;
    this.meter = new Meter(budget);
    this.clauses = theory.clauses().stream().filter(clause -> !clause.intersects(fixed)).toList();
    this.suspects = (BitSet) theory.alive().clone();
    suspects.andNot(fixed);
  }

  /** Fixes the backbone or, if the budget runs out, notes which candidates may be in it. */
  void addTo(Findings findings) {
    int before;
    do {
      before = suspects.cardinality();
      clear(id -> true);
    } while (!suspects.isEmpty() && suspects.cardinality() < before && meter.isRunning());
    if (suspects.isEmpty() || clearBySearch()) {
      suspects.stream().forEach(id -> findings.fix(id, Inference.BACKBONE));
    } else {
      findings.suspect(suspects);
    }
  }

  /**
   * Builds a model from allowed candidates, sparing suspects where it can, and clears those that it
   * lacks.
   */
  private Closure clear(IntPredicate allowed) {
    BitSet chosen = new BitSet();
    for (CandidateSet clause : clauses) {
      meter.tick(1);
      if (!clause.intersects(chosen)) {
        int cleared = clause.find(id -> !suspects.get(id) && allowed.test(id));
        chosen.set(cleared >= 0 ? cleared : clause.find(allowed));
      }
    }
    Closure model = chaining.close(fixed, chosen);
    meter.tick((long) TICKS_PER_MEMBER * (chosen.cardinality() + model.derivations().size()));
    suspects.and(model.members());
    return model;
  }

  /** Tells whether the suspects that are left hold in every model. */
  private boolean clearBySearch() {
    SatSolver sat = new SatSolver();
    CandidateAtoms atoms = new CandidateAtoms(sat);
    Set<GroundRule> taught = new HashSet<>();
    for (CandidateSet clause : clauses) {
      budget.cancellation().check();
      sat.clause(atoms.literalsOf(clause).toArray());
    }
    for (int stated = 0; !suspects.isEmpty(); ) {
      if (stated != suspects.cardinality()) {
        // Suspects only get fewer, so each such clause implies the earlier ones.
        sat.clause(suspects.stream().map(id -> -atoms.of(id)).toArray());
        stated = suspects.cardinality();
      }
      SatResult result = sat.solve(budget);
      if (!(result instanceof SatResult.Satisfiable proposal)) {
        return result instanceof SatResult.Unsatisfiable;
      }
      Closure model = clear(id -> proposal.holds(atoms.of(id)));
      BitSet denied = new BitSet();
      suspects.stream().filter(id -> !proposal.holds(atoms.of(id))).forEach(denied::set);
      for (GroundRule rule : model.stepsTo(denied)) {
        if (taught.add(rule)) {
          sat.clause(atoms.literalsOf(rule, fixed::get).toArray());
        }
      }
    }
    return true;
  }
}
