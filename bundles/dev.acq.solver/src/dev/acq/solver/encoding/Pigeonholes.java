package dev.acq.solver.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Adds the counting argument that clause learning needs exponential time for: variables that all
 * differ take as many values as there are of them, so only so many of their values can stay unused.
 */
final class Pigeonholes {
  /** Below this size, counting is quick enough without help, unless every value is needed. */
  private static final int SMALLEST_WITH_SPARE_VALUES = 6;

  private static final int MOST_SPARE_VALUES = 16;

  private record Edge(int first, int second) {}

  private final Gates gates;
  private final IntFunction<Unary> variables;
  private final Map<Integer, BitSet> neighbours = new HashMap<>();
  private final Map<Integer, Set<Long>> allowed = new HashMap<>();
  private final List<Edge> fresh = new ArrayList<>();

  Pigeonholes(Gates gates, IntFunction<Unary> variables) {
    this.gates = gates;
    this.variables = variables;
  }

  void differ(int first, int second) {
    if (!row(neighbours, first).get(second)) {
      row(neighbours, first).set(second);
      row(neighbours, second).set(first);
      fresh.add(new Edge(first, second));
    }
  }

  /** Notes that a variable takes only values that pass this test. */
  void restrict(int variable, LongPredicate test) {
    valuesOf(variable).removeIf(value -> !test.test(value));
  }

  /** Covers the pairs that are new since the last call with greedy cliques. */
  void strengthen() {
    Map<Integer, BitSet> covered = new HashMap<>();
    for (Edge edge : fresh) {
      if (!row(covered, edge.first()).get(edge.second())) {
        BitSet clique = cliqueAround(edge);
        clique.stream().forEach(member -> row(covered, member).or(clique));
        if (clique.cardinality() > 2) {
          count(clique.stream().toArray());
        }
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

  /** Counts within the values of each member, and within those of all. */
  private void count(int[] clique) {
    Map<Set<Long>, List<Integer>> byValues = new LinkedHashMap<>();
    Set<Long> all = new LinkedHashSet<>();
    for (int member : clique) {
      gates.charge(valuesOf(member).size());
      byValues.computeIfAbsent(valuesOf(member), key -> new ArrayList<>()).add(member);
      all.addAll(valuesOf(member));
    }
    byValues.putIfAbsent(all, List.of());
    for (Set<Long> values : byValues.keySet()) {
      gates.charge(byValues.size());
      count(
          values,
          byValues.entrySet().stream()
              .filter(group -> values.containsAll(group.getKey()))
              .flatMap(group -> group.getValue().stream())
              .map(variables::apply)
              .toList());
    }
  }

  private void count(Set<Long> values, List<Unary> confined) {
    int spare = values.size() - confined.size();
    if (spare > (confined.size() < SMALLEST_WITH_SPARE_VALUES ? 0 : MOST_SPARE_VALUES)) {
      return;
    }
    IntStream.Builder unused = IntStream.builder();
    for (long value : values) {
      int[] clause =
          Arrays.copyOf(
              confined.stream().mapToInt(member -> member.is(value)).toArray(),
              confined.size() + 1);
      clause[confined.size()] = spare > 0 ? gates.fresh() : Gates.FALSE;
      unused.add(clause[confined.size()]);
      gates.clause(clause);
    }
    if (spare != 0) {
      gates.atMost(spare, unused.build().toArray());
    }
  }

  private Set<Long> valuesOf(int variable) {
    return allowed.computeIfAbsent(
        variable,
        key -> {
          Unary unknown = variables.apply(key);
          return new LinkedHashSet<>(
              IntStream.range(0, unknown.size()).mapToObj(unknown::value).toList());
        });
  }

  private static BitSet row(Map<Integer, BitSet> rows, int variable) {
    return rows.computeIfAbsent(variable, key -> new BitSet());
  }
}
