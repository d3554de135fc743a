package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import java.util.Arrays;
import java.util.List;

/**
 * What held-out examples showed about a variable's conjectures.
 *
 * @param penalty how hard to penalise weights
 * @param scales by what to multiply the votes, for cases with ever more values missing
 * @param complete for cases that lack only this variable
 * @param incomplete for the others
 */
record Calibration(
    double penalty, List<Scale> scales, Reliability complete, Reliability incomplete) {
  /** For too few examples to hold any out. */
  static final Calibration NEUTRAL =
      new Calibration(1, List.of(new Scale(0, 1)), new Reliability(), new Reliability());

  /** The factor that suits a case with so many values missing. */
  record Scale(double missing, double factor) {}

  /** For the votes on each class, by what to multiply the frequencies of its values. */
  double[] odds(Softmax softmax, double[] votes, int missing) {
    double[] odds = new double[votes.length];
    softmax.probabilities(votes, factor(missing), odds);
    // Bare frequencies need no correction.
    double power =
        Arrays.stream(votes).allMatch(each -> each == 0) ? 1 : reliability(missing).power(odds);
    // Never zero, since the hard constraints may leave only unlikely values.
    Arrays.setAll(
        odds, each -> Math.max(1e-200, StrictMath.pow(odds[each], power)) / softmax.count(each));
    return odds;
  }

  Reliability reliability(int missing) {
    return missing > 1 ? incomplete : complete;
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
