package dev.acq.learner.inference.proof;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A constant plus multiples of integer unknowns. Its arithmetic throws {@link ArithmeticException}
 * on overflow.
 */
final class Linear {
  private final long constant;
  // With no zeros at the end.
  private final long[] factors;

  private Linear(long constant, long[] factors) {
    int length = factors.length;
    while (length > 0 && factors[length - 1] == 0) {
      length--;
    }
    this.constant = constant;
    this.factors = length == factors.length ? factors : Arrays.copyOf(factors, length);
  }

  static Linear of(long constant) {
    return new Linear(constant, new long[0]);
  }

  static Linear unknown(int index) {
    long[] factors = new long[index + 1];
    factors[index] = 1;
    return new Linear(0, factors);
  }

  long constant() {
    return constant;
  }

  /** One more than the index of its last unknown. */
  int length() {
    return factors.length;
  }

  long factor(int unknown) {
    return unknown < factors.length ? factors[unknown] : 0;
  }

  long at(long[] point) {
    long value = constant;
    for (int i = 0; i < factors.length; i++) {
      value = Math.addExact(value, Math.multiplyExact(factors[i], point[i]));
    }
    return value;
  }

  /** This times {@code own}, plus the other times {@code times}. */
  Linear combine(long own, Linear other, long times) {
    long[] sum = new long[Math.max(length(), other.length())];
    for (int i = 0; i < sum.length; i++) {
      sum[i] =
          Math.addExact(
              Math.multiplyExact(own, factor(i)), Math.multiplyExact(times, other.factor(i)));
    }
    return new Linear(
        Math.addExact(Math.multiplyExact(own, constant), Math.multiplyExact(times, other.constant)),
        sum);
  }

  Linear minus(Linear other) {
    return combine(1, other, -1);
  }

  Linear times(long factor) {
    return combine(factor, this, 0);
  }

  Linear plus(long offset) {
    return new Linear(Math.addExact(constant, offset), factors);
  }

  Linear withoutConstant() {
    return new Linear(0, factors);
  }

  /** A form with coprime factors that is at most zero for the same integers. */
  Linear tightened() {
    long divisor = 0;
    for (long factor : factors) {
      for (long rest = Math.absExact(factor); rest != 0; ) {
        long next = divisor % rest;
        divisor = rest;
        rest = next;
      }
    }
    long common = divisor;
    return common <= 1
        ? this
        : new Linear(
            -Math.floorDiv(Math.negateExact(constant), common),
            Arrays.stream(factors).map(each -> each / common).toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Linear that
        && constant == that.constant
        && Arrays.equals(factors, that.factors);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(factors) + Long.hashCode(constant);
  }
}
