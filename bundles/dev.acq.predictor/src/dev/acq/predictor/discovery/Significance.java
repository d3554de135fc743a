package dev.acq.predictor.discovery;

/** The statistics by which every kind of rule is judged. Likelihoods are in nats. */
public final class Significance {
  /** Of all the rules of one kind that are tried on random columns, one passes in e^5 tables. */
  private static final double MARGIN = 5;

  /** Below this impurity a target has so few values that a mere tendency can come near a rule. */
  static final double MANY_VALUES = 0.8;

  private Significance() {}

  /**
   * The log-likelihood ratio that one of so many hypotheses must reach. Under chance a ratio
   * reaches k with a probability of at most 1/k.
   */
  public static double needed(double hypotheses) {
    return StrictMath.log(Math.max(1, hypotheses)) + MARGIN;
  }

  /** By how much so many events fit their own rate better than a higher or lower one. */
  static double divergence(double events, double trials, double rate) {
    return term(events, trials * rate) + term(trials - events, trials * (1 - rate));
  }

  private static double term(double seen, double expected) {
    return seen <= 0 ? 0 : seen * StrictMath.log(seen / expected);
  }

  /**
   * What one row adds to the log-likelihood ratio of a rule against chance.
   *
   * @param chance the probability of the row's value without the rule
   */
  static double ofRow(boolean holds, double chance, double errorRate) {
    return StrictMath.log(holds ? (1 - errorRate) / chance + errorRate : errorRate);
  }
}
