package dev.acq.core.constraint;

import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * Finds a constraint's position in a growing list, with one long where a hash map would take an
 * object for each.
 */
public final class ConstraintIndex {
  private final IntFunction<Constraint> list;
  // A hash code in the high half and one more than the position in the low, or zero if free.
  private long[] slots = new long[16];
  private int size;

  /** For a list that gives the constraint at each position that was added. */
  public ConstraintIndex(IntFunction<Constraint> list) {
    this.list = list;
  }

  public OptionalInt find(Constraint constraint) {
    long found = slots[slotOf(constraint, constraint.hashCode())];
    return found == 0 ? OptionalInt.empty() : OptionalInt.of((int) found - 1);
  }

  /**
   * The position of an equal constraint, or else the next position, at which the caller must put
   * this one.
   */
  public int add(Constraint constraint) {
    int hash = constraint.hashCode();
    int slot = slotOf(constraint, hash);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    slots[slot] = (long) hash << Integer.SIZE | ++size;
    if (size > slots.length / 4 * 3) {
      grow();
    }
    return size - 1;
  }

  private int slotOf(Constraint constraint, int hash) {
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0
        && (hashIn(slots[slot]) != hash || !list.apply((int) slots[slot] - 1).equals(constraint))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      int slot = hashIn(entry) & (slots.length - 1);
      while (entry != 0 && slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] |= entry;
    }
  }
}
