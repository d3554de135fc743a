package dev.acq.learner;

import java.util.Locale;

/** The label that follows for an example from those known. */
public enum Verdict {
  POSITIVE,
  NEGATIVE,
  UNKNOWN;

  /** As reports spell it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
