package dev.acq.learner;

import java.util.Locale;

/** What the examples say of a candidate. */
public enum Status {
  FIXED,
  EXCLUDED,
  OPEN;

  /** As models and reports spell it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
