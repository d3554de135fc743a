package dev.acq.learner.questions.search;

/**
 * Logarithms for inner loops: quicker than {@link StrictMath}, and unlike {@link Math} the same on
 * every machine.
 */
final class Logs {
  private static final int BITS = 8;
  private static final int REST = 52 - BITS;
  private static final double LOG_OF_TWO = StrictMath.log(2);
  private static final double[] KNOTS = new double[(1 << BITS) + 1];

  static {
    for (int knot = 0; knot < KNOTS.length; knot++) {
      KNOTS[knot] = StrictMath.log1p((double) knot / (1 << BITS));
    }
  }

  private Logs() {}

  /** Within 2e-6, and rising, for a positive normal number. */
  static double of(double number) {
    long bits = Double.doubleToRawLongBits(number);
    int knot = (int) (bits >>> REST) & ((1 << BITS) - 1);
    double fraction = (double) (bits & ((1L << REST) - 1)) / (1L << REST);
    return Math.getExponent(number) * LOG_OF_TWO
        + KNOTS[knot]
        + fraction * (KNOTS[knot + 1] - KNOTS[knot]);
  }

  /** Of one more than a number that is not negative. */
  static double ofOnePlus(double number) {
    return number < 1e-3 ? number : of(1 + number);
  }
}
