package dev.acq.learner.questions.search;

import dev.acq.core.constraint.Part;

/** A part with at least one variable, compiled for the menus of its scope. */
record Link(Part part, Table table) {
  int[] scope() {
    return part.scope();
  }

  int arity() {
    return part.scope().length;
  }

  /** The positions of one slot that violate it. The other slots must have positions. */
  long violating(int slot, int[] at) {
    return table.violating(slot, part.scope(), at);
  }

  boolean isViolated(int[] at) {
    return at[scope()[0]] != Menus.NONE
        && isAssignedButFor(0, at)
        && Masks.has(violating(0, at), at[scope()[0]]);
  }

  boolean isAssignedButFor(int slot, int[] at) {
    int[] scope = part.scope();
    for (int other = 0; other < scope.length; other++) {
      if (other != slot && at[scope[other]] == Menus.NONE) {
        return false;
      }
    }
    return true;
  }
}
