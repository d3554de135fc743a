package dev.acq.learner.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.solver.Outcome;
import dev.acq.solver.Solver;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Seeks an assignment that meets some disjunctions of constraints and violates a goal. The solver
 * is only told of disjunctions that one of its answers broke, those near the goal first, so that a
 * proof that there is none stays small and local however large the model is.
 */
final class Refutation {
  /** Each round may add one disjunction, and one more for every so many added before. */
  private static final int GROWTH = 8;

  private final List<List<Constraint>> disjunctions;
  private final Solver solver;
  private final BitSet touched = new BitSet();
  private final BitSet goalScope = new BitSet();
  private final Map<Integer, Integer> positionBySwitch = new LinkedHashMap<>();

  /** Without a goal it seeks any solution. */
  Refutation(
      Vocabulary vocabulary, List<List<Constraint>> disjunctions, Optional<Constraint> goal) {
    this.disjunctions = disjunctions;
    solver = new Solver(vocabulary);
    goal.ifPresent(
        constraint -> {
          solver.violate(constraint);
          IntStream.of(constraint.scope()).forEach(goalScope::set);
          touched.or(goalScope);
        });
  }

  Refutation near(Optional<Assignment> hint) {
    hint.ifPresent(solver::stayNear);
    return this;
  }

  /** The core of an infeasible outcome holds positions of disjunctions, ascending. */
  Outcome solve(Budget budget) {
    Meter meter = new Meter(budget);
    while (true) {
      Outcome outcome =
          solver.solve(budget, positionBySwitch.keySet().stream().mapToInt(s -> s).toArray());
      if (outcome instanceof Outcome.Infeasible none) {
        return new Outcome.Infeasible(
            none.core().stream()
                .map(each -> Objects.requireNonNull(positionBySwitch.get(each)))
                .sorted()
                .toList());
      }
      List<Integer> broken = outcome.found().map(this::brokenBy).orElse(List.of());
      if (broken.isEmpty()) {
        return outcome;
      }
      meter.tick(disjunctions.size());
      broken.stream().limit(1 + positionBySwitch.size() / GROWTH).forEach(this::add);
    }
  }

  /** The same as a trial of the items for which the disjunctions stand. */
  <T> Trial<T> trial(List<T> items, Budget budget) {
    Outcome outcome = solve(budget);
    if (outcome instanceof Outcome.Infeasible none) {
      return new Trial.Suffices<>(none.core().stream().map(items::get).toList());
    }
    return outcome instanceof Outcome.Found ? new Trial.FallsShort<>() : new Trial.Undecided<>();
  }

  private List<Integer> brokenBy(Assignment solution) {
    record Broken(int position, long strangers, int length) {}
    List<Broken> broken = new ArrayList<>();
    for (int position = 0; position < disjunctions.size(); position++) {
      List<Constraint> disjunction = disjunctions.get(position);
      if (disjunction.stream().allMatch(constraint -> constraint.isViolatedBy(solution))) {
        long strangers =
            variablesOf(disjunction)
                .mapToLong(v -> goalScope.get(v) ? 0 : touched.get(v) ? 1 : 2)
                .sum();
        broken.add(new Broken(position, strangers, disjunction.size()));
      }
    }
    broken.sort(Comparator.comparingLong(Broken::strangers).thenComparingInt(Broken::length));
    return broken.stream().map(Broken::position).toList();
  }

  private void add(int position) {
    List<Constraint> disjunction = disjunctions.get(position);
    int on = solver.newSwitch();
    solver.clause(
        IntStream.concat(IntStream.of(-on), disjunction.stream().mapToInt(solver::holds))
            .toArray());
    positionBySwitch.put(on, position);
    variablesOf(disjunction).forEach(touched::set);
  }

  private static IntStream variablesOf(List<Constraint> disjunction) {
    return disjunction.stream().flatMapToInt(each -> IntStream.of(each.scope())).distinct();
  }
}
