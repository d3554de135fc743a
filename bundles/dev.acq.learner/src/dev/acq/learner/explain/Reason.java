package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.learner.Clause;
import java.util.List;

/** Why a candidate has its status. */
public sealed interface Reason {
  /**
   * Positive examples violate it.
   *
   * @param violators all of them, by position; at least one
   */
  record Excluded(List<Integer> violators) implements Reason {}

  record Fixed(Evidence evidence) implements Reason {}

  /**
   * Nothing excludes it, and nothing forces it at the level learned.
   *
   * @param tested how many positives have a value for all its variables
   * @param clauses those that it could satisfy, the shortest first
   */
  record Open(Doubt doubt, int tested, List<Clause> clauses) implements Reason {}

  /** What is known about examples that would settle an open candidate. */
  sealed interface Doubt {}

  /** This solution of some consistent network violates the candidate. */
  record Witness(Assignment values) implements Doubt {}

  /** There is no witness, though the level learned is too low to see that. */
  record Entailed() implements Doubt {}

  /** There is no witness, since no consistent network has any solution. */
  record NoSolutions() implements Doubt {}

  /** The budget sufficed for neither a witness nor a proof. */
  record Undecided() implements Doubt {}
}
