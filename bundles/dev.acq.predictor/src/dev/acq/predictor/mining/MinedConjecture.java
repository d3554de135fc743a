package dev.acq.predictor.mining;

/**
 * A conjecture as the search meets it.
 *
 * @param gain the log-likelihood, in nats, by which it beats the best of its generalisations
 * @param merit its rank among the conjectures about its variable; higher is better
 */
record MinedConjecture(
    MinedPremise premise, int conclusion, int support, int hits, double gain, double merit) {
  /** Below this gain a further condition is more likely chance than cause. */
  static final double LEAST_GAIN = 0.5;

  /** How much better {@code hits} of {@code support} fit their own rate than a lower one. */
  static double gain(int hits, int support, double rate) {
    int misses = support - hits;
    double gain = hits * StrictMath.log(hits / (support * rate));
    return misses == 0 ? gain : gain + misses * StrictMath.log(misses / (support * (1 - rate)));
  }

  /** At least {@link #gain}, and much cheaper: it spares most logarithms. */
  static double gainBound(int hits, int support, double rate) {
    double excess = hits - support * rate;
    return excess * excess / (support * rate * (1 - rate));
  }

  boolean isExact() {
    return hits == support;
  }

  boolean deservesWeight() {
    return premise.size() == 1 || gain >= LEAST_GAIN;
  }
}
