package dev.acq.learner.questions.search;

import dev.acq.core.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Goes through the tuples that violate one part and nothing else on its scope, until one survives
 * propagation. What it finds implied it also finds implied under any stronger theory, so that
 * result may be remembered without making questions depend on history.
 */
public final class Probe {
  private static final int REFUTED_TUPLES = 300;
  private static final double PREFIXES = 300_000;

  private final Theory theory;
  private final Propagator propagator;
  private final Cancellation cancellation;
  private final int[] at;
  private int refuted;
  private int turn;

  public Probe(Theory theory, Cancellation cancellation) {
    this.theory = theory;
    this.cancellation = cancellation;
    propagator = new Propagator(theory);
    at = theory.links().menus().blank();
  }

  /** Whether no solution of the theory can violate the candidate, as far as probing shows. */
  public boolean isImplied(int candidate) {
    for (Link link : theory.links().of(candidate)) {
      boolean violable = isViolable(link);
      clear(link);
      if (violable) {
        return false;
      }
    }
    return true;
  }

  /**
   * Positions for the scope of one part of the candidate that violate it, and nothing in the theory
   * by themselves.
   */
  public Found breach(int candidate) {
    Found found = Found.Nothing.IMPOSSIBLE;
    for (Link link : theory.links().of(candidate)) {
      if (isViolable(link)) {
        found = link.isViolated(at) ? new Found.Positions(at) : Found.Nothing.UNDECIDED;
      }
      clear(link);
      if (found instanceof Found.Positions) {
        break;
      }
    }
    return found;
  }

  private void clear(Link link) {
    for (int variable : link.scope()) {
      at[variable] = Menus.NONE;
    }
  }

  /** False only if it is proved not to be. */
  private boolean isViolable(Link link) {
    cancellation.check();
    double prefixes = 1;
    for (int slot = 0; slot < link.arity() - 1; slot++) {
      prefixes *= theory.links().menus().of(link.scope()[slot]).size();
    }
    refuted = 0;
    turn = 0;
    return propagator.isConsistent()
        && (prefixes > PREFIXES || extend(link, 0, within(link.scope())));
  }

  /**
   * What the theory says on a scope.
   *
   * @param arcs to each slot from each earlier one, where there is one
   * @param clauses the links of each clause on the whole of a wide scope; a required link is a
   *     clause of one
   */
  private record Local(Theory.Arc[][] arcs, List<List<Link>> clauses) {}

  private Local within(int[] scope) {
    Theory.Arc[][] arcs = new Theory.Arc[scope.length][scope.length];
    for (int slot = 1; slot < scope.length; slot++) {
      for (int earlier = 0; earlier < slot; earlier++) {
        arcs[slot][earlier] = theory.node(scope[earlier]).arcsByTarget.get(scope[slot]);
      }
    }
    List<List<Link>> clauses = new ArrayList<>();
    if (scope.length > 2) {
      Theory.Node last = theory.node(scope[scope.length - 1]);
      last.wideLinks.stream()
          .filter(link -> endsLike(link, scope))
          .forEach(link -> clauses.add(List.of(link)));
      for (int[] clause : last.clauses) {
        if (Arrays.stream(clause)
            .mapToObj(theory.links()::of)
            .allMatch(parts -> parts.length == 1 && endsLike(parts[0], scope))) {
          clauses.add(
              Arrays.stream(clause).mapToObj(member -> theory.links().of(member)[0]).toList());
        }
      }
    }
    return new Local(arcs, clauses);
  }

  private static boolean endsLike(Link link, int[] scope) {
    boolean within = link.scope()[link.arity() - 1] == scope[scope.length - 1];
    for (int variable : link.scope()) {
      within = within && Arrays.binarySearch(scope, variable) >= 0;
    }
    return within;
  }

  /**
   * Propagates only from the first slot and from whole tuples, since within a wide scope most
   * prefixes lead to none.
   */
  private boolean extend(Link link, int slot, Local local) {
    int[] scope = link.scope();
    if (slot == scope.length) {
      return survives(scope) || ++refuted > REFUTED_TUPLES;
    }
    long options = propagator.left(scope[slot]);
    for (int earlier = 0; earlier < slot; earlier++) {
      Theory.Arc arc = local.arcs()[slot][earlier];
      options &= arc == null ? -1L : ~arc.conflicts[at[scope[earlier]]];
    }
    if (slot == scope.length - 1 && options != 0) {
      options = allowed(options & link.violating(slot, at), local.clauses());
    }
    while (options != 0) {
      // The lowest positions lie close together, which is where other constraints tend to refute
      // them.
      long later = options & -1L << (turn += 37) % theory.links().menus().of(scope[slot]).size();
      at[scope[slot]] = Masks.first(later == 0 ? options : later);
      options &= ~(1L << at[scope[slot]]);
      if ((slot == 0 && scope.length > 1)
          ? extendFirst(link, local)
          : extend(link, slot + 1, local)) {
        return true;
      }
    }
    at[scope[slot]] = Menus.NONE;
    return false;
  }

  private boolean extendFirst(Link link, Local local) {
    int first = link.scope()[0];
    int mark = propagator.mark();
    boolean violable = propagator.keep(first, 1L << at[first]) && extend(link, 1, local);
    propagator.undo(mark);
    return violable;
  }

  private long allowed(long options, List<List<Link>> clauses) {
    long allowed = options;
    for (int i = 0; i < clauses.size() && allowed != 0; i++) {
      long violatingAll = allowed;
      for (Link member : clauses.get(i)) {
        violatingAll &= member.violating(member.arity() - 1, at);
      }
      allowed &= ~violatingAll;
    }
    return allowed;
  }

  private boolean survives(int[] scope) {
    int mark = propagator.mark();
    boolean consistent = true;
    for (int variable : scope) {
      consistent = consistent && propagator.keep(variable, 1L << at[variable]);
    }
    propagator.undo(mark);
    return consistent;
  }
}
