package dev.acq.analysis.solve;

/** Follows the work on some drafts. It is called from any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE = activity -> {};

  /** What is going on, such as {@code Solving: finish 590, at least 581}. */
  void report(String activity);

  /** Polled. Unlike a cancellation, it ends the search with the best plan so far. */
  default boolean hasHadEnough() {
    return false;
  }
}
