package dev.acq.core;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value from its domain, or {@link #MISSING}, for each variable. Immutable. */
public final class Assignment {
  public static final int MISSING = Integer.MIN_VALUE;

  private final int[] values;

  private Assignment(int[] values) {
    this.values = values;
  }

  public static Assignment of(int... values) {
    return new Assignment(values.clone());
  }

  /** A fresh array in which every variable is missing. */
  public static int[] blank(int variables) {
    int[] values = new int[variables];
    Arrays.fill(values, MISSING);
    return values;
  }

  /** The number of variables, assigned or not. */
  public int size() {
    return values.length;
  }

  public int get(int variable) {
    return values[variable];
  }

  public boolean has(int variable) {
    return values[variable] != MISSING;
  }

  public boolean isComplete() {
    for (int value : values) {
      if (value == MISSING) {
        return false;
      }
    }
    return true;
  }

  /** The variables that have a value. */
  public IntStream assigned() {
    return IntStream.range(0, values.length).filter(this::has);
  }

  public Assignment with(int variable, int value) {
    int[] changed = values.clone();
    changed[variable] = value;
    return new Assignment(changed);
  }

  public int[] toArray() {
    return values.clone();
  }

  /** The array itself, to spare hot loops a copy. It must not be changed. */
  public int[] view() {
    return values;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Assignment that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values).replace(Integer.toString(MISSING), "_");
  }
}
