package dev.acq.learner.inference;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.solver.LazySolver;
import dev.acq.solver.sat.Meter;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a complete assignment must meet to solve some consistent network: the givens, and a
 * candidate of each clause. The givens and the candidates that are alone in a clause make up its
 * hard parts. Of a ladder of bounds, a clause needs only its loosest.
 */
final class Formula {
  /** So many small hard parts cost less to state at once than to discover. */
  private static final int EAGER_PARTS = 2000;

  private static final int SMALL_PART = 1024;

  private final Theory theory;
  private final Rungs rungs;
  private final BitSet units;
  private final List<Part> hard;
  private final List<CandidateSet> clauses;

  Formula(Theory theory) {
    this.theory = theory;
    rungs = new Rungs(theory);
    List<CandidateSet> shortened = rungs.loosest(theory.clauses());
    units = Theory.unitsOf(shortened);
    Set<Part> parts = new LinkedHashSet<>();
    theory.givens().forEach(given -> parts.addAll(given.constraint().parts()));
    units.stream().forEach(id -> parts.addAll(candidate(id).parts()));
    hard = List.copyOf(parts);
    clauses = shortened.stream().filter(clause -> !clause.intersects(units)).toList();
  }

  Theory theory() {
    return theory;
  }

  Vocabulary vocabulary() {
    return theory.problem().vocabulary();
  }

  Rungs rungs() {
    return rungs;
  }

  /** The candidates among its hard parts. The set must not be changed. */
  BitSet units() {
    return units;
  }

  List<Part> hard() {
    return hard;
  }

  /** The clauses that the hard parts do not settle. */
  List<CandidateSet> clauses() {
    return clauses;
  }

  Constraint candidate(int id) {
    return theory.candidate(id);
  }

  /** The first candidate of the clause that holds, or -1. */
  int support(CandidateSet clause, int[] values, Meter meter) {
    return clause.find(id -> meter.holds(candidate(id), values));
  }

  /** A complete search for its solutions. */
  LazySolver newSolver() {
    return new LazySolver(
        vocabulary(),
        hard,
        part -> hard.size() <= EAGER_PARTS && part.relation().tuples() <= SMALL_PART,
        clauses.stream().map(clause -> clause.view(this::candidate)).toList());
  }
}
