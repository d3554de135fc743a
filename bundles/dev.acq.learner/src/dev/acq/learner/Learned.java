package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.learner.inference.Findings;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What follows from a version space at one level of inference. Immutable; bit sets are the caller's
 * own.
 */
public final class Learned {
  private final VersionSpace space;
  private final Inference level;
  private final Findings findings;
  private final long steps;

  Learned(VersionSpace space, Inference level, Findings findings, long steps) {
    this.space = space;
    this.level = level;
    this.findings = findings;
    this.steps = steps;
  }

  public VersionSpace space() {
    return space;
  }

  public Problem problem() {
    return space.problem();
  }

  public Inference level() {
    return level;
  }

  public State state() {
    if (space.isCollapsed()) {
      return State.COLLAPSED;
    } else if (isUnsatisfiable()) {
      return State.UNSATISFIABLE;
    }
    return isExhaustive() && open().isEmpty() ? State.CONVERGED : State.OPEN;
  }

  /**
   * Whether entailment proved that no consistent network has a solution. A collapse hides that from
   * the state.
   */
  public boolean isUnsatisfiable() {
    return findings.isUnsatisfiable();
  }

  /**
   * False if the budget left a candidate or an example undecided, or whether there is any solution.
   */
  public boolean isExhaustive() {
    return undecided().isEmpty()
        && space.undecidedExamples().isEmpty()
        && (level != Inference.ENTAILMENT || isUnsatisfiable() || solution().isPresent());
  }

  /** How much of the budget was spent. */
  public long steps() {
    return steps;
  }

  public Status status(int candidate) {
    if (space.isExcluded(candidate)) {
      return Status.EXCLUDED;
    }
    return findings.isFixed(candidate) ? Status.FIXED : Status.OPEN;
  }

  public BitSet fixed() {
    return findings.fixed();
  }

  public BitSet excluded() {
    return space.excluded();
  }

  /** The undecided candidates are among these. */
  public BitSet open() {
    BitSet open = space.alive();
    open.andNot(fixed());
    return open;
  }

  public BitSet candidates(Status status) {
    return switch (status) {
      case FIXED -> fixed();
      case EXCLUDED -> excluded();
      case OPEN -> open();
    };
  }

  public int count(Status status) {
    return candidates(status).cardinality();
  }

  /** The open candidates that this level might fix with a larger budget. */
  public BitSet undecided() {
    return level == Inference.ENTAILMENT && !isUnsatisfiable()
        ? findings.undecided()
        : findings.backboneSuspects();
  }

  /** The lowest level that fixes the candidate. */
  public Optional<Inference> fixedAt(int candidate) {
    return findings.fixedAt(candidate);
  }

  /**
   * For a candidate that is fixed at {@link Inference#RULES}, a rule whose premises were fixed
   * before it.
   */
  public Optional<GroundRule> ruleFor(int candidate) {
    return findings.ruleFor(candidate);
  }

  /**
   * A complete example that violates this open candidate and solves some consistent network. Only
   * entailment finds witnesses, and it has one for each open candidate that is not undecided.
   */
  public Optional<Assignment> witness(int candidate) {
    return findings.witness(candidate);
  }

  /** A solution of some consistent network, if entailment found one. */
  public Optional<Assignment> solution() {
    return findings.solution();
  }

  /** The givens and all candidates that are not excluded: what accepts only the surely positive. */
  public List<Constraint> learnedNetwork() {
    return network(space.alive());
  }

  /** The givens and the fixed candidates: what rejects only the surely negative. */
  public List<Constraint> fixedNetwork() {
    return network(fixed());
  }

  /** The givens, then these candidates. */
  public List<Constraint> network(BitSet candidates) {
    return Stream.concat(
            problem().givens().stream().map(Given::constraint),
            candidates.stream().mapToObj(id -> problem().candidates().get(id).constraint()))
        .toList();
  }

  /**
   * The verdict on an example, which may be partial. For more than a few, {@link #verdicts} is much
   * quicker.
   */
  public Verdict verdict(Assignment example, Cancellation cancellation) {
    return verdicts(List.of(example), cancellation).get(0);
  }

  public List<Verdict> verdicts(List<Assignment> examples, Cancellation cancellation) {
    return Verdicts.on(examples, space, fixed(), cancellation);
  }
}
