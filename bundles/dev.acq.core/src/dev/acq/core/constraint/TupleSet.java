package dev.acq.core.constraint;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tuples that a relation allows, by number. A bound on one variable allows or forbids one run
 * of them, and then needs no bit for each. Equal sets are equal records.
 *
 * @param bits null if the tuples are all like the first but for one run
 * @param first for such a set, whether it has the first tuple
 * @param from where the run starts
 * @param to where it has ended
 */
record TupleSet(@Nullable BitSet bits, boolean first, int from, int to) {
  static TupleSet of(BitSet allowed, int tuples) {
    boolean first = allowed.get(0);
    int from = next(allowed, !first, 0, tuples);
    int to = next(allowed, first, from, tuples);
    return next(allowed, !first, to, tuples) == tuples
        ? new TupleSet(null, first, from, to)
        : new TupleSet(allowed, false, 0, 0);
  }

  /** For three runs, which may be empty, and whether each is allowed. */
  static TupleSet ofRuns(int tuples, int middle, int last, IntPredicate allowsRun) {
    IntPredicate allows = tuple -> allowsRun.test(tuple < middle ? 0 : tuple < last ? 1 : 2);
    int[] changes =
        IntStream.of(middle, last)
            .distinct()
            .filter(at -> at > 0 && at < tuples && allows.test(at) != allows.test(at - 1))
            .toArray();
    return new TupleSet(
        null,
        allows.test(0),
        changes.length > 0 ? changes[0] : tuples,
        changes.length > 1 ? changes[1] : tuples);
  }

  private static int next(BitSet set, boolean present, int from, int tuples) {
    int found = present ? set.nextSetBit(from) : set.nextClearBit(from);
    return found < 0 ? tuples : Math.min(found, tuples);
  }

  boolean contains(int tuple) {
    return bits == null ? first != (tuple >= from && tuple < to) : bits.get(tuple);
  }

  /** The first tuple from this one on that it lacks, or the number of tuples. */
  int nextAbsent(int tuple, int tuples) {
    if (bits != null) {
      return bits.nextClearBit(tuple);
    }
    if (!contains(tuple)) {
      return tuple;
    }
    return !first ? to : tuple < from ? from : tuples;
  }

  BitSet toBitSet(int tuples) {
    if (bits != null) {
      return (BitSet) bits.clone();
    }
    BitSet set = new BitSet(tuples);
    set.set(0, tuples, first);
    set.flip(from, to);
    return set;
  }
}
