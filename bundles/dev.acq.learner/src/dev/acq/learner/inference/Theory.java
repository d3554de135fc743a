package dev.acq.learner.inference;

import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import java.util.BitSet;
import java.util.List;

/**
 * What inference starts from.
 *
 * @param problem supplies the candidates, the rules, and positive examples to search from
 * @param alive the candidates that are not excluded
 * @param clauses not empty, and over those candidates
 */
public record Theory(
    Problem problem, BitSet alive, List<CandidateSet> clauses, List<Given> givens) {
  /** Enough for a small theory, under any budget. */
  private static final int LEAST_BACKBONE_STEPS = 2000;

  /** Runs each level up to this one. Entailment looks only at the wanted candidates. */
  public Findings infer(Inference level, BitSet wanted, Budget budget) {
    budget.cancellation().check();
    Findings findings = new Findings(wanted);
    BitSet units = unitsOf(clauses);
    units.stream().forEach(id -> findings.fix(id, Inference.CLAUSES));
    if (level.includes(Inference.RULES) && !problem.rules().isEmpty()) {
      ForwardChaining chaining =
          new ForwardChaining(problem.rules(), name -> true, alive, budget.cancellation());
      chaining.close(new BitSet(), units).derivations().values().forEach(findings::fixByRule);
      if (level.includes(Inference.BACKBONE)) {
        long steps = level == Inference.BACKBONE ? budget.remaining() : budget.remaining() / 4;
        Budget own = Budget.of(Math.max(LEAST_BACKBONE_STEPS, steps), budget.cancellation());
        new Backbone(this, chaining, findings.fixed(), own).addTo(findings);
        budget.spend(own.spent());
      }
    }
    if (level == Inference.ENTAILMENT) {
      new Entailment(new Formula(this), findings, budget).run();
    }
    return findings;
  }

  /** The candidates that are alone in a clause. */
  static BitSet unitsOf(List<CandidateSet> clauses) {
    BitSet units = new BitSet();
    clauses.stream().filter(clause -> clause.size() == 1).forEach(clause -> clause.addTo(units));
    return units;
  }

  Constraint candidate(int id) {
    return problem.candidates().get(id).constraint();
  }
}
