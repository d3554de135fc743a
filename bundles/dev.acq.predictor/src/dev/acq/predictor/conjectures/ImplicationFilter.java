package dev.acq.predictor.conjectures;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.solver.sat.SatResult;
import dev.acq.solver.sat.SatSolver;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Drops each conjecture that those kept before it imply, given the domains. */
public final class ImplicationFilter {
  /** A conjecture that the solver cannot decide within these steps is kept. */
  private static final long STEPS_PER_CONJECTURE = 1_000;

  private final SatSolver sat = new SatSolver();
  private final Map<Condition, Integer> atoms = new HashMap<>();

  /** For any of these conjectures, each with one conclusion. None is kept yet. */
  public ImplicationFilter(List<Conjecture> conjectures) {
    Map<Integer, Set<Condition>> byVariable = new TreeMap<>();
    conjectures.stream()
        .flatMap(each -> Stream.concat(each.premise().stream(), each.conclusion().stream()))
        .forEach(
            each ->
                byVariable
                    .computeIfAbsent(each.variable(), key -> new LinkedHashSet<>())
                    .add(each));
    byVariable.values().forEach(conditions -> encode(List.copyOf(conditions)));
  }

  /** Keeps it, and returns true, unless those kept so far imply it. */
  public boolean addUnlessImplied(Conjecture conjecture, Cancellation cancellation) {
    int[] broken =
        IntStream.concat(
                conjecture.premise().stream().mapToInt(this::atom),
                IntStream.of(-atom(conjecture.conclusion().get(0))))
            .toArray();
    if (sat.solve(Budget.of(STEPS_PER_CONJECTURE, cancellation), broken)
        instanceof SatResult.Unsatisfiable) {
      return false;
    }
    sat.clause(Arrays.stream(broken).map(literal -> -literal).toArray());
    return true;
  }

  private int atom(Condition condition) {
    return atoms.computeIfAbsent(condition, key -> sat.newAtom());
  }

  /** Gives a variable one atom for each group of values that its conditions tell apart. */
  private void encode(List<Condition> conditions) {
    Set<BitSet> distinct = new LinkedHashSet<>();
    representatives(conditions)
        .forEach(
            value -> {
              BitSet met = new BitSet();
              IntStream.range(0, conditions.size())
                  .filter(i -> conditions.get(i).allows(value))
                  .forEach(met::set);
              distinct.add(met);
            });
    List<BitSet> groups = List.copyOf(distinct);
    int[] chosen = groups.stream().mapToInt(group -> sat.newAtom()).toArray();
    sat.clause(chosen);
    sat.atMost(1, chosen);
    for (int i = 0; i < conditions.size(); i++) {
      int position = i;
      int holds = atom(conditions.get(i));
      int[] allowed =
          IntStream.range(0, chosen.length)
              .filter(g -> groups.get(g).get(position))
              .map(g -> chosen[g])
              .toArray();
      Arrays.stream(allowed).forEach(group -> sat.clause(-group, holds));
      sat.clause(IntStream.concat(IntStream.of(-holds), Arrays.stream(allowed)).toArray());
    }
  }

  /** A value of every group. A range may be huge, but changes group only beside a named value. */
  private static IntStream representatives(List<Condition> conditions) {
    Domain domain = conditions.get(0).domain();
    if (domain.sort() != Sort.INTEGER || !domain.isInterval()) {
      return domain.values();
    }
    return conditions.stream()
        .flatMap(condition -> condition.values().stream())
        .flatMapToInt(value -> IntStream.of(value - 1, value, value + 1))
        .filter(domain::contains);
  }
}
