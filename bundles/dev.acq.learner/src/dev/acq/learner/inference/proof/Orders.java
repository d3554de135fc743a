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

  /** Stands for each row that is still empty. */
  private static final BitSet NONE = new BitSet();

  private final BitSet[] above;
  private final BitSet[] below;
  private final BitSet[] different;
  private final Map<Integer, Reach> reaches = new HashMap<>();
  private boolean ordersAny;

  public Orders(int variables) {
    above = new BitSet[variables];
    Arrays.fill(above, NONE);
    below = above.clone();
    different = above.clone();
  }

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
    ordersAny |= comparison != Comparison.UNEQUAL;
    if (!reaches.isEmpty()) {
      reaches.clear();
    }
  }

  private static BitSet row(BitSet[] rows, int variable) {
    if (rows[variable].isEmpty()) {
      rows[variable] = new BitSet();
    }
    return rows[variable];
  }

  /** The variables that are assumed to be at least {@code low} and at most {@code high}. */
  public BitSet between(int low, int high) {
    BitSet between = (BitSet) above[low].clone();
    between.and(below[high]);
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
    boolean differ = middle.intersects(different[left]) || middle.intersects(different[right]);
    return follows(comparison, atMost, !down.isEmpty(), differ);
  }

  /** Whether a comparison follows by a chain of any length. */
  boolean followsByChain(int left, Comparison comparison, int right, Meter meter) {
    if (!ordersAny) {
      return false;
    }
    Reach up = reach(left, meter);
    Reach down = reach(right, meter);
    meter.tick(2);
    boolean differ =
        up.strictly().get(right) || down.strictly().get(left) || different[left].get(right);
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
            BitSet larger = (BitSet) above[low].clone();
            larger.and(different[low]);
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
      BitSet fresh = (BitSet) above[low].clone();
      meter.tick(3 + fresh.length() / 512);
      fresh.andNot(reached);
      reached.or(fresh);
      frontier.or(fresh);
    }
  }
}
