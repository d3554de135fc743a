package dev.acq.learner.inference;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.learner.inference.proof.LocalProver;
import dev.acq.solver.sat.Meter;

/** Runs the cheap proofs over the undecided candidates. What one proves, the next may use. */
final class LocalProofs {
  private static final int LONGEST_CLAUSE = 32;
  private static final int ASSUMPTION_TICKS = 20;

  private final Formula formula;
  private final Findings findings;
  private final LocalProver prover;

  LocalProofs(Formula formula, Findings findings, Cancellation cancellation) {
    this.formula = formula;
    this.findings = findings;
    prover = new LocalProver(formula.vocabulary());
    formula.theory().givens().forEach(given -> prover.assume(given.constraint()));
    formula.units().stream()
        .filter(id -> !findings.isFixed(id))
        .forEach(id -> findings.fix(id, Inference.ENTAILMENT));
    for (int id : formula.rungs().fixLooser(findings).stream().toArray()) {
      cancellation.check();
      prover.assume(formula.candidate(id));
    }
    formula.clauses().stream()
        .filter(clause -> clause.size() <= LONGEST_CLAUSE && clause.find(findings::isFixed) < 0)
        .forEach(clause -> prover.assumeAny(clause.stream().mapToObj(formula::candidate).toList()));
  }

  void followOrders(Meter meter) {
    IntList proven = new IntList();
    findings.forEachUndecided(
        meter::isRunning,
        id -> {
          if (prover.followsByOrder(formula.candidate(id), meter)) {
            findings.fix(id, Inference.ENTAILMENT);
            proven.add(id);
          }
        });
    // Only now, since each assumption makes the prover forget the chains that it has followed.
    for (int id : proven.toArray()) {
      meter.tick(ASSUMPTION_TICKS);
      prover.assume(formula.candidate(id));
    }
  }

  /**
   * First within each candidate's own variables, then with some more, for as long as proofs lead to
   * proofs.
   */
  void prove(Credit credit) {
    for (int before = -1; before != findings.left() && credit.lasts(); ) {
      before = findings.left();
      credit.spendOnEach((id, meter) -> attempt(id, false, meter));
      credit.spendOnEach((id, meter) -> attempt(id, true, meter));
      credit.spend(
          Long.MAX_VALUE,
          share -> {
            formula.rungs().fixLooser(findings);
            followOrders(new Meter(share));
          });
    }
  }

  private void attempt(int id, boolean wide, Meter meter) {
    Constraint candidate = formula.candidate(id);
    if (prover.proves(candidate, wide, meter)) {
      findings.fix(id, Inference.ENTAILMENT);
      prover.assume(candidate);
    }
  }
}
