package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Optional;

/** What a rule says. A row has a value or {@link Assignment#MISSING} for each variable. */
public sealed interface Claim permits Dependency, ColumnFormula, Misspellings, Order, RangeLookup {
  /** The variable that it is about. */
  int target();

  /** The other variables that it reads. */
  List<Integer> inputs();

  /** For a row that has a value for the target and for each input. */
  Compliance check(int[] row);

  /** Whether {@link #solve} can give a value for this variable. */
  boolean determines(int variable);

  /**
   * The one value for a variable that it {@link #determines} with which the row obeys it, or {@link
   * Assignment#MISSING}. The row has values for its other variables.
   */
  int solve(int[] row, int variable);

  /** The chance that {@link #solve} is right for this row, if it errs at this rate overall. */
  default double confidence(int[] row, double errorRate) {
    return 1 - errorRate;
  }

  /** As {@code SKU determines Price}. */
  String words(Vocabulary vocabulary);

  /** What it says of this row in particular, if that adds to its {@link #words}. */
  default Optional<String> instance(int[] row, Vocabulary vocabulary) {
    return Optional.empty();
  }

  /** As a .acq expression, if there is a short one. */
  default Optional<String> source(Vocabulary vocabulary) {
    return Optional.empty();
  }
}
