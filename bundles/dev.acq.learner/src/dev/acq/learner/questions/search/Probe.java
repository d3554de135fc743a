package dev.acq.learner.questions.search;

import dev.acq.core.Cancellation;
import java.util.Arrays;

/**
 * Looks for values on one part's scope that violate it and survive propagation. What it finds
 * impossible it also finds impossible under any stronger theory, so that result may be remembered
 * without making questions depend on history.
 */
public final class Probe {
  private static final int REFUTED_TUPLES = 300;
  private static final double PREFIXES = 300_000;

  private final Theory theory;
  private final Propagator propagator;
  private final Cancellation cancellation;
  private final int[] at;
  private int refuted;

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

  /** Positions for the scope of one part of the candidate that violate it. */
  public Found breach(int candidate) {
    Found found = Found.Nothing.IMPOSSIBLE;
    for (Link link : theory.links().of(candidate)) {
      if (isViolable(link)) {
        found =
            link.isViolated(at) && refuted <= REFUTED_TUPLES
                ? new Found.Positions(at)
                : Found.Nothing.UNDECIDED;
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
    return propagator.isConsistent()
        && (prefixes > PREFIXES || extend(link, 0, arcsWithin(link.scope())));
  }

  private Theory.Arc[][] arcsWithin(int[] scope) {
    Theory.Arc[][] arcs = new Theory.Arc[scope.length][scope.length];
    for (int slot = 1; slot < scope.length; slot++) {
      for (int earlier = 0; earlier < slot; earlier++) {
        arcs[slot][earlier] = theory.node(scope[earlier]).arcsByTarget.get(scope[slot]);
      }
    }
    return arcs;
  }

  /** Propagates only from whole tuples, since within a wide scope most prefixes lead to none. */
  private boolean extend(Link link, int slot, Theory.Arc[][] arcs) {
    int[] scope = link.scope();
    if (slot == scope.length) {
      return survives(scope) || ++refuted > REFUTED_TUPLES;
    }
    long options = propagator.left(scope[slot]);
    for (int earlier = 0; earlier < slot; earlier++) {
      options &=
          arcs[slot][earlier] == null ? -1L : ~arcs[slot][earlier].conflicts[at[scope[earlier]]];
    }
    if (slot == scope.length - 1 && options != 0) {
      options &= link.violating(slot, at);
      options &= options == 0 ? 0 : ~ruledOutByWideLinks(scope[slot], options);
    }
    for (; options != 0; options &= options - 1) {
      at[scope[slot]] = Masks.first(options);
      if (extend(link, slot + 1, arcs)) {
        return true;
      }
    }
    at[scope[slot]] = Menus.NONE;
    return false;
  }

  private long ruledOutByWideLinks(int variable, long options) {
    long ruledOut = 0;
    for (Link other : theory.node(variable).wideLinks) {
      int slot = Arrays.binarySearch(other.scope(), variable);
      ruledOut |= other.isAssignedButFor(slot, at) ? other.violating(slot, at) : 0;
      if ((options & ~ruledOut) == 0) {
        break;
      }
    }
    return ruledOut;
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
