package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.constraint.Constraint;
import dev.acq.predictor.discovery.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The open candidates that held in too many examples for that to be chance. A prediction keeps them
 * where its case allows. Only those that some prediction breaks are ever tested. Thread-safe.
 */
final class Regularities {
  private static final int MIXED_ROWS = 500;

  private final List<Assignment> examples;
  private final int candidates;
  private final Map<Integer, List<Constraint>> byVariable = new HashMap<>();
  private final Map<Constraint, Integer> support = new ConcurrentHashMap<>();

  /** No example may break one of the candidates. */
  Regularities(List<Constraint> open, List<Assignment> examples) {
    this.examples = examples;
    this.candidates = open.size();
    for (Constraint candidate : open) {
      for (int variable : candidate.scope()) {
        byVariable.computeIfAbsent(variable, key -> new ArrayList<>()).add(candidate);
      }
    }
  }

  /** Those on a variable that these values break. */
  List<Constraint> brokenBy(Assignment values, int variable) {
    return byVariable.getOrDefault(variable, List.of()).stream()
        .filter(each -> each.isViolatedBy(values) && support(each) > 0)
        .toList();
  }

  /** The examples that have all values for a candidate; 0 if it may have held in them by chance. */
  int support(Constraint candidate) {
    return support.computeIfAbsent(candidate, this::test);
  }

  /** Chance is measured on rows that take each value from another example. */
  private int test(Constraint candidate) {
    int[] scope = candidate.scope();
    List<Assignment> complete =
        examples.stream().filter(example -> Arrays.stream(scope).allMatch(example::has)).toList();
    if (complete.isEmpty()) {
      return 0;
    }
    SplittableRandom random = new SplittableRandom(1);
    int[] mixed = complete.get(0).toArray();
    int breaking = 0;
    for (int i = 0; i < MIXED_ROWS; i++) {
      for (int variable : scope) {
        mixed[variable] = complete.get(random.nextInt(complete.size())).get(variable);
      }
      breaking += candidate.isViolatedBy(mixed) ? 1 : 0;
    }
    double evidence = -complete.size() * StrictMath.log1p(-breaking / (MIXED_ROWS + 1.0));
    return evidence >= Evidence.needed(candidates) ? complete.size() : 0;
  }
}
