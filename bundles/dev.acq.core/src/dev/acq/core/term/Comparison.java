package dev.acq.core.term;

/** The six comparisons. On conditions {@code ==} is equivalence. */
public enum Comparison {
  EQUAL("=="),
  UNEQUAL("!="),
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">=");

  private final String sign;

  Comparison(String sign) {
    this.sign = sign;
  }

  public String sign() {
    return sign;
  }

  public boolean test(long left, long right) {
    return switch (this) {
      case EQUAL -> left == right;
      case UNEQUAL -> left != right;
      case LESS -> left < right;
      case AT_MOST -> left <= right;
      case GREATER -> left > right;
      case AT_LEAST -> left >= right;
    };
  }

  /** Whether it holds for some pair of integers within these bounds. */
  public boolean isPossible(Bounds left, Bounds right) {
    return switch (this) {
      case EQUAL -> left.min() <= right.max() && right.min() <= left.max();
      case UNEQUAL -> !(left.isSingle() && left.equals(right));
      case LESS, AT_MOST -> test(left.min(), right.max());
      case GREATER, AT_LEAST -> test(left.max(), right.min());
    };
  }

  /** The comparison that means the same with its sides swapped. */
  public Comparison mirrored() {
    return switch (this) {
      case EQUAL, UNEQUAL -> this;
      case LESS -> GREATER;
      case AT_MOST -> AT_LEAST;
      case GREATER -> LESS;
      case AT_LEAST -> AT_MOST;
    };
  }

  /** The opposite on numbers. Where a side divides by zero, both are false. */
  public Comparison negated() {
    return switch (this) {
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
      case LESS -> AT_LEAST;
      case AT_MOST -> GREATER;
      case GREATER -> AT_MOST;
      case AT_LEAST -> LESS;
    };
  }

  public boolean needsOrder() {
    return this != EQUAL && this != UNEQUAL;
  }
}
