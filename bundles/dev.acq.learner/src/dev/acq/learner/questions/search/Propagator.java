package dev.acq.learner.questions.search;

import dev.acq.core.Assignment;
import java.util.Arrays;

/**
 * The positions left to each variable under a theory, with undo. It keeps binary constraints arc
 * consistent, and checks wider ones and clauses forward. A stronger theory never leaves more.
 */
final class Propagator {
  private final Theory theory;
  private final long[] left;

  /** The position of each variable that has only one left. */
  private final int[] at;

  private final int[] values;
  private final int[] queue;
  private final boolean[] queued;
  private final boolean isConsistent;
  private int head;
  private int pending;
  private int[] trailVariables = new int[64];
  private long[] trailMasks = new long[64];
  private int trail;
  private int lastWiped;

  Propagator(Theory theory) {
    this.theory = theory;
    int variables = theory.variables();
    left = new long[variables];
    at = theory.links().menus().blank();
    values = Assignment.blank(variables);
    queue = new int[variables];
    queued = new boolean[variables];
    boolean consistent = true;
    for (int variable = 0; variable < variables; variable++) {
      long allowed = theory.node(variable).allowed;
      consistent &= allowed != 0;
      write(variable, allowed);
      push(variable);
    }
    isConsistent = consistent && settle();
    trail = 0;
  }

  /** If not, the theory has no solution on the menus, and nothing else may be called. */
  boolean isConsistent() {
    return isConsistent;
  }

  long left(int variable) {
    return left[variable];
  }

  /** Live, and {@link Menus#NONE} where several positions are left. */
  int[] at() {
    return at;
  }

  /** The variable at which propagation last failed. */
  int lastWiped() {
    return lastWiped;
  }

  int mark() {
    return trail;
  }

  void undo(int mark) {
    while (trail > mark) {
      trail--;
      write(trailVariables[trail], trailMasks[trail]);
    }
  }

  /** Keeps only these positions and propagates. After a failure the caller must undo. */
  boolean keep(int variable, long positions) {
    return remove(variable, ~positions) && settle();
  }

  private void write(int variable, long mask) {
    left[variable] = mask;
    at[variable] = mask != 0 && Masks.isSingle(mask) ? Masks.first(mask) : Menus.NONE;
  }

  private void push(int variable) {
    if (!queued[variable]) {
      queued[variable] = true;
      queue[(head + pending++) % queue.length] = variable;
    }
  }

  private boolean remove(int variable, long positions) {
    if ((left[variable] & positions) == 0) {
      return true;
    }
    if ((left[variable] & ~positions) == 0) {
      lastWiped = variable;
      return false;
    }
    if (trail == trailMasks.length) {
      trailVariables = Arrays.copyOf(trailVariables, 2 * trail);
      trailMasks = Arrays.copyOf(trailMasks, 2 * trail);
    }
    trailVariables[trail] = variable;
    trailMasks[trail++] = left[variable];
    write(variable, left[variable] & ~positions);
    push(variable);
    return true;
  }

  private boolean settle() {
    boolean consistent = true;
    while (pending > 0) {
      int variable = queue[head];
      head = (head + 1) % queue.length;
      pending--;
      queued[variable] = false;
      consistent =
          consistent
              && reviseArcs(variable)
              && (at[variable] == Menus.NONE || checkForward(variable));
    }
    return consistent;
  }

  private boolean reviseArcs(int variable) {
    Theory.Node node = theory.node(variable);
    int size = Long.bitCount(left[variable]);
    if (size > node.reach) {
      return true;
    }
    for (Theory.Arc arc : node.arcs) {
      long unsupported = size > arc.reach ? 0 : left[arc.target];
      for (long rest = left[variable]; rest != 0 && unsupported != 0; rest &= rest - 1) {
        unsupported &= arc.conflicts[Masks.first(rest)];
      }
      if (!remove(arc.target, unsupported)) {
        return false;
      }
    }
    return true;
  }

  private boolean checkForward(int variable) {
    Theory.Node node = theory.node(variable);
    for (Link link : node.wideLinks) {
      int slot = onlyFreeSlot(link);
      if (slot >= 0 ? !remove(link.scope()[slot], link.violating(slot, at)) : isOutOfReach(link)) {
        return false;
      }
    }
    for (int[] clause : node.clauses) {
      if (!checkClause(clause, variable)) {
        return false;
      }
    }
    return true;
  }

  /**
   * The slot with several positions left, or the last if there is none, or -1 if there are several.
   */
  private int onlyFreeSlot(Link link) {
    int[] scope = link.scope();
    int free = -1;
    for (int slot = 0; slot < scope.length; slot++) {
      if (at[scope[slot]] == Menus.NONE) {
        if (free >= 0) {
          return -1;
        }
        free = slot;
      }
    }
    return free < 0 ? scope.length - 1 : free;
  }

  private boolean isOutOfReach(Link link) {
    if (!link.part().relation().hasTotal()) {
      return false;
    }
    for (int variable : link.scope()) {
      values[variable] =
          at[variable] == Menus.NONE
              ? Assignment.MISSING
              : theory.links().menus().of(variable).value(at[variable]);
    }
    return link.part().isViolatedBy(values);
  }

  private boolean checkClause(int[] clause, int trigger) {
    int free = -1;
    long violatingAll = -1L;
    for (int candidate : clause) {
      if (theory.links().isViolated(candidate, at)) {
        continue;
      }
      Link[] parts = theory.links().of(candidate);
      int slot = parts.length == 1 ? onlyFreeSlot(parts[0]) : -1;
      int variable = slot < 0 ? -1 : parts[0].scope()[slot];
      if (variable < 0 || at[variable] != Menus.NONE || (free >= 0 && free != variable)) {
        return true;
      }
      free = variable;
      violatingAll &= parts[0].violating(slot, at);
    }
    return remove(free < 0 ? trigger : free, violatingAll);
  }
}
