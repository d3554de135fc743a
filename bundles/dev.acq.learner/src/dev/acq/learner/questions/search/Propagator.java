package dev.acq.learner.questions.search;

import java.util.Arrays;

/**
 * The positions left to each variable under a constraint graph, with undo. It keeps binary
 * constraints arc consistent, and checks wider ones and clauses forward. More constraints never
 * leave more.
 */
final class Propagator {
  private final ConstraintGraph graph;
  private final long[] remaining;

  /** The position of each variable that has only one left. */
  private final int[] assignment;

  private final int[] queue;
  private final boolean[] queued;
  private final boolean isConsistent;
  private int head;
  private int pending;
  private int[] trailVariables = new int[64];
  private long[] trailMasks = new long[64];
  private int trail;
  private int lastWiped;

  Propagator(ConstraintGraph graph) {
    this.graph = graph;
    int variables = graph.variables();
    remaining = new long[variables];
    assignment = graph.library().domains().blank();

    queue = new int[variables];
    queued = new boolean[variables];
    boolean consistent = true;
    for (int variable = 0; variable < variables; variable++) {
      long allowed = graph.node(variable).allowed;
      consistent &= allowed != 0;
      write(variable, allowed);
      push(variable);
    }
    isConsistent = consistent && propagate();
    trail = 0;
  }

  /** If not, the graph has no solution in the search domains, and nothing else may be called. */
  boolean isConsistent() {
    return isConsistent;
  }

  long remaining(int variable) {
    return remaining[variable];
  }

  /** Live, and {@link SearchDomains#NONE} where several positions are left. */
  int[] assignment() {
    return assignment;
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
    return remove(variable, ~positions) && propagate();
  }

  private void write(int variable, long mask) {
    remaining[variable] = mask;
    assignment[variable] =
        mask != 0 && Masks.isSingle(mask) ? Masks.first(mask) : SearchDomains.NONE;
  }

  private void push(int variable) {
    if (!queued[variable]) {
      queued[variable] = true;
      queue[(head + pending++) % queue.length] = variable;
    }
  }

  private boolean remove(int variable, long positions) {
    if ((remaining[variable] & positions) == 0) {
      return true;
    }
    if ((remaining[variable] & ~positions) == 0) {
      lastWiped = variable;
      return false;
    }
    if (trail == trailMasks.length) {
      trailVariables = Arrays.copyOf(trailVariables, 2 * trail);
      trailMasks = Arrays.copyOf(trailMasks, 2 * trail);
    }
    trailVariables[trail] = variable;
    trailMasks[trail++] = remaining[variable];
    write(variable, remaining[variable] & ~positions);
    push(variable);
    return true;
  }

  private boolean propagate() {
    boolean consistent = true;
    while (pending > 0) {
      int variable = queue[head];
      head = (head + 1) % queue.length;
      pending--;
      queued[variable] = false;
      consistent =
          consistent
              && reviseArcs(variable)
              && (assignment[variable] == SearchDomains.NONE || checkForward(variable));
    }
    return consistent;
  }

  private boolean reviseArcs(int variable) {
    ConstraintGraph.Node node = graph.node(variable);
    int size = Long.bitCount(remaining[variable]);
    if (size > node.mostConflicts) {
      return true;
    }
    for (ConstraintGraph.Arc arc : node.arcs) {
      long unsupported = size > arc.mostConflicts ? 0 : remaining[arc.target];
      for (long rest = remaining[variable]; rest != 0 && unsupported != 0; rest &= rest - 1) {
        unsupported &= arc.conflicts[Masks.first(rest)];
      }
      if (!remove(arc.target, unsupported)) {
        return false;
      }
    }
    return true;
  }

  private boolean checkForward(int variable) {
    ConstraintGraph.Node node = graph.node(variable);
    for (CompiledPart part : node.wideParts) {
      int slot = onlyFreeSlot(part);
      if (slot >= 0
          ? !remove(part.scope()[slot], part.violating(slot, assignment))
          : part.isViolated(assignment)) {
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
  private int onlyFreeSlot(CompiledPart part) {
    int[] scope = part.scope();
    int free = -1;
    for (int slot = 0; slot < scope.length; slot++) {
      if (assignment[scope[slot]] == SearchDomains.NONE) {
        if (free >= 0) {
          return -1;
        }
        free = slot;
      }
    }
    return free < 0 ? scope.length - 1 : free;
  }

  private boolean checkClause(int[] clause, int trigger) {
    int free = -1;
    long violatingAll = -1L;
    for (int candidate : clause) {
      if (graph.library().isViolated(candidate, assignment)) {
        continue;
      }
      CompiledPart[] parts = graph.library().of(candidate);
      int slot = parts.length == 1 ? onlyFreeSlot(parts[0]) : -1;
      int variable = slot < 0 ? -1 : parts[0].scope()[slot];
      if (variable < 0
          || assignment[variable] != SearchDomains.NONE
          || (free >= 0 && free != variable)) {
        return true;
      }
      free = variable;
      violatingAll &= parts[0].violating(slot, assignment);
    }
    return remove(free < 0 ? trigger : free, violatingAll);
  }
}
