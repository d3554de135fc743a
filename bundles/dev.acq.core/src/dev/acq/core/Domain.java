package dev.acq.core;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Distinct values of one sort, in the order written. Also serves as an index set and as the set
 * after {@code in}.
 */
public final class Domain {
  /** No value is larger than this either way. */
  public static final int LIMIT = 1_000_000_000;

  public static final Domain TRUTH = of(Sort.TRUTH, 0, 1);

  private final Sort sort;
  private final Unit unit;
  private final boolean ordered;
  private final int size;
  private final int min;
  private final int max;
  private final int hash;
  // Null where the values count up from min, so that a wide range costs nothing.
  private final int @Nullable [] values;
  private final Map<Integer, Integer> positions = new HashMap<>();

  private final @Nullable Domain landmarks;

  private Domain(Sort sort, boolean ordered, int min, int max, int @Nullable [] values) {
    this(sort, Unit.INTEGER, ordered, min, max, values, null);
  }

  private Domain(
      Sort sort,
      Unit unit,
      boolean ordered,
      int min,
      int max,
      int @Nullable [] values,
      @Nullable Domain landmarks) {
    this.sort = sort;
    this.unit = unit;
    this.landmarks = landmarks;
    this.ordered = ordered;
    this.min = min;
    this.max = max;
    this.values = values;
    this.size = values == null ? Math.toIntExact((long) max - min + 1) : values.length;
    for (int i = 0; values != null && i < values.length; i++) {
      positions.put(values[i], i);
    }
    this.hash = ((sort.ordinal() * 31 + min) * 31 + max) * 31 + Arrays.hashCode(values);
  }

  /** The integers from {@code low} to {@code high}; empty if {@code high < low}. */
  public static Domain range(int low, int high) {
    return high < low ? of(Sort.INTEGER) : new Domain(Sort.INTEGER, true, low, high, null);
  }

  /** Repeated values count once. Symbols are ordered as given. */
  public static Domain of(Sort sort, int... values) {
    return listed(sort, true, values);
  }

  /** Symbols seen in a table, whose order means nothing. */
  public static Domain unorderedSymbols(int... ids) {
    return listed(Sort.SYMBOL, false, ids);
  }

  private static Domain listed(Sort sort, boolean ordered, int[] listed) {
    int[] values = Arrays.stream(listed).distinct().toArray();
    int min = values.length == 0 ? 0 : values[0];
    int max = min + (values.length == 0 ? -1 : 0);
    boolean countsUp = true;
    for (int i = 1; i < values.length; i++) {
      countsUp &= values[i] == values[i - 1] + 1L;
      min = Math.min(min, values[i]);
      max = Math.max(max, values[i]);
    }
    return new Domain(sort, ordered, min, max, countsUp ? null : values);
  }

  /** The same ints as counts of a unit. */
  public Domain in(Unit other) {
    return other.equals(unit)
        ? this
        : new Domain(sort, other, ordered, min, max, values, landmarks);
  }

  /** Other values of this sort and unit. */
  public Domain with(int... others) {
    return of(sort, others).in(unit);
  }

  /** This domain, of which {@link #landmarks} are only these. */
  public Domain withLandmarks(int... some) {
    return new Domain(sort, unit, ordered, min, max, values, with(some));
  }

  /**
   * What {@code values(x)} lists: all values, unless a great many came with cases and would only
   * swell the library.
   */
  public Domain landmarks() {
    return landmarks == null ? this : landmarks;
  }

  /** {@link Unit#INTEGER} for all but decimals, dates and times. */
  public Unit unit() {
    return unit;
  }

  public Sort sort() {
    return sort;
  }

  /**
   * Whether the order of the values has a meaning. Integers compare by value, symbols by position.
   */
  public boolean isOrdered() {
    return ordered;
  }

  public int size() {
    return size;
  }

  /** The least int among the values; for symbols that is an id, not the first symbol. */
  public int min() {
    return min;
  }

  public int max() {
    return max;
  }

  public int value(int position) {
    return values == null ? min + position : values[position];
  }

  /** The position of a value, or -1. */
  public int indexOf(int value) {
    if (value < min || value > max) {
      return -1;
    }
    if (values == null) {
      return value - min;
    }
    if (size > 8) {
      return positions.getOrDefault(value, -1);
    }
    int position = size - 1;
    while (position >= 0 && values[position] != value) {
      position--;
    }
    return position;
  }

  public boolean contains(int value) {
    return indexOf(value) >= 0;
  }

  /** Whether every int from {@link #min} to {@link #max} is a value. */
  public boolean isInterval() {
    return size == (long) max - min + 1;
  }

  public IntStream values() {
    return IntStream.range(0, size).map(this::value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Domain that
            && sort == that.sort
            && unit.equals(that.unit)
            && Objects.equals(landmarks, that.landmarks)
            && ordered == that.ordered
            && min == that.min
            && max == that.max
            && Arrays.equals(values, that.values));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return sort + (values == null ? " " + min + ".." + max : Arrays.toString(values));
  }
}
