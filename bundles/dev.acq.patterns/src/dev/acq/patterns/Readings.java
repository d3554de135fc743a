package dev.acq.patterns;

import dev.acq.core.problem.Side;
import java.util.Arrays;

/**
 * A buffer of readings, with room for a measure to work in. Where cells are missing, a reading is
 * the range that it can still reach. For one thread.
 */
public final class Readings {
  private static final int START = 64;
  private static final int COLUMNS = 4;

  private final int[][] columns = new int[COLUMNS][START];
  private final Tally tally = new Tally();
  private int[] lows = new int[START];
  private int[] highs = new int[START];
  private int[] keys = new int[START];
  private int size;

  public void clear() {
    size = 0;
  }

  /** The key tells the readings of one place apart. */
  public void add(int value, int key) {
    add(value, value, key);
  }

  public void add(int low, int high, int key) {
    if (size == keys.length) {
      lows = Arrays.copyOf(lows, 2 * size);
      highs = Arrays.copyOf(highs, 2 * size);
      keys = Arrays.copyOf(keys, 2 * size);
    }
    lows[size] = low;
    highs[size] = high;
    keys[size++] = key;
  }

  public int size() {
    return size;
  }

  /** The value that a bound on this side must allow. */
  public int value(int at, Side side) {
    return side == Side.AT_MOST ? lows[at] : highs[at];
  }

  /** The tightest bound on a side that all readings keep; {@link #none} without readings. */
  public int extreme(Side side) {
    int extreme = none(side);
    for (int at = 0; at < size; at++) {
      extreme = side == Side.AT_MOST ? Math.max(extreme, lows[at]) : Math.min(extreme, highs[at]);
    }
    return extreme;
  }

  /** A bound that is tighter than any other. */
  public static int none(Side side) {
    return -side.sign() * Integer.MAX_VALUE;
  }

  public boolean isExact(int at) {
    return lows[at] == highs[at];
  }

  public int key(int at) {
    return keys[at];
  }

  public void shift(int at, int amount) {
    lows[at] += amount;
    highs[at] += amount;
  }

  /** Drops the readings from this one on. */
  public void truncate(int length) {
    size = length;
  }

  /** Arrays for the terms of a place, each at least so long. */
  public int[][] columns(int length) {
    if (columns[0].length < length) {
      Arrays.setAll(columns, each -> new int[2 * length]);
    }
    return columns;
  }

  public Tally tally() {
    return tally;
  }
}
