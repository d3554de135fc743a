package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.solver.sat.Meter;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Seeks a witness near a solution: breaks the candidate by the least harmful change, then mends
 * what else that broke, one cell at a time. One repair covers the swaps.
 */
final class LocalSearch {
  private static final int MOST_PARTS = 8;
  private static final int MOST_SLOTS = 6;

  private record Move(Part part, int variable, int value, int cost) {}

  private final Vocabulary vocabulary;
  private final Walker walker;
  private final Random random;
  private final Moves moves;
  private final IntList changed = new IntList();
  private Assignment base = Assignment.of();

  LocalSearch(Formula formula, Random random) {
    this.vocabulary = formula.vocabulary();
    this.walker = new Walker(formula);
    this.random = random;
    this.moves = new Moves(random);
  }

  /** Moves to a complete assignment, and tells whether that is a solution. */
  boolean startAt(Assignment start, Meter meter) {
    base = start;
    walker.startAt(start, meter);
    return isAtSolution();
  }

  boolean isAtSolution() {
    return walker.isSolution();
  }

  /**
   * For a start that is a solution: one far from it, with as many variables as it can at random
   * values. The search must then be started anew.
   */
  Assignment scatter(Meter meter) {
    for (int variable = 0; variable < base.size() && meter.isRunning(); variable++) {
      Domain domain = vocabulary.domain(variable);
      int value = domain.value(random.nextInt(domain.size()));
      if (walker.costWith(variable, value, 1, meter) == 0) {
        walker.change(variable, value, meter);
      }
    }
    return Assignment.of(walker.values());
  }

  /** Mends the start until it is a solution. The search must then be started anew. */
  Optional<Assignment> solve(Meter meter) {
    repair(null, Integer.MAX_VALUE, meter);
    walker.resetWeights();
    changed.clear();
    return walker.isSolution() ? Optional.of(Assignment.of(walker.values())) : Optional.empty();
  }

  /**
   * For a start that is a solution and satisfies the candidate. Passes on what it finds, and
   * returns to the start.
   */
  void violate(Constraint candidate, int repairs, Witnesses witnesses, Meter meter) {
    Optional<Part> goal = breakSomePart(candidate, repairs == 0 ? 1 : Integer.MAX_VALUE, meter);
    goal.ifPresent(part -> repair(part, repairs, meter));
    if (changed.isEmpty()) {
      return;
    }
    walker.resetWeights();
    int[] variables = IntStream.of(changed.toArray()).distinct().toArray();
    if (goal.isPresent() && walker.isSolution()) {
      witnesses.foundNear(base, variables, walker.values(), meter);
    }
    for (int variable : variables) {
      walker.change(variable, base.get(variable), meter);
    }
    changed.clear();
  }

  /** Makes a part false, if it can by a change that costs less than the cutoff. */
  private Optional<Part> breakSomePart(Constraint candidate, int cutoff, Meter meter) {
    List<Part> parts = candidate.parts();
    int start = random.nextInt(parts.size());
    Move best = null;
    for (int i = 0;
        i < Math.min(parts.size(), MOST_PARTS) && (best == null || best.cost() > 0);
        i++) {
      Part part = parts.get((start + i) % parts.size());
      Move move = bestMove(part, part, best == null ? cutoff : best.cost(), meter);
      best = move == null ? best : move;
    }
    if (best != null) {
      change(best.variable(), best.value(), meter);
      return Optional.of(best.part());
    }
    Part part = parts.get(start);
    boolean approached = false;
    while (cutoff > 1 && meter.isRunning() && approach(part, null, meter)) {
      if (!meter.holds(part, walker.values())) {
        return Optional.of(part);
      }
      approached = true;
    }
    if (approached) {
      return breakSomePart(Constraint.of(part), cutoff, meter);
    }
    Optional<int[]> tuple = cutoff == 1 ? Optional.empty() : moves.falsifying(part, meter);
    for (int slot = 0; tuple.isPresent() && slot < part.scope().length; slot++) {
      change(part.scope()[slot], tuple.get()[slot], meter);
    }
    return tuple.map(found -> part);
  }

  /** Min-conflicts with growing weights. The goal stays false. */
  private void repair(@Nullable Part goal, int repairs, Meter meter) {
    for (int done = 0; done < repairs && !walker.isSolution() && meter.tick(10); done++) {
      int cost = walker.cost();
      Part culprit = walker.culprit(random, meter);
      Move move = bestMove(culprit, goal, cost + 1, meter);
      if (move == null || move.cost() == cost) {
        walker.stressBroken();
        if (approach(culprit, goal, meter)) {
          continue;
        }
      }
      if (move != null) {
        change(move.variable(), move.value(), meter);
      }
    }
  }

  /**
   * Brings the sides of a wide comparison closer by one change that leaves the goal false, if it
   * finds one.
   */
  private boolean approach(Part part, @Nullable Part goal, Meter meter) {
    if (!Moves.isWideComparison(part)) {
      return false;
    }
    int[] values = walker.values();
    double before = moves.distance(part, values, meter);
    for (int attempt = 0; attempt < MOST_SLOTS; attempt++) {
      int slot = random.nextInt(part.scope().length);
      int variable = part.scope()[slot];
      int previous = values[variable];
      IntList proposed = moves.valuesFor(part, slot, values, meter);
      for (int i = 0; i < proposed.size(); i++) {
        values[variable] = proposed.get(i);
        boolean closer =
            moves.distance(part, values, meter) < before
                && (goal == null || !meter.holds(goal, values));
        values[variable] = previous;
        if (closer) {
          change(variable, proposed.get(i), meter);
          return true;
        }
      }
    }
    return false;
  }

  /** The cheapest change below the cutoff to a variable of the part that leaves the goal false. */
  private @Nullable Move bestMove(Part part, @Nullable Part goal, int cutoff, Meter meter) {
    int[] scope = part.scope();
    int[] values = walker.values();
    int start = random.nextInt(Math.max(1, scope.length));
    Move best = null;
    int least = cutoff;
    for (int i = 0; i < Math.min(scope.length, MOST_SLOTS) && least > 0; i++) {
      int slot = (start + i) % scope.length;
      int variable = scope[slot];
      IntList proposed = moves.valuesFor(part, slot, values, meter);
      for (int j = 0; j < proposed.size() && least > 0 && meter.isRunning(); j++) {
        int value = proposed.get(j);
        if (value != values[variable]
            && (goal == null || failsWith(goal, variable, value, meter))) {
          int cost = walker.costWith(variable, value, least, meter);
          best = cost < least ? new Move(part, variable, value, cost) : best;
          least = Math.min(least, cost);
        }
      }
    }
    return best;
  }

  private boolean failsWith(Part goal, int variable, int value, Meter meter) {
    int[] values = walker.values();
    int previous = values[variable];
    values[variable] = value;
    boolean fails = !meter.holds(goal, values);
    values[variable] = previous;
    return fails;
  }

  private void change(int variable, int value, Meter meter) {
    changed.add(variable);
    walker.change(variable, value, meter);
  }
}
