package dev.acq.predictor.rules;

/** What a rule makes of a row. */
public enum Compliance {
  HOLDS,
  BROKEN,
  /** The row lacks a value, or the examples do not show what is right for its values. */
  SILENT;

  static Compliance of(boolean holds) {
    return holds ? HOLDS : BROKEN;
  }
}
