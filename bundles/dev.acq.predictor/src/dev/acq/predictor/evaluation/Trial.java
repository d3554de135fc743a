package dev.acq.predictor.evaluation;

import dev.acq.core.Assignment;
import dev.acq.predictor.PredictedValue;
import java.util.Optional;

/**
 * One held-out example.
 *
 * @param predicted {@link dev.acq.core.Assignment#MISSING} where the hard constraints left no
 *     prediction
 * @param majority the most frequent value in the examples that were learned from, or missing if
 *     they have none
 * @param range the one that was given for a number that nothing determines
 */
public record Trial(
    int actual,
    int predicted,
    double confidence,
    int majority,
    Optional<PredictedValue.Range> range) {
  public boolean isRight() {
    return predicted == actual;
  }

  /** Whether a range was given, and holds the actual value. */
  public boolean isInRange() {
    return range.filter(each -> each.low() <= actual && actual <= each.high()).isPresent();
  }

  public boolean isAnswered() {
    return predicted != Assignment.MISSING;
  }
}
