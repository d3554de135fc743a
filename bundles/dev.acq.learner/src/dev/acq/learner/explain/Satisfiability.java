package dev.acq.learner.explain;

import dev.acq.core.Assignment;

/** Whether a network has a solution. */
public sealed interface Satisfiability {
  /** It has this one. */
  record Solvable(Assignment solution) implements Satisfiability {}

  /** It has none, because of these members. */
  record Unsolvable(Core core) implements Satisfiability {}

  /** The budget ran out first. */
  record Undecided() implements Satisfiability {}
}
