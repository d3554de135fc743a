package dev.acq.learner.compare;

import dev.acq.learner.Clause;
import java.util.List;
import java.util.Locale;

/**
 * How one version space relates to another, with the evidence.
 *
 * @param first what the first knows that the second does not; nothing if either has collapsed
 * @param second the converse
 * @param conflicts of the intersection, by position among the first's examples followed by the
 *     second's
 */
public record Inclusion(Kind kind, Surplus first, Surplus second, List<Integer> conflicts) {
  /** Said of the first version space. A subset has learned more. */
  public enum Kind {
    EQUAL,
    SUBSET,
    SUPERSET,
    OVERLAPPING,
    DISJOINT;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Each item rules out a network that the other version space still has.
   *
   * @param excluded candidates that only this one excludes
   * @param clauses its clauses that the other does not imply
   */
  public record Surplus(List<Integer> excluded, List<Clause> clauses) {
    static final Surplus NONE = new Surplus(List.of(), List.of());

    public boolean isEmpty() {
      return excluded.isEmpty() && clauses.isEmpty();
    }
  }
}
