package dev.acq.predictor.weights;

import java.util.Arrays;

/**
 * How far the confidence in a likeliest class was from its accuracy on held-out examples, at each
 * height. One factor on the votes cannot mend that: the many clear cases pull it up, and the
 * doubtful ones then come out too sure.
 */
final class Reliability {
  /** The gap is measured at these confidences, and interpolated between them. */
  private static final double[] KNOTS = {0, 0.35, 0.55, 0.7, 0.85, 0.95, 1};

  /** So many answers without a gap are assumed at each knot, so that a few do not move it far. */
  private static final double PRIOR_ANSWERS = 15;

  /** The same answers chose the factor and the penalty, and so flatter them by about this much. */
  private static final double OPTIMISM = 0.02;

  private static final double LEAST_POWER = 0.05;
  private static final double MOST_POWER = 2;
  private static final int HALVINGS = 14;

  private final double[] gaps = new double[KNOTS.length];
  private final double[] answers = new double[KNOTS.length];

  /** Notes one held-out answer. */
  void add(double[] probabilities, int actual) {
    double confidence = Arrays.stream(probabilities).max().orElseThrow();
    double gap = (probabilities[actual] == confidence ? 1 : 0) - confidence;
    for (int knot = 1; knot < KNOTS.length - 1; knot++) {
      double weight = nearness(knot, confidence);
      gaps[knot] += weight * gap;
      answers[knot] += weight;
    }
  }

  private static double nearness(int knot, double confidence) {
    double neighbour = KNOTS[confidence < KNOTS[knot] ? knot - 1 : knot + 1];
    return Math.max(0, (neighbour - confidence) / (neighbour - KNOTS[knot]));
  }

  /** The power to raise the probabilities to, so that the greatest is as high as it deserves. */
  double power(double[] probabilities) {
    double confidence = Arrays.stream(probabilities).max().orElse(1);
    double deserved = confidence;
    for (int knot = 1; knot < KNOTS.length - 1; knot++) {
      deserved +=
          nearness(knot, confidence)
              * (gaps[knot] - OPTIMISM * answers[knot])
              / (answers[knot] + PRIOR_ANSWERS);
    }
    if (deserved == confidence) {
      return 1;
    }
    double low = LEAST_POWER;
    double high = MOST_POWER;
    for (int i = 0; i < HALVINGS; i++) {
      double power = (low + high) / 2;
      double total =
          Arrays.stream(probabilities).map(each -> StrictMath.pow(each / confidence, power)).sum();
      if (1 / total < deserved) {
        low = power;
      } else {
        high = power;
      }
    }
    return (low + high) / 2;
  }
}
