package dev.acq.predictor.mining;

import dev.acq.predictor.conjectures.Condition;

/** Tells which of some examples meet the conditions on one column, from one sort by its values. */
final class Covers {
  private final Column column;

  /** Positions among the examples, by ascending code. */
  private final int[] sorted;

  /** Where each code starts in that order, and then where the last one ends. */
  private final int[] starts;

  private final long[] known;
  // Bounds are asked for in ascending order, so each extends the examples below the last.
  private long[] below;
  private int belowCode;

  Covers(Column column, int[] rows) {
    this.column = column;
    int[] next = column.count(rows);
    starts = new int[next.length + 1];
    for (int code = 0; code < next.length; code++) {
      starts[code + 1] = starts[code] + next[code];
      next[code] = starts[code];
    }
    sorted = new int[starts[next.length]];
    for (int position = 0; position < rows.length; position++) {
      if (column.code(rows[position]) != Column.NONE) {
        sorted[next[column.code(rows[position])]++] = position;
      }
    }
    below = new long[Bits.words(rows.length)];
    known = add(below.clone(), 0, next.length);
  }

  /** The positions of the examples that have a value, by ascending value. Not to be changed. */
  int[] sorted() {
    return sorted;
  }

  /** A fresh set of positions, for a condition that names only values of the column. */
  long[] meeting(Condition condition) {
    int code = column.codeOf(condition.values().get(0));
    return switch (condition.kind()) {
      case AMONG -> named(condition);
      case OTHER_THAN -> others(named(condition));
      case AT_MOST -> below(code + 1);
      case AT_LEAST -> others(below(code));
    };
  }

  private long[] named(Condition condition) {
    long[] bits = new long[known.length];
    condition.values().stream().map(column::codeOf).forEach(code -> add(bits, code, code + 1));
    return bits;
  }

  private long[] below(int code) {
    if (code < belowCode) {
      below = new long[known.length];
      belowCode = 0;
    }
    add(below, belowCode, code);
    belowCode = code;
    return below.clone();
  }

  private long[] others(long[] bits) {
    for (int word = 0; word < bits.length; word++) {
      bits[word] = known[word] & ~bits[word];
    }
    return bits;
  }

  private long[] add(long[] bits, int fromCode, int toCode) {
    for (int i = starts[fromCode]; i < starts[toCode]; i++) {
      bits[sorted[i] >> 6] |= 1L << sorted[i];
    }
    return bits;
  }
}
