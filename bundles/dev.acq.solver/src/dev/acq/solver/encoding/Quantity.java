package dev.acq.solver.encoding;

import dev.acq.core.term.Bounds;
import dev.acq.solver.sat.SatResult;
import java.util.function.IntConsumer;

/**
 * An integer spelled in literals: in unary while it has few values, since that propagates best,
 * else in binary.
 */
sealed interface Quantity permits Unary, Binary {
  Bounds bounds();

  /** The literal that says that it has this value. */
  int is(long value);

  /**
   * Passes on existing literals that together give it this value, which must be one that it can
   * take.
   */
  void spell(long value, IntConsumer literals);

  long valueIn(SatResult.Satisfiable model);

  Binary inBinary();
}
