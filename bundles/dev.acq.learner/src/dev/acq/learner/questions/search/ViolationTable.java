package dev.acq.learner.questions.search;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Part;
import java.util.List;

/**
 * Remembers what {@link Part#isViolatedBy} says of one relation on search domains: for one slot,
 * which positions violate it, given the positions of the others.
 */
final class ViolationTable {
  private static final long[] NO_ROWS = {};

  private final Part model;
  private final int[] modelScope;
  private final Domain[] domains;
  private final int[] values;
  private final boolean hasBounds;
  private final boolean remembers;

  /**
   * By slot and the other slots' positions, the complement of the answer, so that 0 can mean "not
   * yet known".
   */
  private final long[][] rows;

  private final long[][] pairs = {NO_ROWS, NO_ROWS};

  /**
   * @param model any part of the relation, through which it is evaluated
   * @param values scratch space with room for every variable
   * @param remembers whether there is room for {@link #rowCount} rows
   */
  ViolationTable(
      Part model, int[] modelScope, List<Domain> domains, int[] values, boolean remembers) {
    this.model = model;
    this.modelScope = modelScope;
    this.domains = domains.toArray(Domain[]::new);
    this.values = values;
    this.remembers = remembers;
    hasBounds = model.relation().hasTotal() || model.scope().length == 0;
    rows = new long[modelScope.length][];
    for (int slot = 0; slot < rows.length; slot++) {
      rows[slot] =
          remembers ? new long[(int) (tuples(domains) / domains.get(slot).size())] : NO_ROWS;
    }
  }

  static double tuples(List<Domain> domains) {
    return domains.stream().mapToDouble(Domain::size).reduce(1, (product, size) -> product * size);
  }

  static double rowCount(List<Domain> domains) {
    double tuples = tuples(domains);
    return domains.stream().mapToDouble(domain -> tuples / domain.size()).sum();
  }

  boolean hasBounds() {
    return hasBounds;
  }

  static boolean isAssignedButFor(int slot, int[] scope, int[] assignment) {
    for (int other = 0; other < scope.length; other++) {
      if (other != slot && assignment[scope[other]] == SearchDomains.NONE) {
        return false;
      }
    }
    return true;
  }

  boolean isViolated(int[] scope, int[] assignment) {
    boolean isAssigned = isAssignedButFor(-1, scope, assignment);
    if (isAssigned && remembers) {
      return Masks.has(violating(0, scope, assignment), assignment[scope[0]]);
    } else if (!isAssigned && !hasBounds) {
      return false;
    }
    load(scope, assignment, -1);
    return model.isViolatedBy(values);
  }

  /** The slot's own position in the assignment does not matter. */
  long violating(int slot, int[] scope, int[] assignment) {
    if (!isAssignedButFor(slot, scope, assignment)) {
      return hasBounds ? evaluate(slot, scope, assignment) : 0;
    } else if (!remembers) {
      return evaluate(slot, scope, assignment);
    }
    int row = 0;
    for (int other = 0; other < scope.length; other++) {
      if (other != slot) {
        row = row * domains[other].size() + assignment[scope[other]];
      }
    }
    if (rows[slot][row] == 0) {
      rows[slot][row] = ~evaluate(slot, scope, assignment);
    }
    return ~rows[slot][row];
  }

  /**
   * For a binary relation: by the other slot's position, the violating positions of this slot. Not
   * to be changed.
   */
  long[] pairs(int slot) {
    if (pairs[slot].length == 0) {
      int[] slots = {0, 1};
      int[] assignment = new int[2];
      pairs[slot] = new long[domains[1 - slot].size()];
      for (int position = 0; position < pairs[slot].length; position++) {
        assignment[1 - slot] = position;
        pairs[slot][position] = violating(slot, slots, assignment);
      }
    }
    return pairs[slot];
  }

  private long evaluate(int slot, int[] scope, int[] assignment) {
    load(scope, assignment, slot);
    long mask = 0;
    for (int position = 0; position < domains[slot].size(); position++) {
      values[modelScope[slot]] = domains[slot].value(position);
      mask |= model.isViolatedBy(values) ? 1L << position : 0;
    }
    return mask;
  }

  private void load(int[] scope, int[] assignment, int skippedSlot) {
    for (int slot = 0; slot < scope.length; slot++) {
      int position = slot == skippedSlot ? SearchDomains.NONE : assignment[scope[slot]];
      values[modelScope[slot]] =
          position == SearchDomains.NONE ? Assignment.MISSING : domains[slot].value(position);
    }
  }
}
