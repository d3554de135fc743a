package dev.acq.core.problem;

import dev.acq.core.Cancellation;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * A model's redundancy rules, ground on demand because all instances may not fit in memory. Every
 * instance is true on the domains. Thread-safe.
 */
public interface Rules {
  Rules NONE = of(List.of());

  /** Rules that are ground already. */
  static Rules of(List<GroundRule> rules) {
    return new ListedRules(rules);
  }

  /** These and some more. */
  default Rules and(Rules other) {
    Rules own = this;
    return isEmpty()
        ? other
        : new Rules() {
          @Override
          public boolean isEmpty() {
            return false;
          }

          @Override
          public void withPremise(
              int premise,
              BitSet premises,
              BitSet conclusions,
              Cancellation cancellation,
              Consumer<GroundRule> visitor) {
            own.withPremise(premise, premises, conclusions, cancellation, visitor);
            other.withPremise(premise, premises, conclusions, cancellation, visitor);
          }
        };
  }

  /** True only if there is no instance at all. */
  boolean isEmpty();

  /**
   * Visits, in a fixed order and perhaps more than once, each instance that has {@code premise}
   * among its premises, all its premises in {@code premises}, and its conclusion in {@code
   * conclusions}. The visitor may change both sets, and the instances that such a change affects
   * may or may not be visited.
   */
  void withPremise(
      int premise,
      BitSet premises,
      BitSet conclusions,
      Cancellation cancellation,
      Consumer<GroundRule> visitor);
}
