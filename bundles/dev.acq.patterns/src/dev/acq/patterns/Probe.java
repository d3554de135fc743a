package dev.acq.patterns;

import dev.acq.core.term.Bounds;

/** Reads a {@link Statistic} in one instance. Thread-safe. */
public interface Probe {
  int places();

  /** Adds the readings of one place. Values may be missing. */
  void read(int place, int[] values, Readings into);

  /** No reading can lie outside these. */
  Bounds possible();

  /**
   * A cap, where there is one, on how many breaches the plan's own runs would make in any order.
   */
  default double breachesByChance(int[] values) {
    return Double.POSITIVE_INFINITY;
  }

  /** The variables on which the readings of a place depend. */
  int[] variables(int place);

  /** About how many cells or operations it takes to read a place. */
  default long work(int place) {
    return variables(place).length + 1L;
  }

  /** The variables that make up the reading with this key. */
  default int[] variables(int place, int key, int[] values) {
    return variables(place);
  }

  /** Who or when a reading is of; empty if the statistic has one place. */
  default String label(int place, int key, int[] values) {
    return "";
  }

  /** A reading in words: {@code N occurs 4 times}. */
  String finding(int place, int key, int reading, int[] values);

  /** Replaces the readings with those of all places. */
  default void readAll(int[] values, Readings into) {
    into.clear();
    for (int place = 0, places = places(); place < places; place++) {
      read(place, values, into);
    }
  }
}
