package dev.acq.learner.questions.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The givens, some candidates, and one candidate of each clause, indexed by variable for
 * propagation.
 */
public final class ConstraintGraph {
  /** All that must hold between two variables, seen from one. */
  static final class Arc {
    final int target;

    /** By the position at this end, the positions that it rules out at the target. */
    final long[] conflicts;

    /** With more positions than this left at this end, none is ruled out at the target. */
    int mostConflicts;

    Arc(int target, int positions) {
      this.target = target;
      conflicts = new long[positions];
    }
  }

  /** What is known about one variable. */
  static final class Node {
    long allowed;
    final Map<Integer, Arc> arcsByTarget = new LinkedHashMap<>();
    Arc[] arcs = {};
    int mostConflicts;
    final List<CompiledPart> wideParts = new ArrayList<>();
    final List<int[]> clauses = new ArrayList<>();

    boolean isFree() {
      return arcs.length == 0 && wideParts.isEmpty() && clauses.isEmpty();
    }
  }

  private final CompiledLibrary library;
  private final Node[] nodes;

  public ConstraintGraph(CompiledLibrary library, BitSet required, List<int[]> clauses) {
    this.library = library;
    nodes = new Node[library.domains().variables()];
    for (int variable = 0; variable < nodes.length; variable++) {
      nodes[variable] = new Node();
      nodes[variable].allowed = library.domains().all(variable);
    }
    library.givens().forEach(this::require);
    for (int candidate = required.nextSetBit(0);
        candidate >= 0;
        candidate = required.nextSetBit(candidate + 1)) {
      for (CompiledPart part : library.of(candidate)) {
        require(part);
      }
    }
    clauses.forEach(this::requireOneOf);
    for (int variable = 0; variable < nodes.length; variable++) {
      finish(variable);
    }
  }

  CompiledLibrary library() {
    return library;
  }

  int variables() {
    return nodes.length;
  }

  Node node(int variable) {
    return nodes[variable];
  }

  private void require(CompiledPart part) {
    if (part.arity() <= 2) {
      requireOneOnScope(List.of(part));
    } else {
      Arrays.stream(part.scope()).forEach(variable -> nodes[variable].wideParts.add(part));
    }
  }

  private void requireOneOf(int[] clause) {
    List<CompiledPart> members = new ArrayList<>();
    BitSet scope = new BitSet();
    boolean isOnOneScope = true;
    for (int candidate : clause) {
      isOnOneScope &= library.of(candidate).length == 1;
      for (CompiledPart part : library.of(candidate)) {
        members.add(part);
        isOnOneScope &= Arrays.equals(part.scope(), members.get(0).scope());
        for (int variable : part.scope()) {
          scope.set(variable);
        }
      }
    }
    if (isOnOneScope && scope.cardinality() <= 2) {
      requireOneOnScope(members);
    } else {
      scope.stream().forEach(variable -> nodes[variable].clauses.add(clause));
    }
  }

  /** Alternatives on the same one or two variables are one constraint, and propagate as such. */
  private void requireOneOnScope(List<CompiledPart> alternatives) {
    int[] scope = alternatives.get(0).scope();
    if (scope.length == 1) {
      nodes[scope[0]].allowed &=
          ~alternatives.stream()
              .mapToLong(part -> part.violating(0, scope))
              .reduce(-1L, (a, b) -> a & b);
      return;
    }
    for (int slot = 0; slot < 2; slot++) {
      int positions = library.domains().of(scope[1 - slot]).size();
      Arc arc =
          nodes[scope[1 - slot]].arcsByTarget.computeIfAbsent(
              scope[slot], target -> new Arc(target, positions));
      for (int position = 0; position < positions; position++) {
        long violatingAll = -1L;
        for (int i = 0; i < alternatives.size(); i++) {
          violatingAll &= alternatives.get(i).table().pairs(slot)[position];
        }
        arc.conflicts[position] |= violatingAll;
      }
    }
  }

  private void finish(int variable) {
    Node node = nodes[variable];
    node.arcs = node.arcsByTarget.values().toArray(Arc[]::new);
    for (Arc arc : node.arcs) {
      Arc back = Objects.requireNonNull(nodes[arc.target].arcsByTarget.get(variable));
      for (long conflicts : back.conflicts) {
        arc.mostConflicts = Math.max(arc.mostConflicts, Long.bitCount(conflicts));
      }
      node.mostConflicts = Math.max(node.mostConflicts, arc.mostConflicts);
    }
  }
}
