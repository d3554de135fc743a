package dev.acq.predictor;

import dev.acq.predictor.conjectures.Conjecture;
import java.util.List;

/**
 * The value for one missing variable.
 *
 * @param confidence the probability, from 0 to 1, that it is right
 * @param possible the values that the hard constraints allow beside the case's own, this one among
 *     them, the likeliest first. Of very many, only the likeliest
 * @param reasons the few conjectures that did most for it against the next likeliest value, the
 *     heaviest first
 */
public record PredictedValue(
    int variable,
    int value,
    double confidence,
    Basis basis,
    List<Possibility> possible,
    List<Conjecture> reasons) {
  /** What settled a value. */
  public enum Basis {
    /** The hard constraints allow no other. */
    FORCED,
    /** The conjectures favour it. */
    CONJECTURES,
    /** No conjecture speaks for it, but it is frequent in the examples. */
    FREQUENCY,
    /** The likelier values do not go with the other predictions. */
    DISPLACED
  }

  public PredictedValue {
    possible = List.copyOf(possible);
    reasons = List.copyOf(reasons);
  }
}
