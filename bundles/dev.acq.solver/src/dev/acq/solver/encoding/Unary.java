package dev.acq.solver.encoding;

import dev.acq.core.term.Bounds;
import dev.acq.solver.sat.SatResult;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An integer with a literal for "at least" each of its values, and on demand one for "exactly". */
final class Unary implements Quantity {
  private final Gates gates;
  private final long[] values;
  // One longer than the values; it starts with TRUE and ends with FALSE.
  private final int[] atLeast;
  private final int[] exactly;
  private @Nullable Binary binary;

  private Unary(Gates gates, long[] values, int[] atLeast, int[] exactly) {
    this.gates = gates;
    this.values = values;
    this.atLeast = atLeast;
    this.exactly = exactly;
  }

  /** A new unknown over these ascending values. */
  static Unary over(Gates gates, long... values) {
    int[] atLeast = new int[values.length + 1];
    atLeast[0] = Gates.TRUE;
    atLeast[values.length] = Gates.FALSE;
    for (int i = 1; i < values.length; i++) {
      atLeast[i] = gates.fresh();
      gates.clause(-atLeast[i], atLeast[i - 1]);
    }
    return new Unary(gates, values, atLeast, new int[values.length]);
  }

  /** One where the literal holds, else zero. */
  static Unary indicator(Gates gates, int literal) {
    return new Unary(
        gates, new long[] {0, 1}, new int[] {Gates.TRUE, literal, Gates.FALSE}, new int[2]);
  }

  /** The same literals, standing for other ascending values. */
  Unary renumbered(long[] others) {
    return new Unary(gates, others, atLeast, exactly);
  }

  Unary negated() {
    int size = values.length;
    long[] opposite = new long[size];
    int[] atMost = new int[size + 1];
    Arrays.setAll(opposite, i -> -values[size - 1 - i]);
    Arrays.setAll(atMost, i -> -atLeast[size - i]);
    return new Unary(
        gates,
        opposite,
        atMost,
        IntStream.range(0, size).map(i -> exactly[size - 1 - i]).toArray());
  }

  int size() {
    return values.length;
  }

  long value(int position) {
    return values[position];
  }

  int isAt(int position) {
    if (exactly[position] == 0) {
      exactly[position] = gates.and(atLeast[position], -atLeast[position + 1]);
    }
    return exactly[position];
  }

  int isAtLeast(long value) {
    int position = Arrays.binarySearch(values, value);
    return atLeast[position < 0 ? -position - 1 : position];
  }

  @Override
  public int is(long value) {
    int position = Arrays.binarySearch(values, value);
    return position < 0 ? Gates.FALSE : isAt(position);
  }

  @Override
  public Bounds bounds() {
    return new Bounds(values[0], values[values.length - 1]);
  }

  @Override
  public void spell(long value, IntConsumer literals) {
    literals.accept(is(value));
  }

  @Override
  public long valueIn(SatResult.Satisfiable model) {
    int position = 0;
    while (model.holds(atLeast[position + 1])) {
      position++;
    }
    return values[position];
  }

  @Override
  public Binary inBinary() {
    if (binary == null) {
      int[] bits = new int[Binary.widthOf(bounds())];
      Arrays.setAll(bits, this::bit);
      binary = new Binary(gates, bits, bounds());
    }
    return binary;
  }

  private int bit(int place) {
    int[] set =
        IntStream.range(0, size())
            .filter(i -> (values[i] >> place & 1) == 1)
            .map(this::isAt)
            .toArray();
    return set.length == size() ? Gates.TRUE : gates.or(set);
  }
}
