package dev.acq.learner.questions.search;

import dev.acq.core.Budget;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Finds solutions of a constraint graph by depth-first search. A step of its budgets is one dead
 * end.
 */
public final class Backtracker {
  private final ConstraintGraph graph;
  private final Propagator propagator;
  private final Random random;
  private final int[] deadEnds;
  private final int[] chosen;
  private final int[] chosenPositions;
  private final int[] marks;

  public Backtracker(ConstraintGraph graph, Random random) {
    this.graph = graph;
    this.random = random;
    propagator = new Propagator(graph);
    deadEnds = new int[graph.variables()];
    chosen = new int[graph.variables()];
    chosenPositions = new int[graph.variables()];
    marks = new int[graph.variables()];
  }

  /** A solution that has these positions, where there are any. */
  public SearchResult complete(int[] assignment, Budget budget) {
    int mark = propagator.mark();
    boolean consistent = propagator.isConsistent();
    for (int variable = 0; variable < assignment.length && consistent; variable++) {
      consistent =
          assignment[variable] == SearchDomains.NONE
              || propagator.keep(variable, 1L << assignment[variable]);
    }
    SearchResult found =
        consistent ? search(null, assignment, budget) : SearchResult.Nothing.IMPOSSIBLE;
    propagator.undo(mark);
    return found;
  }

  /**
   * A solution that violates the candidate, with the preferred positions where they are still left
   * at their turn.
   */
  public SearchResult witness(int candidate, int[] preferred, Budget budget) {
    CompiledPart[] parts = graph.library().of(candidate);
    int start = parts.length > 1 ? random.nextInt(parts.length) : 0;
    for (int i = 0; i < parts.length && propagator.isConsistent(); i++) {
      int mark = propagator.mark();
      SearchResult found = search(parts[(start + i) % parts.length], preferred, budget);
      propagator.undo(mark);
      if (found != SearchResult.Nothing.IMPOSSIBLE) {
        return found;
      }
    }
    return SearchResult.Nothing.IMPOSSIBLE;
  }

  private SearchResult search(@Nullable CompiledPart goal, int[] preferred, Budget budget) {
    Arrays.fill(deadEnds, 1);
    int depth = 0;
    boolean consistent = aimAt(goal);
    while (true) {
      if (consistent) {
        int variable = next(goal);
        if (variable < 0) {
          return solution(preferred);
        }
        chosen[depth] = variable;
        chosenPositions[depth] = pick(variable, preferred);
        marks[depth] = propagator.mark();
        consistent = propagator.keep(variable, 1L << chosenPositions[depth++]) && aimAt(goal);
      } else if (depth == 0) {
        return SearchResult.Nothing.IMPOSSIBLE;
      } else if (!budget.spend(1)) {
        return SearchResult.Nothing.UNDECIDED;
      } else {
        depth--;
        deadEnds[propagator.lastWiped()]++;
        deadEnds[chosen[depth]]++;
        propagator.undo(marks[depth]);
        consistent = propagator.keep(chosen[depth], ~(1L << chosenPositions[depth])) && aimAt(goal);
      }
    }
  }

  /**
   * Once at most one variable of the goal is free, keeps only its positions that violate the goal.
   */
  private boolean aimAt(@Nullable CompiledPart goal) {
    if (goal == null) {
      return true;
    }
    int[] scope = goal.scope();
    int slot = 0;
    while (slot < scope.length - 1 && propagator.assignment()[scope[slot]] != SearchDomains.NONE) {
      slot++;
    }
    return !goal.isAssignedButFor(slot, propagator.assignment())
        || propagator.keep(scope[slot], goal.violating(slot, propagator.assignment()));
  }

  /**
   * The goal's variables come first, then the one with the fewest positions for its dead ends. -1
   * if none is left.
   */
  private int next(@Nullable CompiledPart goal) {
    int[] assignment = propagator.assignment();
    for (int slot = 0; goal != null && slot < goal.arity(); slot++) {
      if (assignment[goal.scope()[slot]] == SearchDomains.NONE) {
        return goal.scope()[slot];
      }
    }
    int best = -1;
    for (int variable = 0; variable < assignment.length; variable++) {
      if (assignment[variable] == SearchDomains.NONE
          && !graph.node(variable).isFree()
          && (best < 0 || isTighter(variable, best))) {
        best = variable;
      }
    }
    return best;
  }

  private boolean isTighter(int variable, int other) {
    return (long) Long.bitCount(propagator.remaining(variable)) * deadEnds[other]
        < (long) Long.bitCount(propagator.remaining(other)) * deadEnds[variable];
  }

  private int pick(int variable, int[] preferred) {
    long remaining = propagator.remaining(variable);
    return Masks.has(remaining, preferred[variable])
        ? preferred[variable]
        : Masks.any(remaining, random);
  }

  private SearchResult solution(int[] preferred) {
    int[] assignment = new int[graph.variables()];
    Arrays.setAll(assignment, variable -> pick(variable, preferred));
    return new SearchResult.Positions(assignment);
  }
}
