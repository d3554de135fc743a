package dev.acq.benchmarks.paper;

/** Two readings of the paper's "partial non-solution", which it does not define. */
enum Negatives {
  /** It violates one of the target's 18 constraints. This is what Acq means by a negative. */
  STATED,
  /** It violates some candidate that the target implies, stated or not. */
  IMPLIED
}
