package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes the most of each solution: it is the witness of every undecided candidate that it violates.
 */
final class Witnesses {
  private final Formula formula;
  private final Findings findings;
  private final IntList[] undecidedOn;
  private final List<Witness> all = new ArrayList<>();

  Witnesses(Formula formula, Findings findings) {
    this.formula = formula;
    this.findings = findings;
    undecidedOn = IntList.several(formula.vocabulary().size());
    for (int id = findings.nextUndecided(0); id >= 0; id = findings.nextUndecided(id + 1)) {
      for (int variable : formula.candidate(id).scope()) {
        undecidedOn[variable].add(id);
      }
    }
  }

  void found(Assignment solution, Meter meter) {
    Witness witness = Witness.of(solution);
    int before = findings.left();
    for (int id = findings.nextUndecided(0); id >= 0; id = findings.nextUndecided(id + 1)) {
      test(id, witness, solution.view(), meter);
    }
    if (findings.left() < before) {
      all.add(witness);
    }
  }

  /**
   * For a solution that differs in these variables from one that violates no undecided candidate.
   */
  void foundNear(Assignment base, int[] variables, int[] values, Meter meter) {
    Witness witness = new Witness(base, variables, values);
    all.add(witness);
    for (int variable : variables) {
      IntList candidates = undecidedOn[variable];
      for (int i = candidates.size() - 1; i >= 0; i--) {
        if (!findings.isUndecided(candidates.get(i))
            || test(candidates.get(i), witness, values, meter)) {
          candidates.removeAt(i);
        }
      }
    }
  }

  private boolean test(int candidate, Witness witness, int[] values, Meter meter) {
    boolean violated = !meter.holds(formula.candidate(candidate), values);
    if (violated) {
      findings.refute(candidate, witness);
    }
    return violated;
  }

  /** The witnesses so far. */
  List<Witness> all() {
    return all;
  }
}
