package dev.acq.solver.optimize;

import dev.acq.core.Assignment;

/** What a {@link Task} came to. */
public sealed interface Result {
  /**
   * The best solution found.
   *
   * @param value of the goal; 0 if there is none
   * @param bound no solution has a lesser value
   */
  record Solved(Assignment solution, long value, long bound) implements Result {}

  /** There is no solution. */
  record Infeasible() implements Result {}

  /** The search was ended before it found a solution. */
  record Stopped() implements Result {}
}
