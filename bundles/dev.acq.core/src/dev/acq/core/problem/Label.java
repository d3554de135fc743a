package dev.acq.core.problem;

/** What the user says of an example. */
public enum Label {
  POSITIVE,
  NEGATIVE,
  UNLABELLED
}
