package dev.acq.solver.optimize;

/** Follows a search, and ends it. It is called from any thread. */
@FunctionalInterface
public interface Monitor {
  /** Polled several times a second. */
  boolean isOver(boolean hasSolution);

  /** A solution has this value of the goal, and none can be below the bound. */
  default void improved(long value, long bound) {}
}
