package dev.acq.learner.inference.proof;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.term.Comparison;
import dev.acq.solver.sat.Meter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reasons about comparisons between variables, which a SAT solver would do value by value. */
public final class Orders {
  /**
   * The variables that are at least as large as some variable, and those of them that are larger.
   */
  private record Reach(BitSet weakly, BitSet strictly) {}

  private static final BitSet NONE = new BitSet();

  private final Map<Integer, BitSet> above = new HashMap<>();
  private final Map<Integer, BitSet> below = new HashMap<>();
  private final Map<Integer, BitSet> different = new HashMap<>();
  private final Map<Integer, Reach> reaches = new HashMap<>();

  /**
   * Whether both constraints just compare the same two variables, and the first implies the second.
   */
  public static boolean implies(Constraint premise, Constraint conclusion) {
    Optional<Comparison> stronger = comparisonOf(premise);
    return stronger.isPresent()
        && Arrays.equals(premise.scope(), conclusion.scope())
        && comparisonOf(conclusion)
            .filter(
                weaker ->
                    follows(
                        weaker,
                        !stronger.get().test(1, 0),
                        !stronger.get().test(0, 1),
                        !stronger.get().test(0, 0)))
            .isPresent();
  }

  private static Optional<Comparison> comparisonOf(Constraint constraint) {
    return constraint.parts().size() == 1
        ? constraint.parts().get(0).relation().comparison()
        : Optional.empty();
  }

  /** Whether a comparison follows from what is known about its left side against its right. */
  private static boolean follows(
      Comparison comparison, boolean atMost, boolean atLeast, boolean differ) {
    return (comparison.test(1, 0) || atMost)
        && (comparison.test(0, 1) || atLeast)
        && (comparison.test(0, 0) || differ);
  }

  public void assume(int left, Comparison comparison, int right) {
    set(left, comparison, right, true);
  }

  /** Forgets all that this comparison says, even if another said it too. */
  public void retract(int left, Comparison comparison, int right) {
    set(left, comparison, right, false);
  }

  private void set(int left, Comparison comparison, int right, boolean known) {
    if (!comparison.test(1, 0)) {
      row(above, left).set(right, known);
      row(below, right).set(left, known);
    }
    if (!comparison.test(0, 1)) {
      row(above, right).set(left, known);
      row(below, left).set(right, known);
    }
    if (!comparison.test(0, 0)) {
      row(different, left).set(right, known);
      row(different, right).set(left, known);
    }
    if (!reaches.isEmpty()) {
      reaches.clear();
    }
  }

  private static BitSet row(Map<Integer, BitSet> rows, int variable) {
    return rows.computeIfAbsent(variable, key -> new BitSet());
  }

  /** The variables that are assumed to be at least {@code low} and at most {@code high}. */
  public BitSet between(int low, int high) {
    BitSet between = (BitSet) above.getOrDefault(low, NONE).clone();
    between.and(below.getOrDefault(high, NONE));
    return between;
  }

  /**
   * Whether a comparison follows through third variables, without what is assumed about its own
   * pair.
   */
  public boolean followsInTwoSteps(int left, Comparison comparison, int right) {
    BitSet middle = between(left, right);
    BitSet down = between(right, left);
    boolean atMost = !middle.isEmpty();
    middle.or(down);
    boolean differ =
        middle.intersects(different.getOrDefault(left, NONE))
            || middle.intersects(different.getOrDefault(right, NONE));
    return follows(comparison, atMost, !down.isEmpty(), differ);
  }

  /** Whether a comparison follows by a chain of any length. */
  boolean followsByChain(int left, Comparison comparison, int right, Meter meter) {
    if (above.isEmpty()) {
      return false;
    }
    Reach up = reach(left, meter);
    Reach down = reach(right, meter);
    meter.tick(2);
    boolean differ =
        up.strictly().get(right)
            || down.strictly().get(left)
            || different.getOrDefault(left, NONE).get(right);
    return follows(comparison, up.weakly().get(right), down.weakly().get(left), differ);
  }

  private Reach reach(int variable, Meter meter) {
    return reaches.computeIfAbsent(
        variable,
        key -> {
          BitSet weakly = new BitSet();
          weakly.set(variable);
          close(weakly, meter);
          BitSet strictly = new BitSet();
          for (int low = weakly.nextSetBit(0); low >= 0; low = weakly.nextSetBit(low + 1)) {
            BitSet larger = (BitSet) above.getOrDefault(low, NONE).clone();
            larger.and(different.getOrDefault(low, NONE));
            strictly.or(larger);
          }
          close(strictly, meter);
          return new Reach(weakly, strictly);
        });
  }

  private void close(BitSet reached, Meter meter) {
    BitSet frontier = (BitSet) reached.clone();
    for (int low = frontier.nextSetBit(0); low >= 0; low = frontier.nextSetBit(0)) {
      frontier.clear(low);
      BitSet fresh = (BitSet) above.getOrDefault(low, NONE).clone();
      meter.tick(3 + fresh.length() / 512);
      fresh.andNot(reached);
      reached.or(fresh);
      frontier.or(fresh);
    }
  }
}
