package dev.acq.grounder.rules;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Rows sorted by a key that is not negative. Those of one key lie from {@code start(key)} to before
 * {@code start(key + 1)}.
 */
final class RowIndex {
  private final long[] entries;

  RowIndex(int rows, IntUnaryOperator key) {
    entries = new long[rows];
    for (int row = 0; row < rows; row++) {
      entries[row] = (long) key.applyAsInt(row) << Integer.SIZE | row;
    }
    Arrays.sort(entries);
  }

  int start(int key) {
    int found = Arrays.binarySearch(entries, (long) key << Integer.SIZE);
    return found >= 0 ? found : -found - 1;
  }

  int row(int position) {
    return (int) entries[position];
  }
}
