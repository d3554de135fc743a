package dev.acq.predictor.cleaning;

import dev.acq.predictor.rules.RuleUse;
import java.util.List;
import java.util.OptionalInt;

/**
 * A cell that is probably wrong.
 *
 * @param expected the value with which the row obeys the rules, if they tell one
 * @param certainty from 0 to 1. It ranks suspicions, and is no calibrated probability
 * @param broken the rules that its value breaks, the most telling first
 * @param rivals the other variables that might be the wrong one in its place
 */
public record Suspicion(
    int variable,
    OptionalInt expected,
    double certainty,
    List<RuleUse> broken,
    List<Integer> rivals) {
  private static final double LEAST_TO_MEND = 0.55;

  public Suspicion {
    broken = List.copyOf(broken);
    rivals = List.copyOf(rivals);
  }

  /**
   * The expected value, if that is likelier than all other explanations together and has no rival.
   * Between rivals the odds rest on an assumption about which column errs, not on the table.
   */
  public OptionalInt correction() {
    return certainty > LEAST_TO_MEND && rivals.isEmpty() ? expected : OptionalInt.empty();
  }
}
