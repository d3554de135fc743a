package dev.acq.learner.inference.proof;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.learner.inference.proof.Lemma.Atom;
import dev.acq.learner.inference.proof.Lemma.Premise;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Disjunctions of constraints that are known to hold, indexed so as to find what they say about a
 * few variables.
 */
final class Premises {
  private static final int WIDEST_LINK = 4;

  // Each is filed under the first and last variable of every part of its first constraint.
  private final Map<Long, List<List<Constraint>>> byEnds = new HashMap<>();
  private final Map<Integer, BitSet> neighbours = new HashMap<>();
  private final Map<Integer, List<int[]>> wideScopes = new HashMap<>();

  void add(List<Constraint> disjunction) {
    for (Part part : disjunction.get(0).parts()) {
      int[] scope = part.scope();
      if (scope.length > 0) {
        byEnds
            .computeIfAbsent(key(scope[0], scope[scope.length - 1]), key -> new ArrayList<>())
            .add(disjunction);
      }
      for (int i = 0; i < scope.length && scope.length > WIDEST_LINK; i++) {
        wideScopes.computeIfAbsent(scope[i], key -> new ArrayList<>()).add(scope);
      }
      for (int i = 0; i < scope.length && scope.length <= WIDEST_LINK; i++) {
        BitSet linked = neighbours.computeIfAbsent(scope[i], key -> new BitSet());
        for (int other : scope) {
          linked.set(other);
        }
      }
    }
  }

  /**
   * Mixed, because a long's own hash code would make all pairs with the same exclusive or collide.
   */
  private static long key(int first, int last) {
    return ((long) first << Integer.SIZE | last) * 0x9E3779B97F4A7C15L;
  }

  /** The variables that share a narrow part with this one. The set must not be changed. */
  BitSet neighboursOf(int variable) {
    return neighbours.getOrDefault(variable, new BitSet());
  }

  /** The scopes of the wide parts, such as sums, that have this variable. */
  List<int[]> wideScopesOf(int variable) {
    return wideScopes.getOrDefault(variable, List.of());
  }

  /** What follows for these ascending variables once every part that has another one is dropped. */
  List<Premise> on(int[] variables, Meter meter) {
    Set<Premise> found = new LinkedHashSet<>();
    for (int first = 0; first < variables.length; first++) {
      for (int last = first; last < variables.length; last++) {
        meter.tick(2);
        for (List<Constraint> disjunction :
            byEnds.getOrDefault(key(variables[first], variables[last]), List.of())) {
          project(disjunction, variables, found, meter);
        }
      }
    }
    return List.copyOf(found);
  }

  private static void project(
      List<Constraint> disjunction, int[] variables, Set<Premise> found, Meter meter) {
    List<List<Atom>> alternatives = new ArrayList<>();
    for (Constraint constraint : disjunction) {
      List<Atom> atoms = new ArrayList<>();
      for (Part part : constraint.parts()) {
        if (isWithin(part, variables)) {
          atoms.add(new Atom(part, variables));
        }
      }
      meter.tick(constraint.parts().size() + 10L * atoms.size());
      if (atoms.isEmpty()) {
        return;
      }
      alternatives.add(atoms);
    }
    found.add(new Premise(alternatives));
  }

  private static boolean isWithin(Part part, int[] variables) {
    for (int variable : part.scope()) {
      if (Arrays.binarySearch(variables, variable) < 0) {
        return false;
      }
    }
    return true;
  }
}
