package dev.acq.solver;

import dev.acq.core.Assignment;
import java.util.List;
import java.util.Optional;

/** What a search for a solution came to. */
public sealed interface Outcome {
  /** A complete assignment, checked with the plain evaluator. */
  record Found(Assignment solution) implements Outcome {}

  /**
   * There is no solution.
   *
   * @param core assumptions that suffice for that, in the order given; not always minimal
   */
  record Infeasible(List<Integer> core) implements Outcome {}

  /** The budget ran out first. */
  record Stopped() implements Outcome {}

  /** The solution, for callers to whom "there is none" and "none was found" are the same. */
  default Optional<Assignment> found() {
    return this instanceof Found found ? Optional.of(found.solution()) : Optional.empty();
  }
}
