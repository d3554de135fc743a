package dev.acq.learner.inference;

import java.util.Arrays;

/** A growing list of ints, for loops in which boxing would dominate. */
final class IntList {
  private static final int[] NONE = {};

  private int[] items = NONE;
  private int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, Math.max(4, 2 * size));
    }
    items[size++] = item;
  }

  int get(int index) {
    return items[index];
  }

  /** Removes an item by putting the last one in its place. */
  void removeAt(int index) {
    items[index] = items[--size];
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void clear() {
    size = 0;
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  static IntList[] several(int count) {
    IntList[] lists = new IntList[count];
    Arrays.setAll(lists, index -> new IntList());
    return lists;
  }
}
