package dev.acq.learner.questions.belief;

import dev.acq.learner.questions.settings.Settings.Estimation;
import java.util.Arrays;

/**
 * Logistic regression on rows of 0/1 features with a Gaussian prior on the weights, fitted by
 * coordinate descent.
 */
final class LogisticRegression {
  private final Estimation estimation;
  private final int[][] features;
  private final double[] offsets;
  private final double[] variances;
  private final double[] weights;
  private final double[] odds;

  /** For each feature, the observed rows that have it. */
  private final int[][] columns;

  /**
   * @param observed the rows that will ever have counts
   */
  LogisticRegression(
      int[][] features,
      double[] offsets,
      double[] variances,
      int[] observed,
      Estimation estimation) {
    this.estimation = estimation;
    this.features = features;
    this.offsets = offsets;
    this.variances = variances;
    weights = new double[variances.length];
    odds = Arrays.stream(offsets).map(StrictMath::exp).toArray();
    int[] sizes = new int[variances.length];
    for (int row : observed) {
      for (int feature : features[row]) {
        sizes[feature]++;
      }
    }
    columns = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int row : observed) {
      for (int feature : features[row]) {
        columns[feature][--sizes[feature]] = row;
      }
    }
  }

  /**
   * One Newton step on each weight, for rows seen {@code counts} times and true in {@code
   * successes} of them.
   */
  void improve(double[] successes, double[] counts) {
    for (int feature = 0; feature < columns.length; feature++) {
      double slope = -weights[feature] / variances[feature];
      double curvature = 1 / variances[feature];
      for (int row : columns[feature]) {
        double chance = odds[row] / (1 + odds[row]);
        slope += successes[row] - counts[row] * chance;
        curvature += counts[row] * chance * (1 - chance);
      }
      double step =
          Math.max(
              -estimation.longestStep(), Math.min(estimation.longestStep(), slope / curvature));
      if (Math.abs(step) > estimation.negligibleStep()) {
        weights[feature] += step;
        double factor = StrictMath.exp(step);
        for (int row : columns[feature]) {
          odds[row] *= factor;
        }
      }
    }
  }

  /** The odds of an observed row under the weights so far. */
  double odds(int row) {
    return odds[row];
  }

  /** The odds of any row, observed or not. */
  double predictedOdds(int row) {
    double logOdds = offsets[row];
    for (int feature : features[row]) {
      logOdds += weights[feature];
    }
    return StrictMath.exp(logOdds);
  }
}
