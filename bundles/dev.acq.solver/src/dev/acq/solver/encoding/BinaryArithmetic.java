package dev.acq.solver.encoding;

import dev.acq.core.term.Bounds;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Terms;
import java.util.Arrays;
import java.util.List;

/** Circuits for arithmetic. Each is as wide as its result's bounds need, so that nothing wraps. */
final class BinaryArithmetic {
  private final Gates gates;

  BinaryArithmetic(Gates gates) {
    this.gates = gates;
  }

  /** For NEGATE and ABS. */
  Binary apply(Operator operator, Binary operand) {
    Bounds bounds = Bounds.combine(Terms.apply(operator), List.of(operand.bounds()));
    int negate = operator == Operator.ABS ? operand.isNegative() : Gates.TRUE;
    return new Binary(gates, negatedIf(negate, operand.bits(Binary.widthOf(bounds))), bounds);
  }

  /** A zero divisor counts as one. */
  Binary apply(Operator operator, Binary left, Binary right) {
    Bounds bounds = Bounds.combine(Terms.apply(operator), List.of(left.bounds(), right.bounds()));
    int width = Binary.widthOf(bounds);
    int[] a = left.bits(width);
    int[] b = right.bits(width);
    int[] result =
        switch (operator) {
          case ADD -> add(a, b, Gates.FALSE);
          case SUBTRACT -> subtract(a, b);
          case MULTIPLY -> multiply(a, b);
          case DIV, MOD -> divide(operator, left, right);
          case MIN -> choose(left.isLessThan(right), a, b);
          case MAX -> choose(left.isLessThan(right), b, a);
          default -> throw new IllegalArgumentException(operator + " is not binary arithmetic");
        };
    return new Binary(gates, result, bounds);
  }

  private int[] add(int[] a, int[] b, int carryIn) {
    int[] sum = new int[a.length];
    int carry = carryIn;
    for (int place = 0; place < sum.length; place++) {
      sum[place] = gates.xor(gates.xor(a[place], b[place]), carry);
      carry = place + 1 < sum.length ? gates.majority(a[place], b[place], carry) : Gates.FALSE;
    }
    return sum;
  }

  private int[] subtract(int[] a, int[] b) {
    return add(a, Gates.negated(b), Gates.TRUE);
  }

  private int[] negatedIf(int condition, int[] bits) {
    return add(
        Arrays.stream(bits).map(bit -> gates.xor(condition, bit)).toArray(),
        zero(bits.length),
        condition);
  }

  private int[] multiply(int[] a, int[] b) {
    int[] product = zero(a.length);
    for (int shift = 0; shift < a.length; shift++) {
      int[] row = zero(a.length);
      for (int place = shift; place < a.length; place++) {
        row[place] = gates.and(a[place - shift], b[shift]);
      }
      product = add(product, row, Gates.FALSE);
    }
    return product;
  }

  /** Long division of the magnitudes, which truncates toward zero. */
  private int[] divide(Operator operator, Binary left, Binary right) {
    Binary dividend = apply(Operator.ABS, left);
    Binary magnitude = apply(Operator.ABS, right);
    // A spare bit holds the doubled remainder.
    int[] divisor = magnitude.bits(magnitude.width() + 2);
    divisor[0] = gates.or(divisor[0], right.is(0));
    int[] quotient = dividend.bits(dividend.width());
    int[] remainder = zero(divisor.length);
    for (int place = quotient.length - 2; place >= 0; place--) {
      System.arraycopy(remainder, 0, remainder, 1, remainder.length - 2);
      remainder[0] = quotient[place];
      int[] reduced = subtract(remainder, divisor);
      quotient[place] = -reduced[reduced.length - 1];
      remainder = choose(quotient[place], reduced, remainder);
      remainder[remainder.length - 1] = Gates.FALSE;
    }
    return operator == Operator.MOD
        ? negatedIf(left.isNegative(), remainder)
        : negatedIf(gates.xor(left.isNegative(), right.isNegative()), quotient);
  }

  private int[] choose(int condition, int[] then, int[] otherwise) {
    int[] chosen = new int[then.length];
    Arrays.setAll(chosen, place -> gates.choose(condition, then[place], otherwise[place]));
    return chosen;
  }

  private static int[] zero(int width) {
    int[] zero = new int[width];
    Arrays.fill(zero, Gates.FALSE);
    return zero;
  }
}
