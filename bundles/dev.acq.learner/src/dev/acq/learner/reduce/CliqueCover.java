package dev.acq.learner.reduce;

import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Covers the needed {@code !=} of a network with maximal cliques, greedily. A clique may use pairs
 * that are redundant or in another clique, so that it stays whole.
 */
final class CliqueCover {
  /** Pairs that cliques may hold in all. Overlapping ones must not make a dense network larger. */
  private static final int PAIRS_PER_EDGE = 4;

  private final int variables;
  private final BitSet[] unequal;
  private final BitSet[] uncovered;
  // Each pair with its candidate in the low bits, sorted so that a needed candidate comes first.
  private final long[] edges;
  private final Meter meter;

  CliqueCover(
      Problem problem, PlainComparisons comparisons, BitSet network, BitSet needed, Meter meter) {
    this.meter = meter;
    variables = problem.vocabulary().size();
    unequal = Stream.generate(BitSet::new).limit(variables).toArray(BitSet[]::new);
    uncovered = Stream.generate(BitSet::new).limit(variables).toArray(BitSet[]::new);
    LongStream.Builder found = LongStream.builder();
    for (int id = network.nextSetBit(0); id >= 0; id = network.nextSetBit(id + 1)) {
      List<Part> parts = problem.candidates().get(id).constraint().parts();
      if (parts.size() == 1
          && comparisons.of(parts.get(0).relation()).orElse(null) == Comparison.UNEQUAL) {
        int[] scope = parts.get(0).scope();
        link(unequal, scope[0], scope[1], true);
        if (needed.get(id)) {
          link(uncovered, scope[0], scope[1], true);
        }
        found.add(keyOf(scope[0], scope[1]) | (needed.get(id) ? 0 : 1L << Integer.SIZE) | id);
      }
    }
    edges = found.build().sorted().toArray();
  }

  private long keyOf(int one, int other) {
    return ((long) one * variables + other) << (Integer.SIZE + 1);
  }

  private static void link(BitSet[] graph, int one, int other, boolean present) {
    graph[one].set(other, present);
    graph[other].set(one, present);
  }

  List<Member.Clique> cover(BitSet fixed) {
    List<Member.Clique> cliques = new ArrayList<>();
    long pairsLeft = (long) PAIRS_PER_EDGE * edges.length;
    for (int one = 0; one < variables; one++) {
      BitSet others = uncovered[one];
      for (int other = others.nextSetBit(one);
          other >= 0 && pairsLeft > 0 && meter.isRunning();
          other = others.nextSetBit(other + 1)) {
        BitSet clique = grow(one, other);
        int ends = clique.stream().map(each -> inCommon(uncovered[each], clique)).sum();
        if (ends / 2 >= 2) {
          Member.Clique member = take(clique, fixed);
          cliques.add(member);
          pairsLeft -= member.candidates().size();
        }
      }
    }
    return cliques;
  }

  /** Each step adds the variable that leaves the most others to add. */
  private BitSet grow(int one, int other) {
    BitSet clique = new BitSet();
    clique.set(one);
    clique.set(other);
    BitSet fitting = (BitSet) unequal[one].clone();
    fitting.and(unequal[other]);
    while (!fitting.isEmpty() && meter.isRunning()) {
      int best = -1;
      int most = -1;
      int all = fitting.cardinality() - 1;
      for (int each = fitting.nextSetBit(0);
          each >= 0 && most < all;
          each = fitting.nextSetBit(each + 1)) {
        int left = inCommon(unequal[each], fitting);
        if (left > most) {
          best = each;
          most = left;
        }
      }
      clique.set(best);
      fitting.and(unequal[best]);
    }
    return clique;
  }

  private int inCommon(BitSet one, BitSet other) {
    meter.tick(4 + one.length() / Long.SIZE);
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both.cardinality();
  }

  private Member.Clique take(BitSet clique, BitSet fixed) {
    List<Integer> members = clique.stream().boxed().toList();
    List<Integer> candidates = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      for (int other : members.subList(i + 1, members.size())) {
        link(uncovered, members.get(i), other, false);
        int at = Arrays.binarySearch(edges, keyOf(members.get(i), other));
        candidates.add((int) edges[at < 0 ? -at - 1 : at]);
      }
    }
    candidates.sort(null);
    List<Integer> sure = candidates.stream().filter(fixed::get).toList();
    return sure.size() == candidates.size()
        ? new Member.Clique(members, candidates, Member.Standing.FIXED, List.of())
        : new Member.Clique(members, candidates, Member.Standing.OPEN, sure);
  }
}
