package dev.acq.learner.questions.search;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Relation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One relation on search domains: for one slot, which positions violate it, given the positions of
 * the others.
 */
final class ViolationTable {
  private static final long[] NO_ROWS = {};

  private final Relation relation;
  private final Domain[] domains;
  private final int[] slots;
  private final int[] values;
  private final boolean remembers;

  /**
   * By slot and the other slots' positions, the complement of the answer, so that 0 can mean "not
   * yet known".
   */
  private final long[][] rows;

  private final long[][] pairs = {NO_ROWS, NO_ROWS};

  /**
   * @param remembers whether there is room for {@link #rowCount} rows
   */
  ViolationTable(Relation relation, List<Domain> domains, boolean remembers) {
    this.relation = relation;
    this.domains = domains.toArray(Domain[]::new);
    this.remembers = remembers;
    slots = IntStream.range(0, domains.size()).toArray();
    values = new int[slots.length];
    rows = new long[slots.length][];
    for (int slot : slots) {
      rows[slot] =
          remembers ? new long[(int) (tuples(domains) / domains.get(slot).size())] : NO_ROWS;
    }
  }

  static double tuples(List<Domain> domains) {
    return domains.stream().mapToDouble(Domain::size).reduce(1, (product, size) -> product * size);
  }

  static double rowCount(List<Domain> domains) {
    double tuples = tuples(domains);
    return domains.stream().mapToDouble(menu -> tuples / menu.size()).sum();
  }

  /**
   * @param assignment a position for each variable, of which those in the scope but for this slot's
   *     are read
   */
  long violating(int slot, int[] scope, int[] assignment) {
    if (!remembers) {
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
    for (int other = 0; other < scope.length; other++) {
      values[other] = other == slot ? 0 : domains[other].value(assignment[scope[other]]);
    }
    long mask = 0;
    for (int position = 0; position < domains[slot].size(); position++) {
      values[slot] = domains[slot].value(position);
      mask |= relation.holds(values, slots) ? 0 : 1L << position;
    }
    return mask;
  }
}
