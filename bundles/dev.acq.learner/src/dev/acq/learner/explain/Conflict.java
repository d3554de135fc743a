package dev.acq.learner.explain;

import java.util.List;

/**
 * An example that no network can agree with. Examples are named by their position.
 *
 * @param against a subset-minimal set of positives that together exclude all that it violates. It
 *     is empty for a positive, and for a negative that violates no candidate at all
 */
public record Conflict(int example, List<Integer> against, Cause cause) {
  public Conflict {
    against = List.copyOf(against);
  }

  /** The most specific cause that applies. */
  public sealed interface Cause {
    /** As reports spell it. */
    String word();
  }

  /** It is positive, and violates the given with this id. */
  public record BreaksGiven(int given) implements Cause {
    @Override
    public String word() {
      return "breaks-given";
    }
  }

  /** It is negative, and this positive has all its values. */
  public record BothLabels(int positive) implements Cause {
    @Override
    public String word() {
      return "both-labels";
    }
  }

  /** It is a partial negative that surviving candidates might reject if it had more values. */
  public record MissingCells(List<Need> needs) implements Cause {
    @Override
    public String word() {
      return "missing-cells";
    }
  }

  /** The variables that an example lacks for a candidate to be able to reject it. */
  public record Need(int candidate, List<Integer> variables) {}

  /** It is negative, and the library has nothing that rejects it and accepts all positives. */
  public record WeakLibrary() implements Cause {
    @Override
    public String word() {
      return "weak-library";
    }
  }
}
