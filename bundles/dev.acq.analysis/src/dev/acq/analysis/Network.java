package dev.acq.analysis;

import dev.acq.learner.Learned;
import java.util.BitSet;
import java.util.Locale;

/** The two networks between which the truth lies, and a best guess. All include the givens. */
public enum Network {
  /** All candidates that are not excluded. It accepts only what is surely positive. */
  LEARNED,
  /** The fixed candidates. It rejects only what is surely negative. */
  FIXED,
  /** The short list that a sensible person would take. It may be wrong either way. */
  LIKELY;

  public BitSet candidates(Learned learned) {
    return this == FIXED ? learned.fixed() : learned.space().alive();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
