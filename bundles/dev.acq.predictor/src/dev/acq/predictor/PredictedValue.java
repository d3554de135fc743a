package dev.acq.predictor;

import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.rules.RuleUse;
import java.util.List;
import java.util.Optional;

/**
 * The value for one missing variable.
 *
 * @param confidence the probability, from 0 to 1, that it is exactly right
 * @param possible the values that the hard constraints allow beside the case's own, this one among
 *     them, the likeliest first. Of very many, only the likeliest; of a number that is determined
 *     or merely typical, only this one
 * @param reasons the few conjectures that did most for it against the next likeliest value, the
 *     heaviest first
 * @param rules the table's rules that led to it, the last step first
 * @param range where a number that nothing determines probably lies
 */
public record PredictedValue(
    int variable,
    int value,
    double confidence,
    Basis basis,
    List<Possibility> possible,
    List<Conjecture> reasons,
    List<RuleUse> rules,
    Optional<Range> range) {
  /** What settled a value. */
  public enum Basis {
    /** The hard constraints allow no other. */
    FORCED,
    /** Any other would break a rule of the likely network. */
    LIKELY,
    /** The table's rules work it out from the case's own values. */
    DETERMINED,
    /** The table's rules work it out, but from another value that is only likely. */
    FOLLOWING,
    /** It is the median of the numbers that are possible. */
    TYPICAL,
    /** The conjectures favour it. */
    CONJECTURES,
    /** No conjecture speaks for it, but it is frequent in the examples. */
    FREQUENCY,
    /** The likelier values do not go with the other values. */
    DISPLACED
  }

  /** Holds the true value in about {@link #PERCENT} of a hundred cases. */
  public record Range(int low, int high) {
    public static final int PERCENT = 80;
  }

  public PredictedValue {
    possible = List.copyOf(possible);
    reasons = List.copyOf(reasons);
    rules = List.copyOf(rules);
  }

  /** One without rivals or conjectures. */
  static PredictedValue alone(
      int variable,
      int value,
      double confidence,
      Basis basis,
      List<RuleUse> rules,
      Optional<Range> range) {
    return new PredictedValue(
        variable,
        value,
        confidence,
        basis,
        List.of(new Possibility(value, confidence)),
        List.of(),
        rules,
        range);
  }
}
