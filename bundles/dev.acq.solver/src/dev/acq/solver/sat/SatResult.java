package dev.acq.solver.sat;

import java.util.BitSet;
import java.util.List;

/** What one call of {@link SatSolver#solve} came to. */
public sealed interface SatResult {
  /** A model. */
  record Satisfiable(BitSet trueAtoms) implements SatResult {
    public boolean holds(int literal) {
      return trueAtoms.get(Math.abs(literal)) == (literal > 0);
    }
  }

  /**
   * There is no model.
   *
   * @param core assumptions that suffice for that, in the order given; not always minimal
   */
  record Unsatisfiable(List<Integer> core) implements SatResult {}

  /** The budget ran out first. */
  record Stopped() implements SatResult {}
}
