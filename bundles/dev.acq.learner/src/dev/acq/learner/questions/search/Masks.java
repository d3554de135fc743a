package dev.acq.learner.questions.search;

import java.util.Random;

/** Sets of positions in a search domain. */
final class Masks {
  private Masks() {}

  static boolean has(long mask, int position) {
    return position != SearchDomains.NONE && (mask >>> position & 1) != 0;
  }

  /** For a mask that is not empty. */
  static boolean isSingle(long mask) {
    return (mask & (mask - 1)) == 0;
  }

  static int first(long mask) {
    return Long.numberOfTrailingZeros(mask);
  }

  /** For a mask that is not empty. */
  static int any(long mask, Random random) {
    long rest = mask;
    for (int skipped = random.nextInt(Long.bitCount(mask)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return first(rest);
  }
}
