package dev.acq.learner.repair;

import dev.acq.core.Budget;
import dev.acq.learner.explain.Exclusions;
import dev.acq.solver.sat.Meter;
import dev.acq.solver.sat.SatSolver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The ways to remove each conflicting negative's conflict: to drop it, or to drop all the positives
 * that exclude one candidate that it violates.
 *
 * @param options for each such negative, the sets of positives that would do
 */
record Remedies(Map<Integer, Set<List<Integer>>> options) {
  /**
   * Lists the options of at most {@code size} positives, not counting those that are dropped
   * anyway. Empty if the budget runs out.
   */
  static Optional<Remedies> upTo(
      int size, List<Integer> negatives, BitSet dropped, Exclusions exclusions, Budget budget) {
    Meter meter = new Meter(budget);
    int limit = size + dropped.cardinality() + 1;
    Map<Integer, List<Integer>> violators = new HashMap<>();
    Map<Integer, Set<List<Integer>>> options = new LinkedHashMap<>();
    for (int negative : negatives) {
      Set<List<Integer>> own = new LinkedHashSet<>();
      for (int id : exclusions.violatedBy(negative, budget.cancellation()).stream().toArray()) {
        List<Integer> positives = violators.get(id);
        if (positives == null) {
          List<Integer> first = exclusions.violators(id, limit);
          meter.tick(first.size() < limit ? exclusions.positives().size() : limit);
          positives = first.stream().filter(each -> !dropped.get(each)).toList();
          violators.put(id, positives);
        }
        if (positives.size() <= size) {
          own.add(positives);
        }
        if (!meter.isRunning()) {
          return Optional.empty();
        }
      }
      options.put(negative, own);
    }
    return Optional.of(new Remedies(options));
  }

  /** The fewest examples to drop by these options. Empty if the budget runs out. */
  Optional<BitSet> fewest(Budget budget) {
    SatSolver sat = new SatSolver();
    Map<Integer, Integer> drops = new TreeMap<>();
    Map<List<Integer>, Integer> taken = new HashMap<>();
    options.forEach(
        (negative, own) -> {
          IntStream.Builder ways = IntStream.builder().add(drop(sat, drops, negative));
          for (List<Integer> option : own) {
            ways.add(taken.computeIfAbsent(option, key -> dropAll(sat, drops, key)));
          }
          sat.clause(ways.build().toArray());
        });
    return MaxSat.solve(sat, drops.values().stream().map(drop -> -drop).toList(), budget)
        .map(
            model -> {
              BitSet dropped = new BitSet();
              drops.forEach((example, drop) -> dropped.set(example, model.holds(drop)));
              return dropped;
            });
  }

  private static int drop(SatSolver sat, Map<Integer, Integer> drops, int example) {
    return drops.computeIfAbsent(example, key -> sat.newAtom());
  }

  private static int dropAll(SatSolver sat, Map<Integer, Integer> drops, List<Integer> positives) {
    int all = sat.newAtom();
    positives.forEach(positive -> sat.clause(-all, drop(sat, drops, positive)));
    return all;
  }

  /** The negatives that are still in conflict with these examples dropped. */
  List<Integer> unresolved(BitSet dropped) {
    List<Integer> left = new ArrayList<>();
    options.forEach(
        (negative, own) -> {
          if (!dropped.get(negative)
              && own.stream().noneMatch(option -> option.stream().allMatch(dropped::get))) {
            left.add(negative);
          }
        });
    return left;
  }

  /** The positives of which any one, dropped as well as these, resolves a negative. */
  List<Integer> alternativesTo(int negative, BitSet dropped) {
    return options.getOrDefault(negative, Set.of()).stream()
        .map(option -> option.stream().filter(each -> !dropped.get(each)).toList())
        .filter(rest -> rest.size() == 1)
        .map(rest -> rest.get(0))
        .distinct()
        .sorted()
        .toList();
  }
}
