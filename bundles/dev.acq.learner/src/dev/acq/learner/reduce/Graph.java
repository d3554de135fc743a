package dev.acq.learner.reduce;

import java.util.Arrays;
import java.util.BitSet;

/** Arcs between variables, as bit sets in both directions. Callers must not change those sets. */
final class Graph {
  private final BitSet[] successors;
  private final BitSet[] predecessors;

  Graph(int variables) {
    successors = new BitSet[variables];
    predecessors = new BitSet[variables];
    Arrays.setAll(successors, variable -> new BitSet());
    Arrays.setAll(predecessors, variable -> new BitSet());
  }

  void set(int from, int to, boolean present) {
    successors[from].set(to, present);
    predecessors[to].set(from, present);
  }

  void setBothWays(int one, int other, boolean present) {
    set(one, other, present);
    set(other, one, present);
  }

  BitSet after(int variable) {
    return successors[variable];
  }

  BitSet before(int variable) {
    return predecessors[variable];
  }

  static int inCommon(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both.cardinality();
  }
}
