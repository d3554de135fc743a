package dev.acq.predictor.evaluation;

import dev.acq.core.Assignment;

/**
 * One held-out example.
 *
 * @param predicted {@link dev.acq.core.Assignment#MISSING} where the hard constraints left no
 *     prediction
 * @param majority the most frequent value in the examples that were learned from, or missing if
 *     they have none
 */
public record Trial(int actual, int predicted, double confidence, int majority) {
  public boolean isRight() {
    return predicted == actual;
  }

  public boolean isAnswered() {
    return predicted != Assignment.MISSING;
  }
}
