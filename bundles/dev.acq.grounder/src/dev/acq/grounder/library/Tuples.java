package dev.acq.grounder.library;

import java.util.function.Consumer;

/**
 * Enumerates tuples of distinct items. A visitor gets the same array each time, and must not keep
 * or change it.
 */
public final class Tuples {
  private Tuples() {}

  /** The number of ordered tuples. */
  public static double count(int items, int length) {
    double count = length > items ? 0 : 1;
    for (int i = 0; i < Math.min(length, items); i++) {
      count *= items - i;
    }
    return count;
  }

  /** Each tuple that keeps the items' order. */
  public static void combinations(int[] items, int length, Consumer<int[]> visitor) {
    combine(items, 0, new int[length], 0, visitor);
  }

  private static void combine(
      int[] items, int from, int[] tuple, int filled, Consumer<int[]> visitor) {
    if (filled == tuple.length) {
      visitor.accept(tuple);
      return;
    }
    for (int i = from; i <= items.length - (tuple.length - filled); i++) {
      tuple[filled] = items[i];
      combine(items, i + 1, tuple, filled + 1, visitor);
    }
  }

  /** Each tuple in any order, starting with that of the items. */
  public static void permutations(int[] items, int length, Consumer<int[]> visitor) {
    permute(items, new boolean[items.length], new int[length], 0, visitor);
  }

  private static void permute(
      int[] items, boolean[] used, int[] tuple, int filled, Consumer<int[]> visitor) {
    if (filled == tuple.length) {
      visitor.accept(tuple);
      return;
    }
    for (int i = 0; i < items.length; i++) {
      if (!used[i]) {
        used[i] = true;
        tuple[filled] = items[i];
        permute(items, used, tuple, filled + 1, visitor);
        used[i] = false;
      }
    }
  }
}
