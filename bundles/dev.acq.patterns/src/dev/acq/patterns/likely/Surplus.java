package dev.acq.patterns.likely;

import dev.acq.core.ArrayShape;

/**
 * Tells which values of an array have become commoner than at the start of a walk. For one thread.
 */
final class Surplus {
  /** It counts again after being asked once for so many cells. */
  private static final int CELLS_PER_QUESTION = 16;

  private final ArrayShape shape;
  private final int[] atStart;
  private int[] now;
  private int asked;

  Surplus(ArrayShape shape, int[] start) {
    this.shape = shape;
    this.atStart = counts(start);
    this.now = atStart;
  }

  /** Whether it exceeds its count at the start by more than chance would. */
  boolean has(int value, int[] values) {
    if (++asked * CELLS_PER_QUESTION >= shape.size()) {
      now = counts(values);
      asked = 0;
    }
    int position = shape.domain().indexOf(value);
    return now[position] > atStart[position] + Math.sqrt(atStart[position]);
  }

  private int[] counts(int[] values) {
    int[] counts = new int[shape.domain().size()];
    for (int cell = shape.first(), end = cell + shape.size(); cell < end; cell++) {
      counts[shape.domain().indexOf(values[cell])]++;
    }
    return counts;
  }
}
