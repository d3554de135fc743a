package dev.acq.grounder.rules;

import java.util.Arrays;

/**
 * The tuples of variables on which an atom is a candidate, as rows that can be looked up by any
 * variable or by all.
 */
final class Matches {
  private final int width;
  private final int[] cells;
  private final int[] candidates;
  private final int[] slots;
  private final RowIndex byCandidate;
  private final RowIndex[] byColumn;

  /** For rows of {@code width} variables each, one after another, and the candidate of each row. */
  Matches(int width, int[] cells, int[] candidates) {
    this.width = width;
    this.cells = cells;
    this.candidates = candidates;
    this.byCandidate = new RowIndex(size(), row -> candidates[row]);
    this.byColumn = new RowIndex[width];
    Arrays.setAll(byColumn, column -> new RowIndex(size(), row -> variable(row, column)));
    this.slots = new int[Integer.highestOneBit(4 * size() + 1)];
    for (int row = 0; row < size(); row++) {
      int hash = 0;
      for (int column = 0; column < width; column++) {
        hash = mix(hash, variable(row, column));
      }
      int slot = slotOf(hash);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = row + 1;
    }
  }

  private static int mix(int hash, int variable) {
    return (hash + variable) * 0x9E3779B1;
  }

  private int slotOf(int hash) {
    return (hash ^ (hash >>> 15)) & (slots.length - 1);
  }

  int size() {
    return candidates.length;
  }

  int variable(int row, int column) {
    return cells[row * width + column];
  }

  int candidate(int row) {
    return candidates[row];
  }

  RowIndex byCandidate() {
    return byCandidate;
  }

  RowIndex byColumn(int column) {
    return byColumn[column];
  }

  /** The row whose column {@code i} is {@code binding[parameters[i]]}, or -1. */
  int find(int[] binding, int[] parameters) {
    int hash = 0;
    for (int parameter : parameters) {
      hash = mix(hash, binding[parameter]);
    }
    for (int slot = slotOf(hash); slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int column = 0;
      while (column < width && variable(slots[slot] - 1, column) == binding[parameters[column]]) {
        column++;
      }
      if (column == width) {
        return slots[slot] - 1;
      }
    }
    return -1;
  }
}
