package dev.acq.core.constraint;

import static dev.acq.core.constraint.RandomTerms.ALL;
import static dev.acq.core.constraint.RandomTerms.VOCABULARY;
import static dev.acq.core.constraint.RandomTerms.completions;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ConstraintPropertiesTest {
  private static final int SEEDS = 2000;
  private static final List<int[]> ROWS = completions(Assignment.blank(3));

  private final Constraints constraints = new Constraints(VOCABULARY);

  @Test
  void partsAndTablesAgreeWithTheWholeTerm() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Term term = new RandomTerms(seed).condition(2);
      Constraint constraint = constraints.of(term);
      for (int[] row : ROWS) {
        assertEquals(
            !Evaluator.of(term).holds(row, ALL), constraint.isViolatedBy(row), () -> print(term));
      }
    }
  }

  @Test
  void boundsHoldEveryValue() {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomTerms random = new RandomTerms(seed);
      Term term = seed % 2 == 0 ? random.number(3) : random.condition(2);
      int[] partial = random.partialAssignment();
      Bounds bounds =
          Bounds.of(
              term,
              i ->
                  partial[i] == Assignment.MISSING
                      ? Bounds.of(VOCABULARY.domain(i))
                      : Bounds.exactly(partial[i]));
      assertTrue(
          valuesOf(term, partial).allMatch(bounds::contains), () -> print(term) + " " + bounds);
    }
  }

  @Test
  void aPartialExampleViolatesATotalExactlyWhenItIsOutOfReach() {
    int violated = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomTerms random = new RandomTerms(seed);
      Term total = random.total(1);
      Comparison comparison = random.comparison();
      int limit = seed % 7 - 2;
      int[] partial = random.partialAssignment();
      boolean expected = reach(total, partial).noneMatch(value -> comparison.test(value, limit));
      Term term = Terms.compare(total, comparison, Terms.integer(limit));
      Term mirrored = Terms.compare(Terms.integer(limit), comparison.mirrored(), total);
      assertEquals(
          expected,
          constraints.of(term).isViolatedBy(partial),
          () -> print(term) + Assignment.of(partial));
      assertEquals(expected, constraints.of(mirrored).isViolatedBy(partial));
      violated += expected ? 1 : 0;
    }
    assertTrue(violated > SEEDS / 10 && violated < SEEDS * 9 / 10);
  }

  private static LongStream reach(Term total, int[] partial) {
    long least = 0;
    long greatest = 0;
    for (Term term : total.operands()) {
      var values = valuesOf(term, partial).summaryStatistics();
      if (values.getCount() == 0) {
        return LongStream.empty();
      }
      least += values.getMin();
      greatest += values.getMax();
    }
    return LongStream.rangeClosed(least, greatest);
  }

  private static LongStream valuesOf(Term term, int[] partial) {
    Evaluator evaluator = Evaluator.of(term);
    return completions(partial).stream()
        .mapToLong(row -> evaluator.evaluate(row, ALL))
        .filter(value -> value != Evaluator.UNDEFINED);
  }

  private static String print(Term term) {
    return TermPrinter.print(term, VOCABULARY);
  }
}
