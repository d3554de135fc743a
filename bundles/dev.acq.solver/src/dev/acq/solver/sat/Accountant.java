package dev.acq.solver.sat;

import dev.acq.core.Budget;
import java.util.concurrent.CancellationException;
import org.sat4j.minisat.core.ICDCL;
import org.sat4j.minisat.core.SolverStats;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;

/** Charges one search to a budget, and stops it when that is spent or cancelled. */
final class Accountant extends SearchListenerAdapter<ISolverService> {
  private static final long serialVersionUID = 1;
  private static final int TICKS_PER_PROPAGATION = 4;

  private final transient ICDCL<?> solver;
  private final transient Budget budget;
  private final transient Meter meter;
  private long charged;
  private boolean cancelled;

  Accountant(ICDCL<?> solver, Budget budget) {
    this.solver = solver;
    this.budget = budget;
    this.meter = new Meter(budget);
    this.charged = ticks();
  }

  // Not conflictFound: Sat4j uses its conflict counter right after that, and stopping sets the
  // counter to null.
  @Override
  public void backjump(int level) {
    try {
      if (!settle()) {
        solver.expireTimeout();
      }
    } catch (CancellationException e) {
      // Thrown through Sat4j, it would leave the trail half undone.
      cancelled = true;
      solver.expireTimeout();
    }
  }

  /** Charges a step and the propagation since the last one; tells whether steps are left. */
  boolean settle() {
    if (cancelled) {
      throw new CancellationException();
    }
    long ticks = ticks();
    meter.tick(ticks - charged);
    charged = ticks;
    return budget.spend(1);
  }

  private long ticks() {
    SolverStats stats = solver.getStats();
    return stats.getInspects()
        + TICKS_PER_PROPAGATION * (stats.getPropagations() + stats.getDecisions());
  }
}
