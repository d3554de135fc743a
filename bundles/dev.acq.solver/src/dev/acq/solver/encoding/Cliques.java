package dev.acq.solver.encoding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/**
 * Adds the counting argument that clause learning needs exponential time for: variables that all
 * differ need as many values, and if there are just so many, each is taken.
 */
final class Cliques {
  private record Edge(int first, int second) {}

  private final Map<Integer, BitSet> neighbours = new HashMap<>();
  private final List<Edge> fresh = new ArrayList<>();

  void differ(int first, int second) {
    if (!row(neighbours, first).get(second)) {
      row(neighbours, first).set(second);
      row(neighbours, second).set(first);
      fresh.add(new Edge(first, second));
    }
  }

  /** Covers the pairs that are new since the last call with greedy cliques. */
  void strengthen(Gates gates, IntFunction<Unary> variables) {
    Map<Integer, BitSet> covered = new HashMap<>();
    for (Edge edge : fresh) {
      if (!row(covered, edge.first()).get(edge.second())) {
        BitSet clique = cliqueAround(edge);
        clique.stream().forEach(member -> row(covered, member).or(clique));
        count(gates, clique.stream().mapToObj(variables).toList());
      }
    }
    fresh.clear();
  }

  private BitSet cliqueAround(Edge edge) {
    BitSet clique = new BitSet();
    clique.set(edge.first());
    BitSet common = (BitSet) row(neighbours, edge.first()).clone();
    for (int member = edge.second(); member >= 0; member = common.nextSetBit(0)) {
      clique.set(member);
      common.and(row(neighbours, member));
    }
    return clique;
  }

  private static void count(Gates gates, List<Unary> clique) {
    SortedSet<Long> values = new TreeSet<>();
    for (Unary member : clique) {
      for (int i = 0; i < member.size() && values.size() <= clique.size(); i++) {
        values.add(member.value(i));
      }
    }
    if (values.size() < clique.size()) {
      gates.clause();
    } else if (values.size() == clique.size()) {
      values.forEach(
          value -> gates.clause(clique.stream().mapToInt(member -> member.is(value)).toArray()));
    }
  }

  private static BitSet row(Map<Integer, BitSet> rows, int variable) {
    return rows.computeIfAbsent(variable, key -> new BitSet());
  }
}
