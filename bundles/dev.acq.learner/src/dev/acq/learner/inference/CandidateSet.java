package dev.acq.learner.inference;

import java.util.AbstractCollection;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of candidates, by ascending id. It is a list or a bit set, whichever is smaller:
 * a clause may hold one candidate of a million, or half of them.
 */
public final class CandidateSet {
  private final int[] listed;
  private final @Nullable BitSet bits;
  private final int size;

  private CandidateSet(int[] ascending) {
    size = ascending.length;
    boolean dense = size > 0 && isDense(size, ascending[size - 1]);
    listed = dense ? new int[0] : ascending;
    bits = dense ? bitSetOf(ascending) : null;
  }

  private CandidateSet(BitSet ids) {
    size = ids.cardinality();
    boolean dense = isDense(size, ids.length() - 1);
    listed = dense ? new int[0] : ids.stream().toArray();
    bits = dense ? BitSet.valueOf(ids.toLongArray()) : null;
  }

  private static boolean isDense(int size, int last) {
    return size > Long.SIZE && size > last / Integer.SIZE;
  }

  public static CandidateSet of(BitSet ids) {
    return new CandidateSet(ids);
  }

  public static CandidateSet of(int... ids) {
    return new CandidateSet(IntStream.of(ids).sorted().distinct().toArray());
  }

  private static BitSet bitSetOf(int[] ids) {
    BitSet set = new BitSet(ids.length == 0 ? 0 : ids[ids.length - 1] + 1);
    for (int id : ids) {
      set.set(id);
    }
    return set;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** The least id; the set must not be empty. */
  public int first() {
    return bits == null ? listed[0] : bits.nextSetBit(0);
  }

  public boolean contains(int id) {
    return bits == null ? Arrays.binarySearch(listed, id) >= 0 : bits.get(id);
  }

  /** The least id that passes the test, or -1. */
  public int find(IntPredicate test) {
    if (bits != null) {
      int id = bits.nextSetBit(0);
      while (id >= 0 && !test.test(id)) {
        id = bits.nextSetBit(id + 1);
      }
      return id;
    }
    for (int id : listed) {
      if (test.test(id)) {
        return id;
      }
    }
    return -1;
  }

  public boolean intersects(BitSet others) {
    return bits == null ? find(others::get) >= 0 : bits.intersects(others);
  }

  /** Whether all its candidates are among the others. */
  public boolean isWithin(BitSet others) {
    return find(id -> !others.get(id)) < 0;
  }

  /** Those of its candidates that are among the others. */
  public CandidateSet within(BitSet others) {
    return isWithin(others) ? this : new CandidateSet(stream().filter(others::get).toArray());
  }

  /** Sets its candidates' bits. */
  public void addTo(BitSet others) {
    if (bits != null) {
      others.or(bits);
    }
    for (int id : listed) {
      others.set(id);
    }
  }

  public IntStream stream() {
    return bits == null ? Arrays.stream(listed) : bits.stream();
  }

  /** What its ids stand for, without a copy. */
  <T> Collection<T> view(IntFunction<T> meaning) {
    return new AbstractCollection<>() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public Iterator<T> iterator() {
        return new Iterator<>() {
          private int seen;
          private int id = -1;

          @Override
          public boolean hasNext() {
            return seen < size;
          }

          @Override
          public T next() {
            id = bits == null ? listed[seen] : bits.nextSetBit(id + 1);
            seen++;
            return meaning.apply(id);
          }
        };
      }
    };
  }

  public int[] toArray() {
    return bits == null ? listed.clone() : bits.stream().toArray();
  }

  public BitSet toBitSet() {
    return bits == null ? bitSetOf(listed) : (BitSet) bits.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CandidateSet that
        && Arrays.equals(listed, that.listed)
        && (bits == null ? that.bits == null : bits.equals(that.bits));
  }

  @Override
  public int hashCode() {
    return bits == null ? Arrays.hashCode(listed) : bits.hashCode();
  }

  @Override
  public String toString() {
    return toBitSet().toString();
  }

  /** Collects ids in ascending order. */
  public static final class Builder {
    private final IntList ids = new IntList();
    // Takes over once the list would be the larger.
    private @Nullable BitSet bits;

    public void add(int id) {
      if (bits != null) {
        bits.set(id);
        return;
      }
      ids.add(id);
      if (isDense(ids.size(), id)) {
        bits = bitSetOf(ids.toArray());
      }
    }

    public CandidateSet build() {
      return bits == null ? new CandidateSet(ids.toArray()) : new CandidateSet(bits);
    }
  }
}
