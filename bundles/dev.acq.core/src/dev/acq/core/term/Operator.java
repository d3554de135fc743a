package dev.acq.core.term;

import dev.acq.core.Sort;

/**
 * Arithmetic and logic. MIN and MAX take one operand or more; SUM, COUNT, AND, OR and ALL_DIFFERENT
 * any number.
 */
public enum Operator {
  NEGATE("-", Sort.INTEGER),
  ADD("+", Sort.INTEGER),
  SUBTRACT("-", Sort.INTEGER),
  MULTIPLY("*", Sort.INTEGER),
  /** Truncates toward zero. A zero divisor makes the nearest enclosing comparison false. */
  DIV("div", Sort.INTEGER),
  /** The remainder of {@link #DIV}, with the sign of the dividend. */
  MOD("mod", Sort.INTEGER),
  ABS("abs", Sort.INTEGER),
  MIN("min", Sort.INTEGER),
  MAX("max", Sort.INTEGER),
  SUM("sum", Sort.INTEGER),
  /** How many of its conditions hold. */
  COUNT("count", Sort.INTEGER),
  NOT("not", Sort.TRUTH),
  AND("and", Sort.TRUTH),
  OR("or", Sort.TRUTH),
  IMPLIES("->", Sort.TRUTH),
  /** Means {@link Terms#pairwiseUnequal}. */
  ALL_DIFFERENT("alldifferent", Sort.TRUTH);

  private final String sign;
  private final Sort sort;

  Operator(String sign, Sort sort) {
    this.sign = sign;
    this.sort = sort;
  }

  public String sign() {
    return sign;
  }

  /** The sort of the result. */
  public Sort sort() {
    return sort;
  }
}
