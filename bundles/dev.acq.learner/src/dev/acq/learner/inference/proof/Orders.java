package dev.acq.learner.inference.proof;

import dev.acq.core.constraint.Part;
import dev.acq.core.term.Comparison;
import dev.acq.solver.sat.Meter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Follows chains of comparisons between variables, however long. */
final class Orders {
  /**
   * The variables that are at least as large as some variable, and those of them that are larger.
   */
  private record Reach(BitSet weakly, BitSet strictly) {}

  private static final BitSet NONE = new BitSet();

  private final Map<Integer, BitSet> above = new HashMap<>();
  private final Map<Integer, BitSet> different = new HashMap<>();
  private final Map<Integer, Reach> reaches = new HashMap<>();

  void assume(Part part) {
    Optional<Comparison> comparison = part.relation().comparison();
    if (comparison.isPresent()) {
      assume(part.scope()[0], comparison.get(), part.scope()[1]);
      assume(part.scope()[1], comparison.get().mirrored(), part.scope()[0]);
      if (!reaches.isEmpty()) {
        reaches.clear();
      }
    }
  }

  private void assume(int left, Comparison comparison, int right) {
    if (!comparison.test(1, 0)) {
      above.computeIfAbsent(left, key -> new BitSet()).set(right);
    }
    if (!comparison.test(0, 0)) {
      different.computeIfAbsent(left, key -> new BitSet()).set(right);
    }
  }

  boolean imply(Part part, Meter meter) {
    Optional<Comparison> comparison = part.relation().comparison();
    if (comparison.isEmpty() || above.isEmpty()) {
      return false;
    }
    int left = part.scope()[0];
    int right = part.scope()[1];
    Reach up = reach(left, meter);
    Reach down = reach(right, meter);
    meter.tick(2);
    boolean differ =
        up.strictly().get(right)
            || down.strictly().get(left)
            || different.getOrDefault(left, NONE).get(right);
    return (comparison.get().test(0, 1) || down.weakly().get(left))
        && (comparison.get().test(1, 0) || up.weakly().get(right))
        && (comparison.get().test(0, 0) || differ);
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
