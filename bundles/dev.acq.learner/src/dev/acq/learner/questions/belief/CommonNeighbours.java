package dev.acq.learner.questions.belief;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Describes a binary candidate by what is known around it, which finds structure that indices do
 * not show: a relation that joins both its variables to a third, as in a clique, probably joins
 * them too.
 */
final class CommonNeighbours {
  /** How many values {@link #of} has. */
  static final int CODES = 4 * 4 + 1;

  /**
   * For one family, each variable's neighbours by a candidate that is fixed, and by one excluded.
   */
  private record Graph(long[][] fixed, long[][] excluded) {}

  private final CandidateFeatures features;
  private final Map<Integer, Graph> graphs = new HashMap<>();

  CommonNeighbours(CandidateFeatures features, BitSet fixed, BitSet alive) {
    this.features = features;
    fixed.stream()
        .filter(this::isBinary)
        .forEach(
            candidate ->
                connect(
                    graphs.computeIfAbsent(family(candidate), family -> emptyGraph()).fixed(),
                    candidate));
    for (int candidate = alive.nextClearBit(0);
        candidate < features.candidates();
        candidate = alive.nextClearBit(candidate + 1)) {
      Graph graph = isBinary(candidate) ? graphs.get(family(candidate)) : null;
      if (graph != null) {
        connect(graph.excluded(), candidate);
      }
    }
  }

  private Graph emptyGraph() {
    int variables = features.variables();
    return new Graph(
        new long[variables][variables / Long.SIZE + 1],
        new long[variables][variables / Long.SIZE + 1]);
  }

  private boolean isBinary(int candidate) {
    return features.scope(candidate).length == 2;
  }

  private int family(int candidate) {
    return features.kind(candidate).family();
  }

  private void connect(long[][] neighbours, int candidate) {
    int[] scope = features.scope(candidate);
    neighbours[scope[0]][scope[1] / Long.SIZE] |= 1L << scope[1];
    neighbours[scope[1]][scope[0] / Long.SIZE] |= 1L << scope[0];
  }

  /** 0 if nothing is known. It does not depend on the candidate's own status. */
  int of(int candidate) {
    Graph graph = isBinary(candidate) ? graphs.get(family(candidate)) : null;
    if (graph == null) {
      return 0;
    }
    int first = features.scope(candidate)[0];
    int second = features.scope(candidate)[1];
    int agreeing = common(graph.fixed()[first], graph.fixed()[second]);
    int disagreeing =
        common(graph.fixed()[first], graph.excluded()[second])
            + common(graph.excluded()[first], graph.fixed()[second]);
    int share =
        agreeing + disagreeing == 0
            ? 0
            : agreeing >= disagreeing ? 1 : 3 * agreeing >= disagreeing ? 2 : 3;
    return 1 + 4 * (agreeing < 2 ? agreeing : agreeing < 5 ? 2 : 3) + share;
  }

  private static int common(long[] some, long[] others) {
    int count = 0;
    for (int word = 0; word < some.length; word++) {
      count += Long.bitCount(some[word] & others[word]);
    }
    return count;
  }
}
