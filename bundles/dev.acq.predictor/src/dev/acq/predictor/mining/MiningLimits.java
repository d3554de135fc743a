package dev.acq.predictor.mining;

/**
 * The budget for the conjectures about one variable. It counts work, so that every machine finds
 * the same.
 */
public final class MiningLimits {
  /** Premises tried of each length above one. */
  public static final int PREMISES = 40_000;

  /**
   * Premises of one length times conclusions, which lowers {@link #PREMISES} for a variable with
   * many values.
   */
  public static final int IMPLICATIONS = 2_000_000;

  /** The conditions that are combined into longer premises: those that tell most alone. */
  public static final int COMBINED_CONDITIONS = 400;

  /**
   * A variable's values, the most frequent first, that get a condition of their own in premises.
   */
  public static final int NAMED_VALUES = 1_000;

  /** The same in conclusions, where each value costs far more. */
  public static final int CONCLUDED_VALUES = 256;

  /**
   * Named values times examples, which lowers {@link #NAMED_VALUES} in a long table, but not below
   * 64.
   */
  public static final int BITS_PER_VARIABLE = 20_000_000;

  /**
   * As {@link #NAMED_VALUES}, on an ordered domain, where bounds reach the others. Among many
   * numbers, one must also have this part of the examples.
   */
  public static final int NAMED_ORDERED_VALUES = 64;

  /** A variable with more values than this gets no {@code !=}. */
  public static final int NEGATED_VALUES = 20;

  /** Sets of several values of one variable. */
  public static final int VALUE_SETS = 256;

  /** An ordered variable with more values than this is bounded only at some of them. */
  public static final int BOUNDED_VALUES = 16;

  /** The conjectures from which those to be weighed are chosen. */
  public static final int SHORTLIST = 20_000;

  /** The conjectures that get a weight. */
  public static final int WEIGHTED = 2_000;

  /** The exact conjectures that are kept for the exact program, besides those with a weight. */
  public static final int EXACT = 1_000;

  /** With more variables to conclude about than this, each gets less of the budget. */
  private static final double FULLY_SERVED = 30;

  private static final double LEAST_EFFORT = 0.1;

  private MiningLimits() {}

  /**
   * The share, up to 1, that a variable gets of the premises, voters and steps of fitting. One with
   * very many values gets the least, since long premises seldom pin one of them down.
   */
  static double effort(Column column, int subjects) {
    double part = FULLY_SERVED / Math.max(FULLY_SERVED, subjects);
    return column.isWide() || column.size() > NAMED_ORDERED_VALUES
        ? LEAST_EFFORT
        : Math.max(LEAST_EFFORT, part * part);
  }
}
