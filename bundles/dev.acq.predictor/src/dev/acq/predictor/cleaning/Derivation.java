package dev.acq.predictor.cleaning;

import dev.acq.core.Assignment;
import dev.acq.predictor.rules.RuleUse;
import dev.acq.predictor.rules.TableRule;
import dev.acq.predictor.rules.TableRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value that rules work out for a blank cell.
 *
 * @param confidence the probability, from 0 to 1, that it is right
 * @param steps the rule that gave it, and then those that gave the blank cells which that rule read
 */
public record Derivation(int variable, int value, double confidence, List<RuleUse> steps) {
  /** Below this confidence the conjectures know as much. */
  private static final double LEAST_CONFIDENCE = 0.8;

  /** Tells which values a cell may take. */
  @FunctionalInterface
  public interface Filter {
    boolean allows(int variable, int value);
  }

  public Derivation {
    steps = List.copyOf(steps);
  }

  /**
   * All that follows from a row's values, by variable. The surest goes first and feeds the rest.
   */
  public static Map<Integer, Derivation> all(TableRules rules, Assignment row, Filter filter) {
    Map<Integer, Derivation> found = new LinkedHashMap<>();
    int[] values = row.toArray();
    while (true) {
      Derivation best = null;
      for (int variable = 0; variable < values.length; variable++) {
        if (values[variable] == Assignment.MISSING && !rules.on(variable).isEmpty()) {
          Derivation next = of(rules, values, variable, found, filter).orElse(null);
          best = next != null && (best == null || next.confidence > best.confidence) ? next : best;
        }
      }
      if (best == null) {
        return found;
      }
      found.put(best.variable, best);
      values[best.variable] = best.value;
    }
  }

  /** The row with these values in it. */
  public static Assignment apply(Map<Integer, Derivation> derived, Assignment row) {
    int[] values = row.toArray();
    derived.forEach((variable, each) -> values[variable] = each.value);
    return Assignment.of(values);
  }

  /** Where rules disagree, a cell that they read is wrong, and the most of them are believed. */
  private static Optional<Derivation> of(
      TableRules rules, int[] row, int variable, Map<Integer, Derivation> earlier, Filter filter) {
    Map<Integer, List<Derivation>> byValue = new LinkedHashMap<>();
    for (TableRule rule : rules.on(variable)) {
      int value = rule.solve(row, variable);
      if (value != Assignment.MISSING && rule.confidence(row) >= LEAST_CONFIDENCE) {
        byValue
            .computeIfAbsent(value, key -> new ArrayList<>())
            .add(by(rule, row, variable, value, earlier));
      }
    }
    byValue.keySet().removeIf(value -> !filter.allows(variable, value));
    double all = byValue.values().stream().mapToDouble(Derivation::odds).sum();
    return byValue.values().stream()
        .max(Comparator.comparingDouble(Derivation::odds))
        .map(
            agreeing -> {
              double surest =
                  agreeing.stream().mapToDouble(Derivation::confidence).max().orElseThrow();
              Derivation shortest =
                  agreeing.stream()
                      .min(Comparator.comparingInt(each -> each.steps.size()))
                      .orElseThrow();
              return new Derivation(
                  variable, shortest.value, Math.min(surest, odds(agreeing) / all), shortest.steps);
            });
  }

  private static Derivation by(
      TableRule rule, int[] row, int variable, int value, Map<Integer, Derivation> earlier) {
    double confidence = rule.confidence(row);
    List<RuleUse> steps = new ArrayList<>(List.of(new RuleUse(rule, Assignment.of(row))));
    for (int read : rule.scope()) {
      Derivation source = earlier.get(read);
      if (source != null) {
        confidence *= source.confidence;
        steps.addAll(source.steps);
      }
    }
    return new Derivation(variable, value, confidence, steps.stream().distinct().toList());
  }

  /** A few witnesses are as good as many, and many would overflow. */
  private static double odds(List<Derivation> agreeing) {
    return agreeing.stream()
        .limit(10)
        .mapToDouble(each -> 1 / (1 - each.confidence))
        .reduce(1, (a, b) -> a * b);
  }
}
