package dev.acq.predictor;

import dev.acq.core.Assignment;
import java.util.List;
import java.util.Optional;

/** What came of filling in one case. */
public sealed interface Prediction {
  /**
   * Values that, together with the case's own, obey the hard constraints.
   *
   * @param completed the case with the values in it
   * @param values one for each variable that was missing and asked for, in the variables' order
   */
  record Filled(Assignment completed, List<PredictedValue> values) implements Prediction {
    public Filled {
      values = List.copyOf(values);
    }

    public Optional<PredictedValue> of(int variable) {
      return values.stream().filter(each -> each.variable() == variable).findFirst();
    }
  }

  /**
   * No way to fill in the case obeys the hard constraints.
   *
   * @param outright whether the case violates each of the constraints as it stands; if not, they
   *     are a set that no completion satisfies together
   */
  record Impossible(List<HardConstraint> constraints, boolean outright) implements Prediction {
    public Impossible {
      constraints = List.copyOf(constraints);
    }
  }

  /** The solver's budget ran out before it knew which values the hard constraints allow. */
  record Undecided() implements Prediction {}
}
