package dev.acq.patterns.bounds;

import dev.acq.core.problem.Side;
import java.util.Arrays;

/** How often each reading occurs. Immutable. */
public final class Histogram {
  private static final int WIDEST_COUNTED = 1 << 10;

  private final int[] values;
  private final int[] counts;
  private final int total;

  private Histogram(int[] values, int[] counts, int total) {
    this.values = values;
    this.counts = counts;
    this.total = total;
  }

  /** It may reorder the readings. */
  static Histogram of(int[] readings, int length) {
    int least = Integer.MAX_VALUE;
    int most = Integer.MIN_VALUE;
    for (int at = 0; at < length; at++) {
      least = Math.min(least, readings[at]);
      most = Math.max(most, readings[at]);
    }
    boolean isNarrow = length > 0 && (long) most - least < WIDEST_COUNTED;
    int[] values = new int[isNarrow ? most - least + 1 : length];
    int[] counts = new int[values.length];
    int size = 0;
    if (isNarrow) {
      for (int at = 0; at < length; at++) {
        counts[readings[at] - least]++;
      }
      for (int offset = 0; offset < counts.length; offset++) {
        if (counts[offset] > 0) {
          values[size] = least + offset;
          counts[size++] = counts[offset];
        }
      }
    } else {
      Arrays.sort(readings, 0, length);
      for (int at = 0; at < length; at++) {
        size += at == 0 || readings[at] != readings[at - 1] ? 1 : 0;
        values[size - 1] = readings[at];
        counts[size - 1]++;
      }
    }
    return new Histogram(Arrays.copyOf(values, size), Arrays.copyOf(counts, size), length);
  }

  public int total() {
    return total;
  }

  /** The number of different readings. */
  public int size() {
    return values.length;
  }

  /** The different readings, counted from 0 at the end that a bound on this side meets. */
  public int value(Side side, int rank) {
    return values[side == Side.AT_MOST ? values.length - 1 - rank : rank];
  }

  public int count(Side side, int rank) {
    return counts[side == Side.AT_MOST ? values.length - 1 - rank : rank];
  }

  /** How many readings break a bound. */
  public int beyond(Side side, long bound) {
    int beyond = 0;
    for (int rank = 0; rank < values.length && side.excess(value(side, rank), bound) > 0; rank++) {
      beyond += count(side, rank);
    }
    return beyond;
  }

  /** For at least one reading. */
  public int median(Side side) {
    int rank = 0;
    for (int passed = count(side, 0); 2 * passed < total; passed += count(side, rank)) {
      rank++;
    }
    return value(side, rank);
  }
}
