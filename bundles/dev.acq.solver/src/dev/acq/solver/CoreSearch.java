package dev.acq.solver;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Seeks an assignment that meets some disjunctions of constraints and violates a goal. The solver
 * is only told of disjunctions that one of its answers broke, those near the goal first, so that a
 * proof that there is none stays small and local however large the model is. What it has translated
 * and learned serves later calls too.
 */
public final class CoreSearch {
  /** Each round may add one disjunction, and one more for every so many added before. */
  private static final int GROWTH = 8;

  private record Broken(int position, long strangers, int length) {}

  private final Solver solver;
  private final BitSet touched = new BitSet();
  private final BitSet goalScope = new BitSet();
  private final Map<List<Constraint>, Integer> switches = new HashMap<>();

  /** Without a goal it seeks any solution. It tries the hint's values first. */
  public CoreSearch(Vocabulary vocabulary, Optional<Constraint> goal, Optional<Assignment> hint) {
    solver = new Solver(vocabulary);
    hint.ifPresent(solver::stayNear);
    goal.ifPresent(
        constraint -> {
          solver.violate(constraint);
          IntStream.of(constraint.scope()).forEach(goalScope::set);
          touched.or(goalScope);
        });
  }

  /** Requires the values that this assignment has, in all later calls. */
  CoreSearch pin(Assignment values) {
    solver.pin(values);
    return this;
  }

  /** The core of an infeasible outcome holds positions of disjunctions, ascending. */
  public Outcome solve(List<List<Constraint>> disjunctions, Budget budget) {
    Meter meter = new Meter(budget);
    Map<Integer, Integer> positionBySwitch = new LinkedHashMap<>();
    for (int position = 0; position < disjunctions.size(); position++) {
      Integer on = switches.get(disjunctions.get(position));
      if (on != null) {
        positionBySwitch.putIfAbsent(on, position);
      }
    }
    Outcome outcome =
        solver.solveLazily(
            budget,
            () -> positionBySwitch.keySet().stream().mapToInt(on -> on).toArray(),
            solution -> {
              meter.tick(disjunctions.size());
              List<Broken> broken = brokenBy(solution, disjunctions);
              int wanted = Math.min(broken.size(), 1 + positionBySwitch.size() / GROWTH);
              for (Broken each : broken.subList(0, wanted)) {
                int on =
                    switches.computeIfAbsent(disjunctions.get(each.position()), this::switched);
                positionBySwitch.putIfAbsent(on, each.position());
              }
              return wanted > 0;
            });
    return outcome instanceof Outcome.Infeasible none
        ? new Outcome.Infeasible(
            none.core().stream()
                .map(on -> Objects.requireNonNull(positionBySwitch.get(on)))
                .sorted()
                .toList())
        : outcome;
  }

  /** The same as a test of the items for which the disjunctions stand. */
  public <T> Sufficiency<T> test(
      List<T> items, List<List<Constraint>> disjunctions, Budget budget) {
    return Sufficiency.of(
        solve(disjunctions, budget), core -> core.stream().map(items::get).toList());
  }

  private List<Broken> brokenBy(Assignment solution, List<List<Constraint>> disjunctions) {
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
    return broken;
  }

  private int switched(List<Constraint> disjunction) {
    int on = solver.newSwitch();
    solver.clause(
        IntStream.concat(IntStream.of(-on), disjunction.stream().mapToInt(solver::holds))
            .toArray());
    variablesOf(disjunction).forEach(touched::set);
    return on;
  }

  private static IntStream variablesOf(List<Constraint> disjunction) {
    return disjunction.stream().flatMapToInt(each -> IntStream.of(each.scope())).distinct();
  }
}
