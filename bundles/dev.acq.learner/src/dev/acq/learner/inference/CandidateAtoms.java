package dev.acq.learner.inference;

import dev.acq.core.problem.GroundRule;
import dev.acq.solver.sat.SatSolver;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Spells clauses and rules for a SAT solver, with an atom for each candidate that they mention. */
public final class CandidateAtoms {
  private final SatSolver sat;
  private final Map<Integer, Integer> atoms = new HashMap<>();

  public CandidateAtoms(SatSolver sat) {
    this.sat = sat;
  }

  public int of(int candidate) {
    return atoms.computeIfAbsent(candidate, key -> sat.newAtom());
  }

  public IntStream literalsOf(CandidateSet clause) {
    return clause.stream().map(this::of);
  }

  /** Less the premises that are known to hold. */
  public IntStream literalsOf(GroundRule rule, IntPredicate known) {
    IntStream premises =
        rule.premises().stream().filter(id -> !known.test(id)).mapToInt(id -> -of(id));
    return IntStream.concat(premises, IntStream.of(of(rule.conclusion())));
  }
}
