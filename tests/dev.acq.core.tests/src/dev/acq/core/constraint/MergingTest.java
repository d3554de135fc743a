package dev.acq.core.constraint;

import static dev.acq.core.term.Comparison.AT_LEAST;
import static dev.acq.core.term.Comparison.AT_MOST;
import static dev.acq.core.term.Comparison.LESS;
import static dev.acq.core.term.Comparison.UNEQUAL;
import static dev.acq.core.term.Terms.apply;
import static dev.acq.core.term.Terms.compare;
import static dev.acq.core.term.Terms.integer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergingTest {
  private static final Term X = new Term.Var(Sort.INTEGER, 0);
  private static final Term Y = new Term.Var(Sort.INTEGER, 1);
  private static final Term Z = new Term.Var(Sort.INTEGER, 2);

  private static Constraints upTo(int largest) {
    var builder = new Vocabulary.Builder(new Symbols());
    builder.declare("v", List.of(Domain.range(1, 3)), Domain.range(1, largest));
    return new Constraints(builder.build());
  }

  private static Term distance(Term a, Term b) {
    return apply(Operator.ABS, apply(Operator.SUBTRACT, a, b));
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 1000})
  void spellingsOfOneConstraintAreEqualWithOrWithoutATable(int largest) {
    Constraints constraints = upTo(largest);
    assertEquals(constraints.of(compare(X, AT_MOST, Y)), constraints.of(compare(Y, AT_LEAST, X)));
    assertEquals(
        constraints.of(compare(distance(X, Y), UNEQUAL, distance(Y, Z))),
        constraints.of(compare(distance(Z, Y), UNEQUAL, distance(Y, X))));
    assertNotEquals(constraints.of(compare(X, AT_MOST, Y)), constraints.of(compare(Y, AT_MOST, X)));
    assertTrue(
        constraints
            .of(compare(apply(Operator.ADD, X, Y), AT_MOST, integer(2 * largest)))
            .isAlwaysTrue());
    assertFalse(
        constraints
            .of(compare(apply(Operator.ADD, X, Y), LESS, integer(2 * largest)))
            .isAlwaysTrue());
  }

  @Test
  void aSumIsOneOnlyWithAnotherSum() {
    Constraints constraints = upTo(4);
    Constraint sum = constraints.of(compare(apply(Operator.SUM, X, Y), AT_MOST, integer(5)));
    assertEquals(sum, constraints.of(compare(apply(Operator.SUM, Y, X), LESS, integer(6))));
    assertNotEquals(sum, constraints.of(compare(apply(Operator.ADD, X, Y), AT_MOST, integer(5))));
  }

  @Test
  void aPlainComparisonHasTheTableOfAnyOtherSpelling() {
    var builder = new Vocabulary.Builder(new Symbols());
    builder.declare("x", List.of(), Domain.of(Sort.INTEGER, 9, -3, 2, 4));
    builder.declare("y", List.of(), Domain.of(Sort.INTEGER, 1, 2, 7));
    builder.declare("z", List.of(), Domain.of(Sort.INTEGER, 7, 2, 4));
    Constraints constraints = new Constraints(builder.build());
    for (Comparison comparison : Comparison.values()) {
      for (Term other : List.of(Y, Z)) {
        assertEquals(
            constraints.of(compare(apply(Operator.SUBTRACT, other, X), comparison, integer(0))),
            constraints.of(compare(other, comparison, X)));
      }
    }
  }

  @Test
  void theOrderOfPartsDoesNotCount() {
    Constraints constraints = upTo(4);
    Constraint forward = constraints.of(apply(Operator.ALL_DIFFERENT, X, Y, Z));
    Constraint backward = constraints.of(apply(Operator.ALL_DIFFERENT, Z, Y, X));
    assertEquals(forward, backward);
    assertEquals(forward.hashCode(), backward.hashCode());
  }

  @Test
  void aTemplateGivesWhatItsTermWould() {
    Constraints constraints = upTo(4);
    Template template = constraints.template(compare(apply(Operator.ADD, X, integer(1)), LESS, Y));
    assertEquals("v[1] + 1 < v[2]", template.on(0, 1).source(constraints.vocabulary()));
    assertEquals("v[2] + 1 < v[3]", template.on(1, 2).source(constraints.vocabulary()));
    assertEquals(
        constraints.of(compare(apply(Operator.ADD, Z, integer(1)), LESS, X)), template.on(2, 0));
  }
}
