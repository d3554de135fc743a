package dev.acq.core.constraint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class CompactFormsTest {
  @Test
  void aBoundHasTheTableThatEvaluationGivesAndMergesWithIt() {
    Vocabulary vocabulary = RandomProblems.integers(1, Domain.of(Sort.INTEGER, 2, 3, 7, 11));
    Constraints constraints = new Constraints(vocabulary);
    Term x = Terms.variable(vocabulary, 0);
    for (Comparison sign : Comparison.values()) {
      for (int bound = 0; bound < 13; bound++) {
        Constraint evaluated =
            constraints.of(Terms.compare(Terms.apply(Operator.ABS, x), sign, Terms.integer(bound)));
        Constraint direct = constraints.of(Terms.compare(x, sign, Terms.integer(bound)));
        assertEquals(evaluated, direct);
        assertEquals(
            evaluated, constraints.of(Terms.compare(Terms.integer(bound), sign.mirrored(), x)));
        Relation relation = direct.part(0).relation();
        BitSet table = relation.table().orElseThrow();
        for (int position = 0; position < 4; position++) {
          int value = vocabulary.domain(0).value(position);
          assertEquals(sign.test(value, bound), table.get(position));
          assertEquals(!table.get(position), direct.isViolatedBy(Assignment.of(value)));
          assertEquals(table.nextClearBit(position), relation.nextForbidden(position).orElse(4));
        }
      }
    }
  }

  @Test
  void aBoundOnSymbolsGoesByTheirOrderAndNotTheirIds() {
    Domain sizes = Domain.of(Sort.SYMBOL, 2, 0, 3, 1);
    Vocabulary vocabulary = RandomProblems.integers(1, sizes);
    Term size = new Term.Rank(Terms.variable(vocabulary, 0), sizes);
    Term third = new Term.Rank(Terms.value(sizes, 3), sizes);
    Constraint smaller =
        new Constraints(vocabulary).of(Terms.compare(third, Comparison.GREATER, size));
    assertEquals(
        List.of(3, 1),
        sizes.values().filter(id -> smaller.isViolatedBy(Assignment.of(id))).boxed().toList());
  }

  @Test
  void anIndexFindsEachConstraintAtItsFirstPosition() {
    Vocabulary vocabulary = RandomProblems.integers(1, Domain.range(0, 999));
    Constraints constraints = new Constraints(vocabulary);
    Term x = Terms.variable(vocabulary, 0);
    List<Constraint> list = new ArrayList<>();
    ConstraintIndex index = new ConstraintIndex(list::get);
    for (int bound = 0; bound < 500; bound++) {
      Constraint constraint =
          constraints.of(Terms.compare(x, Comparison.AT_MOST, Terms.integer(bound)));
      assertEquals(OptionalInt.empty(), index.find(constraint));
      assertEquals(bound, index.add(constraint));
      list.add(constraint);
    }
    for (int bound = 0; bound < 500; bound++) {
      assertEquals(
          bound,
          index.add(constraints.of(Terms.compare(x, Comparison.LESS, Terms.integer(bound + 1)))));
    }
  }

  @Test
  void aSearchThatIsStoppedStillBoundsTheTerm() {
    Vocabulary vocabulary = RandomProblems.integers(2, Domain.range(0, 30_000));
    Term x = Terms.variable(vocabulary, 0);
    Term y = Terms.variable(vocabulary, 1);
    // Always zero, which bounds cannot see.
    Term term =
        Terms.apply(
            Operator.SUBTRACT, Terms.apply(Operator.ADD, x, y), Terms.apply(Operator.ADD, y, x));
    BranchAndBound.Maximum most =
        new BranchAndBound(term, List.of(vocabulary.domain(0), vocabulary.domain(1)))
            .maximise(Assignment.blank(2), 1, Long.MIN_VALUE, 5000);
    assertTrue(most.stopped() && most.bound() > 0 && most.evaluations() < 5100);
  }
}
