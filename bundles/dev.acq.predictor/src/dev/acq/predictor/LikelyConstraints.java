package dev.acq.predictor;

import dev.acq.core.Assignment;
import dev.acq.core.constraint.Constraint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The constraints that a prediction keeps where its case allows. Immutable. */
final class LikelyConstraints {
  private final List<Assignment> examples;
  private final Map<Integer, List<Constraint>> byVariable = new HashMap<>();

  LikelyConstraints(List<Constraint> constraints, List<Assignment> examples) {
    this.examples = examples;
    for (Constraint each : constraints) {
      for (int variable : each.scope()) {
        byVariable.computeIfAbsent(variable, key -> new ArrayList<>()).add(each);
      }
    }
  }

  /** Those on a variable that these values break. */
  List<Constraint> brokenBy(Assignment values, int variable) {
    return byVariable.getOrDefault(variable, List.of()).stream()
        .filter(each -> each.isViolatedBy(values))
        .toList();
  }

  /** The chance that a further example obeys a constraint, by the rule of succession. */
  double confidence(Constraint constraint) {
    int[] scope = constraint.scope();
    List<Assignment> complete =
        examples.stream().filter(example -> Arrays.stream(scope).allMatch(example::has)).toList();
    long broken = complete.stream().filter(constraint::isViolatedBy).count();
    return (complete.size() - broken + 1.0) / (complete.size() + 2);
  }
}
