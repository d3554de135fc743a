package dev.acq.patterns.listed;

import dev.acq.core.constraint.Constraint;
import java.util.List;
import java.util.Optional;

/** A set of positions in a list of rows, which can be counted with others unchanged. Immutable. */
final class Rows {
  private final long[] words;
  private final int size;

  private Rows(long[] words) {
    this.words = words;
    int sum = 0;
    for (long word : words) {
      sum += Long.bitCount(word);
    }
    this.size = sum;
  }

  static Rows none(List<int[]> rows) {
    return new Rows(words(rows));
  }

  private static long[] words(List<int[]> rows) {
    return new long[(rows.size() + Long.SIZE - 1) / Long.SIZE];
  }

  static Rows violating(Constraint constraint, List<int[]> rows) {
    return violating(constraint, rows, rows.size()).orElseThrow();
  }

  /** Empty as soon as there are more than {@code most}. */
  static Optional<Rows> violating(Constraint constraint, List<int[]> rows, int most) {
    long[] words = words(rows);
    for (int row = 0, found = 0; row < rows.size(); row++) {
      if (constraint.isViolatedBy(rows.get(row))) {
        if (++found > most) {
          return Optional.empty();
        }
        words[row / Long.SIZE] |= 1L << row;
      }
    }
    return Optional.of(new Rows(words));
  }

  int size() {
    return size;
  }

  boolean has(int row) {
    return (words[row / Long.SIZE] & (1L << row)) != 0;
  }

  Rows or(Rows other) {
    long[] union = words.clone();
    for (int at = 0; at < union.length; at++) {
      union[at] |= other.words[at];
    }
    return new Rows(union);
  }

  int countOutside(Rows left) {
    return countSharedOutside(this, left);
  }

  int countSharedOutside(Rows other, Rows left) {
    int sum = 0;
    for (int at = 0; at < words.length; at++) {
      sum += Long.bitCount(words[at] & other.words[at] & ~left.words[at]);
    }
    return sum;
  }
}
