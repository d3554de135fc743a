package dev.acq.learner.questions.search;

import dev.acq.core.Budget;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Finds solutions of a theory by depth-first search. A step of its budgets is one dead end. */
public final class Backtracker {
  private final Theory theory;
  private final Propagator propagator;
  private final Random random;
  private final int[] deadEnds;
  private final int[] chosen;
  private final int[] positions;
  private final int[] marks;

  public Backtracker(Theory theory, Random random) {
    this.theory = theory;
    this.random = random;
    propagator = new Propagator(theory);
    deadEnds = new int[theory.variables()];
    chosen = new int[theory.variables()];
    positions = new int[theory.variables()];
    marks = new int[theory.variables()];
  }

  /** A solution that has these positions, where there are any. */
  public Found complete(int[] at, Budget budget) {
    int mark = propagator.mark();
    boolean consistent = propagator.isConsistent();
    for (int variable = 0; variable < at.length && consistent; variable++) {
      consistent = at[variable] == Menus.NONE || propagator.keep(variable, 1L << at[variable]);
    }
    Found found = consistent ? search(null, at, budget) : Found.Nothing.IMPOSSIBLE;
    propagator.undo(mark);
    return found;
  }

  /**
   * A solution that violates the candidate, with the preferred positions where they are still left
   * at their turn.
   */
  public Found witness(int candidate, int[] preferred, Budget budget) {
    Link[] parts = theory.links().of(candidate);
    int start = parts.length > 1 ? random.nextInt(parts.length) : 0;
    for (int i = 0; i < parts.length && propagator.isConsistent(); i++) {
      int mark = propagator.mark();
      Found found = search(parts[(start + i) % parts.length], preferred, budget);
      propagator.undo(mark);
      if (found != Found.Nothing.IMPOSSIBLE) {
        return found;
      }
    }
    return Found.Nothing.IMPOSSIBLE;
  }

  private Found search(@Nullable Link goal, int[] preferred, Budget budget) {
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
        positions[depth] = pick(variable, preferred);
        marks[depth] = propagator.mark();
        consistent = propagator.keep(variable, 1L << positions[depth++]) && aimAt(goal);
      } else if (depth == 0) {
        return Found.Nothing.IMPOSSIBLE;
      } else if (!budget.spend(1)) {
        return Found.Nothing.UNDECIDED;
      } else {
        depth--;
        deadEnds[propagator.lastWiped()]++;
        deadEnds[chosen[depth]]++;
        propagator.undo(marks[depth]);
        consistent = propagator.keep(chosen[depth], ~(1L << positions[depth])) && aimAt(goal);
      }
    }
  }

  /**
   * Once at most one variable of the goal is free, keeps only its positions that violate the goal.
   */
  private boolean aimAt(@Nullable Link goal) {
    if (goal == null) {
      return true;
    }
    int[] scope = goal.scope();
    int slot = 0;
    while (slot < scope.length - 1 && propagator.at()[scope[slot]] != Menus.NONE) {
      slot++;
    }
    return !goal.isAssignedButFor(slot, propagator.at())
        || propagator.keep(scope[slot], goal.violating(slot, propagator.at()));
  }

  /**
   * The goal's variables come first, then the one with the fewest positions for its dead ends. -1
   * if none is left.
   */
  private int next(@Nullable Link goal) {
    int[] at = propagator.at();
    for (int slot = 0; goal != null && slot < goal.arity(); slot++) {
      if (at[goal.scope()[slot]] == Menus.NONE) {
        return goal.scope()[slot];
      }
    }
    int best = -1;
    for (int variable = 0; variable < at.length; variable++) {
      if (at[variable] == Menus.NONE
          && !theory.node(variable).isFree()
          && (best < 0 || isTighter(variable, best))) {
        best = variable;
      }
    }
    return best;
  }

  private boolean isTighter(int variable, int other) {
    return (long) Long.bitCount(propagator.left(variable)) * deadEnds[other]
        < (long) Long.bitCount(propagator.left(other)) * deadEnds[variable];
  }

  private int pick(int variable, int[] preferred) {
    long left = propagator.left(variable);
    return Masks.has(left, preferred[variable]) ? preferred[variable] : Masks.any(left, random);
  }

  private Found solution(int[] preferred) {
    int[] at = new int[theory.variables()];
    Arrays.setAll(at, variable -> pick(variable, preferred));
    return new Found.Positions(at);
  }
}
