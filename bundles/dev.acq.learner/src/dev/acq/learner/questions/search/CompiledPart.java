package dev.acq.learner.questions.search;

import dev.acq.core.constraint.Part;

/**
 * A part on the search domains of its scope. It is violated exactly where {@link Part#isViolatedBy}
 * says so.
 *
 * @param scope the part's own, or the first variable for a part that has none
 */
record CompiledPart(Part part, int[] scope, ViolationTable table) {
  int arity() {
    return scope.length;
  }

  /** The positions of one slot that violate it, with the other slots as they are. */
  long violating(int slot, int[] assignment) {
    return table.violating(slot, scope, assignment);
  }

  boolean isViolated(int[] assignment) {
    return table.isViolated(scope, assignment);
  }

  /** Whether it can be violated while some of its variables have no value. */
  boolean hasBounds() {
    return table.hasBounds();
  }

  boolean isAssignedButFor(int slot, int[] assignment) {
    return ViolationTable.isAssignedButFor(slot, scope, assignment);
  }
}
