package dev.acq.learner.questions.search;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Relation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One relation on menus: for one slot, which positions violate it, given the positions of the
 * others.
 */
final class Table {
  private static final long[] NO_ROWS = {};

  private final Relation relation;
  private final Domain[] menus;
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
  Table(Relation relation, List<Domain> menus, boolean remembers) {
    this.relation = relation;
    this.menus = menus.toArray(Domain[]::new);
    this.remembers = remembers;
    slots = IntStream.range(0, menus.size()).toArray();
    values = new int[slots.length];
    rows = new long[slots.length][];
    for (int slot : slots) {
      rows[slot] = remembers ? new long[(int) (tuples(menus) / menus.get(slot).size())] : NO_ROWS;
    }
  }

  static double tuples(List<Domain> menus) {
    return menus.stream().mapToDouble(Domain::size).reduce(1, (product, size) -> product * size);
  }

  static double rowCount(List<Domain> menus) {
    double tuples = tuples(menus);
    return menus.stream().mapToDouble(menu -> tuples / menu.size()).sum();
  }

  /**
   * @param at a position for each variable, of which those in the scope but for this slot's are
   *     read
   */
  long violating(int slot, int[] scope, int[] at) {
    if (!remembers) {
      return evaluate(slot, scope, at);
    }
    int row = 0;
    for (int other = 0; other < scope.length; other++) {
      if (other != slot) {
        row = row * menus[other].size() + at[scope[other]];
      }
    }
    if (rows[slot][row] == 0) {
      rows[slot][row] = ~evaluate(slot, scope, at);
    }
    return ~rows[slot][row];
  }

  /**
   * For a binary relation: by the other slot's position, the violating positions of this slot. Not
   * to be changed.
   */
  long[] pairs(int slot) {
    if (pairs[slot].length == 0) {
      int[] at = new int[2];
      pairs[slot] = new long[menus[1 - slot].size()];
      for (int position = 0; position < pairs[slot].length; position++) {
        at[1 - slot] = position;
        pairs[slot][position] = violating(slot, slots, at);
      }
    }
    return pairs[slot];
  }

  private long evaluate(int slot, int[] scope, int[] at) {
    for (int other = 0; other < scope.length; other++) {
      values[other] = other == slot ? 0 : menus[other].value(at[scope[other]]);
    }
    long mask = 0;
    for (int position = 0; position < menus[slot].size(); position++) {
      values[slot] = menus[slot].value(position);
      mask |= relation.holds(values, slots) ? 0 : 1L << position;
    }
    return mask;
  }
}
