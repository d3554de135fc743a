package dev.acq.core.problem;

import dev.acq.core.term.Comparison;

/** Whether a bound is an upper or a lower one. */
public enum Side {
  AT_MOST(1, Comparison.AT_MOST, "at most"),
  AT_LEAST(-1, Comparison.AT_LEAST, "at least");

  private final int sign;
  private final Comparison comparison;
  private final String words;

  Side(int sign, Comparison comparison, String words) {
    this.sign = sign;
    this.comparison = comparison;
    this.words = words;
  }

  /** The step by which a bound gets looser. */
  public int sign() {
    return sign;
  }

  /** How a quantity compares with the bound that it keeps. */
  public Comparison comparison() {
    return comparison;
  }

  public String words() {
    return words;
  }

  public Side opposite() {
    return this == AT_MOST ? AT_LEAST : AT_MOST;
  }

  /** How far a value lies beyond a bound; zero or less if it keeps it. */
  public long excess(long value, long bound) {
    return sign * (value - bound);
  }
}
