package dev.acq.learner.questions.search;

import dev.acq.core.Cancellation;
import dev.acq.learner.questions.settings.Settings.Effort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Goes through the tuples that violate one part and nothing else on its scope, until one survives
 * propagation. What it finds implied it also finds implied under more constraints, so that result
 * may be remembered without making questions depend on history.
 */
public final class Prober {
  private final Effort effort;
  private final ConstraintGraph graph;
  private final Propagator propagator;
  private final Cancellation cancellation;
  private final int[] assignment;
  private int refuted;
  private int turn;

  public Prober(ConstraintGraph graph, Effort effort, Cancellation cancellation) {
    this.effort = effort;
    this.graph = graph;
    this.cancellation = cancellation;
    propagator = new Propagator(graph);
    assignment = graph.library().domains().blank();
  }

  /** Whether no solution of the graph can violate the candidate, as far as probing shows. */
  public boolean isImplied(int candidate) {
    for (CompiledPart part : graph.library().of(candidate)) {
      boolean violable = isViolable(part);
      clear(part);
      if (violable) {
        return false;
      }
    }
    return true;
  }

  /**
   * Positions for the scope of one part of the candidate that violate it, and nothing in the graph
   * by themselves.
   */
  public SearchResult violatingTuple(int candidate) {
    SearchResult found = SearchResult.Nothing.IMPOSSIBLE;
    for (CompiledPart part : graph.library().of(candidate)) {
      if (isViolable(part)) {
        found =
            part.isViolated(assignment)
                ? new SearchResult.Positions(assignment)
                : SearchResult.Nothing.UNDECIDED;
      }
      clear(part);
      if (found instanceof SearchResult.Positions) {
        break;
      }
    }
    return found;
  }

  private void clear(CompiledPart part) {
    for (int variable : part.scope()) {
      assignment[variable] = SearchDomains.NONE;
    }
  }

  /** False only if it is proved not to be. */
  private boolean isViolable(CompiledPart part) {
    cancellation.check();
    double prefixes = 1;
    for (int slot = 0; slot < part.arity() - 1; slot++) {
      prefixes *= graph.library().domains().of(part.scope()[slot]).size();
    }
    refuted = 0;
    turn = 0;
    return propagator.isConsistent()
        && (prefixes > effort.probedPrefixes() || extend(part, 0, within(part.scope())));
  }

  /**
   * What the graph says on a scope.
   *
   * @param arcs to each slot from each earlier one, where there is one
   * @param clauses the parts of each clause on the whole of a wide scope; a required part is a
   *     clause of one
   */
  private record Local(ConstraintGraph.Arc[][] arcs, List<List<CompiledPart>> clauses) {}

  private Local within(int[] scope) {
    ConstraintGraph.Arc[][] arcs = new ConstraintGraph.Arc[scope.length][scope.length];
    for (int slot = 1; slot < scope.length; slot++) {
      for (int earlier = 0; earlier < slot; earlier++) {
        arcs[slot][earlier] = graph.node(scope[earlier]).arcsByTarget.get(scope[slot]);
      }
    }
    List<List<CompiledPart>> clauses = new ArrayList<>();
    if (scope.length > 2) {
      ConstraintGraph.Node last = graph.node(scope[scope.length - 1]);
      last.wideParts.stream()
          .filter(part -> endsLike(part, scope))
          .forEach(part -> clauses.add(List.of(part)));
      for (int[] clause : last.clauses) {
        if (Arrays.stream(clause)
            .mapToObj(graph.library()::of)
            .allMatch(parts -> parts.length == 1 && endsLike(parts[0], scope))) {
          clauses.add(
              Arrays.stream(clause).mapToObj(member -> graph.library().of(member)[0]).toList());
        }
      }
    }
    return new Local(arcs, clauses);
  }

  private static boolean endsLike(CompiledPart part, int[] scope) {
    boolean within = part.scope()[part.arity() - 1] == scope[scope.length - 1];
    for (int variable : part.scope()) {
      within = within && Arrays.binarySearch(scope, variable) >= 0;
    }
    return within;
  }

  /**
   * Propagates only from the first slot and from whole tuples, since within a wide scope most
   * prefixes lead to none.
   */
  private boolean extend(CompiledPart part, int slot, Local local) {
    int[] scope = part.scope();
    if (slot == scope.length) {
      return survives(scope) || ++refuted > effort.refutedTuples();
    }
    long options = propagator.remaining(scope[slot]);
    for (int earlier = 0; earlier < slot; earlier++) {
      ConstraintGraph.Arc arc = local.arcs()[slot][earlier];
      options &= arc == null ? -1L : ~arc.conflicts[assignment[scope[earlier]]];
    }
    if (slot == scope.length - 1 && options != 0) {
      options = allowed(options & part.violating(slot, assignment), local.clauses());
    }
    while (options != 0) {
      // The lowest positions lie close together, which is where other constraints tend to refute
      // them.
      long later = options & -1L << (turn += 37) % graph.library().domains().of(scope[slot]).size();
      assignment[scope[slot]] = Masks.first(later == 0 ? options : later);
      options &= ~(1L << assignment[scope[slot]]);
      if ((slot == 0 && scope.length > 1)
          ? extendFirst(part, local)
          : extend(part, slot + 1, local)) {
        return true;
      }
    }
    assignment[scope[slot]] = SearchDomains.NONE;
    return false;
  }

  private boolean extendFirst(CompiledPart part, Local local) {
    int first = part.scope()[0];
    int mark = propagator.mark();
    boolean violable = propagator.keep(first, 1L << assignment[first]) && extend(part, 1, local);
    propagator.undo(mark);
    return violable;
  }

  private long allowed(long options, List<List<CompiledPart>> clauses) {
    long allowed = options;
    for (int i = 0; i < clauses.size() && allowed != 0; i++) {
      long violatingAll = allowed;
      for (CompiledPart member : clauses.get(i)) {
        violatingAll &= member.violating(member.arity() - 1, assignment);
      }
      allowed &= ~violatingAll;
    }
    return allowed;
  }

  private boolean survives(int[] scope) {
    int mark = propagator.mark();
    boolean consistent = true;
    for (int variable : scope) {
      consistent = consistent && propagator.keep(variable, 1L << assignment[variable]);
    }
    propagator.undo(mark);
    return consistent;
  }
}
