package dev.acq.solver.encoding;

import dev.acq.core.term.Bounds;
import dev.acq.solver.sat.SatResult;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** An integer in two's complement, lowest bit first. */
final class Binary implements Quantity {
  private final Gates gates;
  private final int[] bits;
  private final Bounds bounds;

  /**
   * The bits must spell a value within the bounds in every model; those that are then redundant are
   * dropped.
   */
  Binary(Gates gates, int[] bits, Bounds bounds) {
    this.gates = gates;
    this.bounds = bounds;
    this.bits = resized(bits, widthOf(bounds));
    if (bounds.min() >= 0) {
      this.bits[this.bits.length - 1] = Gates.FALSE;
    }
  }

  /** A new unknown within these bounds. */
  static Binary over(Gates gates, Bounds bounds) {
    int[] bits = new int[widthOf(bounds)];
    Arrays.setAll(
        bits, place -> place == bits.length - 1 && bounds.min() >= 0 ? Gates.FALSE : gates.fresh());
    Binary unknown = new Binary(gates, bits, bounds);
    gates.clause(-unknown.isLessThan(Unary.over(gates, bounds.min()).inBinary()));
    gates.clause(-Unary.over(gates, bounds.max()).inBinary().isLessThan(unknown));
    return unknown;
  }

  static int widthOf(Bounds bounds) {
    long magnitude = Math.max(Math.max(bounds.max(), ~bounds.min()), 0);
    return Long.SIZE - Long.numberOfLeadingZeros(magnitude) + 1;
  }

  private static int[] resized(int[] bits, int width) {
    int[] resized = Arrays.copyOf(bits, width);
    Arrays.fill(resized, Math.min(bits.length, width), width, bits[bits.length - 1]);
    return resized;
  }

  int width() {
    return bits.length;
  }

  /** Its bits, cut or extended by the sign. */
  int[] bits(int width) {
    return resized(bits, width);
  }

  int isNegative() {
    return bits[bits.length - 1];
  }

  int isLessThan(Binary other) {
    int width = Math.max(width(), other.width());
    int[] own = bits(width);
    int[] others = other.bits(width);
    int less = Gates.FALSE;
    for (int place = 0; place < width - 1; place++) {
      less = gates.majority(-own[place], others[place], less);
    }
    return gates.majority(own[width - 1], -others[width - 1], less);
  }

  int isEqualTo(Binary other) {
    int width = Math.max(width(), other.width());
    int[] same = bits(width);
    int[] others = other.bits(width);
    Arrays.setAll(same, place -> -gates.xor(same[place], others[place]));
    return gates.and(same);
  }

  @Override
  public int is(long value) {
    return isEqualTo(Unary.over(gates, value).inBinary());
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  @Override
  public void spell(long value, IntConsumer literals) {
    for (int place = bits.length - 1; place >= 0; place--) {
      literals.accept((value >> place & 1) == 1 ? bits[place] : -bits[place]);
    }
  }

  @Override
  public long valueIn(SatResult.Satisfiable model) {
    long value = model.holds(isNegative()) ? -1 : 0;
    for (int place = bits.length - 1; place >= 0; place--) {
      value = value * 2 + (model.holds(bits[place]) ? 1 : 0);
    }
    return value;
  }

  @Override
  public Binary inBinary() {
    return this;
  }
}
