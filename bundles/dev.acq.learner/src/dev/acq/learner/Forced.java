package dev.acq.learner;

/** Whether some clauses and givens fix a candidate. */
public enum Forced {
  YES,
  NO,
  /** The budget ran out first. */
  UNDECIDED
}
