package dev.acq.predictor.mining;

import java.util.Arrays;

/**
 * Sets of examples as bare words, since {@link java.util.BitSet} cannot intersect into a buffer.
 */
final class Bits {
  private Bits() {}

  static int words(int size) {
    return (size + 63) >> 6;
  }

  static long[] all(int size) {
    long[] bits = new long[words(size)];
    Arrays.fill(bits, -1L);
    if (size % 64 != 0) {
      bits[bits.length - 1] = (1L << size) - 1;
    }
    return bits;
  }

  static void intersect(long[] left, long[] right, long[] into) {
    for (int word = 0; word < into.length; word++) {
      into[word] = left[word] & right[word];
    }
  }

  static int[] members(long[] bits) {
    int size = 0;
    for (long word : bits) {
      size += Long.bitCount(word);
    }
    int[] members = new int[size];
    for (int word = 0, next = 0; word < bits.length; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        members[next++] = word * 64 + Long.numberOfTrailingZeros(rest);
      }
    }
    return members;
  }
}
