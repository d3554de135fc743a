package dev.acq.learner.questions.search;

import dev.acq.core.constraint.Part;

/** A part with at least one variable, compiled for the search domains of its scope. */
record CompiledPart(Part part, ViolationTable table) {
  int[] scope() {
    return part.scope();
  }

  int arity() {
    return part.scope().length;
  }

  /** The positions of one slot that violate it. The other slots must have positions. */
  long violating(int slot, int[] assignment) {
    return table.violating(slot, part.scope(), assignment);
  }

  boolean isViolated(int[] assignment) {
    return assignment[scope()[0]] != SearchDomains.NONE
        && isAssignedButFor(0, assignment)
        && Masks.has(violating(0, assignment), assignment[scope()[0]]);
  }

  boolean isAssignedButFor(int slot, int[] assignment) {
    int[] scope = part.scope();
    for (int other = 0; other < scope.length; other++) {
      if (other != slot && assignment[scope[other]] == SearchDomains.NONE) {
        return false;
      }
    }
    return true;
  }
}
