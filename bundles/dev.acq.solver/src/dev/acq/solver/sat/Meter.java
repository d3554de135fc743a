package dev.acq.solver.sat;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;

/**
 * Charges fine-grained work to a budget. A step is one conflict of the SAT solver, or a thousand
 * ticks; a tick is about one evaluation of a constraint or one look at a clause.
 */
public final class Meter {
  private static final int TICKS_PER_STEP = 1000;

  private final Budget budget;
  private long ticks;
  private boolean running;

  public Meter(Budget budget) {
    this.budget = budget;
    this.running = budget.spend(0);
  }

  /** For work that nobody pays for. */
  public static Meter free() {
    return new Meter(Budget.unlimited(Cancellation.NEVER));
  }

  /** Charges ticks and tells whether steps are left. It polls for cancellation once a step. */
  public boolean tick(long work) {
    ticks += work;
    if (ticks >= TICKS_PER_STEP) {
      running = budget.spend(ticks / TICKS_PER_STEP);
      ticks %= TICKS_PER_STEP;
    }
    return running;
  }

  /** Evaluates a part on values that assign its scope, and charges that. */
  public boolean holds(Part part, int[] values) {
    tick(Math.max(1, part.scope().length - 1));
    return part.holds(values);
  }

  /** The same for each part of a constraint, up to the first that fails. */
  public boolean holds(Constraint constraint, int[] values) {
    for (int i = 0; i < constraint.partCount(); i++) {
      if (!holds(constraint.part(i), values)) {
        return false;
      }
    }
    return true;
  }

  public boolean isRunning() {
    return running;
  }
}
