package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import java.util.Arrays;
import java.util.List;

/**
 * What held-out examples showed about a variable's conjectures.
 *
 * @param caution how hard to penalise weights
 * @param scales by what to multiply the votes, for cases with ever more values missing
 */
record Calibration(double caution, List<Scale> scales) {
  /** For too few examples to hold any out. */
  static final Calibration NEUTRAL = new Calibration(1, List.of(new Scale(0, 1)));

  /** Keeps odds above zero, since the hard constraints may leave only unlikely values. */
  private static final double LEAST_EXPONENT = -500;

  /** The factor that suits a case with so many values missing. */
  record Scale(double missing, double factor) {}

  /** For the votes on each class, by what to multiply the frequencies of its values. */
  double[] odds(double[] votes, int missing) {
    double factor = factor(missing);
    double most = Arrays.stream(votes).max().orElse(0);
    return Arrays.stream(votes)
        .map(each -> StrictMath.exp(Math.max(LEAST_EXPONENT, factor * (each - most))))
        .toArray();
  }

  /** Interpolates between the scales. */
  double factor(int missing) {
    Scale below = scales.get(0);
    for (Scale above : scales) {
      if (missing <= below.missing()) {
        break;
      }
      if (missing < above.missing()) {
        double way = (missing - below.missing()) / (above.missing() - below.missing());
        return below.factor() + way * (above.factor() - below.factor());
      }
      below = above;
    }
    return below.factor();
  }

  static int missing(Assignment values) {
    int missing = 0;
    for (int value : values.view()) {
      missing += value == Assignment.MISSING ? 1 : 0;
    }
    return missing;
  }
}
