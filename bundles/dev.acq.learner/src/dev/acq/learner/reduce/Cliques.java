package dev.acq.learner.reduce;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import dev.acq.learner.reduce.Member.Standing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Covers the needed {@code !=} of a network with maximal cliques, greedily. A clique may use pairs
 * that are redundant or in another clique, so that it stays whole.
 */
final class Cliques {
  /** Pairs that cliques may hold in all. Overlapping ones must not make a dense network larger. */
  private static final int PAIRS_PER_EDGE = 4;

  private final int variables;
  private final Graph unequal;
  private final Graph uncovered;
  private final Map<Integer, Integer> candidateOfPair = new HashMap<>();

  Cliques(Problem problem, Comparisons comparisons, BitSet network, BitSet needed) {
    variables = problem.vocabulary().size();
    unequal = new Graph(variables);
    uncovered = new Graph(variables);
    for (int id = network.nextSetBit(0); id >= 0; id = network.nextSetBit(id + 1)) {
      List<Part> parts = problem.candidates().get(id).constraint().parts();
      if (parts.size() == 1
          && comparisons.of(parts.get(0).relation()).orElse(null) == Comparison.UNEQUAL) {
        int[] scope = parts.get(0).scope();
        unequal.setBothWays(scope[0], scope[1], true);
        if (needed.get(id) || !uncovered.after(scope[0]).get(scope[1])) {
          uncovered.setBothWays(scope[0], scope[1], needed.get(id));
          candidateOfPair.put(scope[0] * variables + scope[1], id);
        }
      }
    }
  }

  List<Member.Clique> cover(BitSet fixed, Cancellation cancellation) {
    List<Member.Clique> cliques = new ArrayList<>();
    long pairsLeft = (long) PAIRS_PER_EDGE * candidateOfPair.size();
    for (int one = 0; one < variables; one++) {
      BitSet others = uncovered.after(one);
      for (int other = others.nextSetBit(one);
          other >= 0 && pairsLeft > 0;
          other = others.nextSetBit(other + 1)) {
        cancellation.check();
        BitSet clique = grow(one, other);
        int ends = clique.stream().map(each -> Graph.inCommon(uncovered.after(each), clique)).sum();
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
    BitSet fitting = (BitSet) unequal.after(one).clone();
    fitting.and(unequal.after(other));
    while (!fitting.isEmpty()) {
      int best = -1;
      int most = -1;
      int all = fitting.cardinality() - 1;
      for (int each = fitting.nextSetBit(0);
          each >= 0 && most < all;
          each = fitting.nextSetBit(each + 1)) {
        int left = Graph.inCommon(unequal.after(each), fitting);
        if (left > most) {
          best = each;
          most = left;
        }
      }
      clique.set(best);
      fitting.and(unequal.after(best));
    }
    return clique;
  }

  private Member.Clique take(BitSet clique, BitSet fixed) {
    List<Integer> members = clique.stream().boxed().toList();
    List<Integer> candidates = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      for (int other : members.subList(i + 1, members.size())) {
        uncovered.setBothWays(members.get(i), other, false);
        candidates.add(
            Objects.requireNonNull(candidateOfPair.get(members.get(i) * variables + other)));
      }
    }
    candidates.sort(null);
    boolean allFixed = candidates.stream().allMatch(fixed::get);
    return new Member.Clique(members, candidates, allFixed ? Standing.FIXED : Standing.OPEN);
  }
}
