package dev.acq.learner;

import java.util.Locale;

/** How far learning has come. */
public enum State {
  /** Some candidate is open, or the budget did not suffice to find any solution. */
  OPEN,
  /** Nothing is open. */
  CONVERGED,
  /** The examples conflict, and statuses are provisional. */
  COLLAPSED,
  /** No consistent network has a solution, and statuses are those of the backbone. */
  UNSATISFIABLE;

  /** As reports spell it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the model needs mending before its results mean anything. */
  public boolean isBroken() {
    return this == COLLAPSED || this == UNSATISFIABLE;
  }
}
