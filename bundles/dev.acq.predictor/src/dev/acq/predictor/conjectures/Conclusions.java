package dev.acq.predictor.conjectures;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins exact conjectures: {@code A -> B} and {@code A -> C} are {@code A -> B and C}. */
public final class Conclusions {
  private Conclusions() {}

  /**
   * Joins those with one premise into conclusions on at most so many variables, and adds up their
   * weights. Those that no example has all values for stay apart.
   */
  public static List<Conjecture> join(
      List<Conjecture> exact,
      MiningSettings settings,
      List<Assignment> examples,
      Cancellation cancellation) {
    if (settings.conclusions() <= 1) {
      return exact;
    }
    Map<List<Condition>, List<Conjecture>> byPremise = new LinkedHashMap<>();
    for (Conjecture next : exact) {
      cancellation.check();
      add(
          next,
          byPremise.computeIfAbsent(next.premise(), key -> new ArrayList<>()),
          settings,
          examples);
    }
    return byPremise.values().stream().flatMap(List::stream).toList();
  }

  private static void add(
      Conjecture next,
      List<Conjecture> joined,
      MiningSettings settings,
      List<Assignment> examples) {
    for (int i = 0; i < joined.size(); i++) {
      Conjecture earlier = joined.get(i);
      if (earlier.conclusion().size() < settings.conclusions()
          && earlier.conclusion().stream().noneMatch(each -> each.variable() == next.subject())) {
        List<Condition> both =
            Stream.concat(earlier.conclusion().stream(), next.conclusion().stream())
                .sorted(Comparator.comparingInt(Condition::variable))
                .toList();
        int support =
            (int)
                examples.stream()
                    .filter(
                        example ->
                            next.appliesTo(example)
                                && both.stream().allMatch(each -> example.has(each.variable())))
                    .count();
        if (support >= Math.max(1, settings.support())) {
          joined.set(
              i,
              new Conjecture(
                  next.premise(),
                  both,
                  support,
                  support,
                  earlier.gain() + next.gain(),
                  earlier.weight() + next.weight()));
          return;
        }
      }
    }
    joined.add(next);
  }
}
