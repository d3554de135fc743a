package dev.acq.predictor.conjectures;

import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An implication that the examples suggest.
 *
 * @param premise conditions on distinct variables; none where the conclusion holds in every example
 * @param conclusion conditions on other variables; several only in an exact conjecture
 * @param support the examples that meet the premise and have values for the conclusion
 * @param hits those of them that meet the conclusion
 * @param gain the log-likelihood, in nats, by which it beats the best of its generalisations
 * @param weight what it adds to the log-odds of its conclusion in a case that meets its premise;
 *     never negative
 */
public record Conjecture(
    List<Condition> premise,
    List<Condition> conclusion,
    int support,
    int hits,
    double gain,
    double weight) {
  public Conjecture {
    premise = List.copyOf(premise);
    conclusion = List.copyOf(conclusion);
  }

  /** Whether no example breaks it. If one does, it is a near-conjecture. */
  public boolean isExact() {
    return hits == support;
  }

  /** The share of its support that meets the conclusion, from 0 to 1. */
  public double confidence() {
    return (double) hits / support;
  }

  /** The variable of its first conclusion. */
  public int subject() {
    return conclusion.get(0).variable();
  }

  /** Whether the values meet its premise. A missing value meets no condition. */
  public boolean appliesTo(Assignment values) {
    for (Condition condition : premise) {
      if (!condition.allows(values.get(condition.variable()))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the values meet its premise, and have one that fails its conclusion. */
  public boolean isBrokenBy(Assignment values) {
    return appliesTo(values)
        && conclusion.stream()
            .anyMatch(
                each -> values.has(each.variable()) && !each.allows(values.get(each.variable())));
  }

  public Conjecture withWeight(double other) {
    return new Conjecture(premise, conclusion, support, hits, gain, other);
  }

  public Term term() {
    return premise.isEmpty()
        ? conjunction(conclusion)
        : Terms.apply(Operator.IMPLIES, conjunction(premise), conjunction(conclusion));
  }

  /** Compiles it, which costs far more than {@link #term}. */
  public Constraint constraint(Constraints constraints) {
    return constraints.of(term());
  }

  /** As a .acq expression. */
  public String source(Vocabulary vocabulary) {
    return TermPrinter.print(term(), vocabulary);
  }

  /** As {@code if milk is true and legs is 4, then type is mammal}. */
  public String words(Vocabulary vocabulary) {
    return premise.isEmpty()
        ? "always, " + words(conclusion, vocabulary)
        : "if " + words(premise, vocabulary) + ", then " + words(conclusion, vocabulary);
  }

  /** As {@code 39 of 41 examples}. */
  public String evidence() {
    return Numerals.number(hits) + " of " + Numerals.count(support, "example");
  }

  private static String words(List<Condition> conditions, Vocabulary vocabulary) {
    return conditions.stream()
        .map(condition -> condition.words(vocabulary))
        .collect(Collectors.joining(" and "));
  }

  private static Term conjunction(List<Condition> conditions) {
    List<Term> terms = conditions.stream().map(Condition::term).toList();
    return terms.size() == 1 ? terms.get(0) : new Term.Apply(Operator.AND, terms);
  }
}
