package dev.acq.predictor.conjectures;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a {@code conjectures} block asks for.
 *
 * @param premises the most variables in a premise
 * @param conclusions the most variables in a conclusion
 * @param values the most values that a condition allows, bounds on ordered domains aside
 * @param negations whether a condition may also allow all values but one
 * @param support the least number of examples that meet a premise
 * @param confidence the least percentage of them that meet the conclusion
 * @param about which variables, by index, conclusions may be about
 */
public record MiningSettings(
    int premises,
    int conclusions,
    int values,
    boolean negations,
    int support,
    int confidence,
    IntPredicate about) {
  public static final MiningSettings DEFAULTS =
      new MiningSettings(3, 1, 1, true, 2, 0, variable -> true);

  /** For a model that asks for no conjectures. */
  public static final MiningSettings NONE =
      new MiningSettings(0, 1, 1, false, 1, 100, variable -> false);

  /** How many of so many variables conclusions may be about. */
  public int subjects(int variables) {
    return (int) IntStream.range(0, variables).filter(about).count();
  }

  public boolean asksForAny() {
    return !equals(NONE);
  }
}
