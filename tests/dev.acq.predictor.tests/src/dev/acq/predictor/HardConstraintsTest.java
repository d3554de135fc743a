package dev.acq.predictor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomTerms;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HardConstraintsTest {
  @Test
  void predictionsAgreeWithEnumeration() {
    int filledCases = 0;
    int uncompletable = 0;
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      Vocabulary vocabulary = RandomProblems.vocabulary(random);
      Constraints constraints = new Constraints(vocabulary);
      RandomTerms terms = new RandomTerms(vocabulary, random);
      List<HardConstraint> hard =
          Stream.generate(() -> new HardConstraint(constraints.of(terms.condition(2)), null))
              .limit(1 + random.nextInt(3))
              .toList();
      // The examples ignore the hard constraints, so the conjectures pull against them.
      PredictiveProgram program =
          new PredictiveProgram(
              vocabulary,
              RandomTables.rows(vocabulary, random.nextInt(20), 0.1, random),
              MiningSettings.DEFAULTS,
              hard);
      Function<Assignment, Prediction> predictor =
          program.predictor(variable -> true, Cancellation.NEVER);
      for (Assignment values : RandomTables.rows(vocabulary, 8, 0.6, random)) {
        Prediction prediction = predictor.apply(values);
        assertEquals(
            program.predict(values, Cancellation.NEVER),
            prediction,
            "an earlier case changed this one, seed " + seed);
        List<Assignment> completions = completions(values, hard, vocabulary);
        if (prediction instanceof Prediction.Filled filled) {
          check(filled, completions, "seed " + seed);
          filledCases++;
        } else {
          Prediction.Impossible impossible =
              assertInstanceOf(Prediction.Impossible.class, prediction);
          check(impossible, values, vocabulary, "seed " + seed);
          uncompletable += impossible.outright() ? 0 : 1;
        }
      }
    }
    assertTrue(
        filledCases > 300 && uncompletable > 30,
        filledCases + " filled, " + uncompletable + " without a completion");
  }

  @Test
  void aHugeDomainGetsAValueThatNoExampleHas() {
    Vocabulary vocabulary = RandomProblems.integers(3, Domain.range(0, 1_000_000));
    Term sum =
        Terms.apply(Operator.ADD, Terms.variable(vocabulary, 0), Terms.variable(vocabulary, 1));
    Constraint adds =
        new Constraints(vocabulary)
            .of(Terms.compare(sum, Comparison.EQUAL, Terms.variable(vocabulary, 2)));
    PredictiveProgram program =
        new PredictiveProgram(
            vocabulary,
            List.of(Assignment.of(1, 2, 3)),
            MiningSettings.DEFAULTS,
            List.of(new HardConstraint(adds, "adds")));

    var one =
        (Prediction.Filled)
            program.predict(Assignment.of(500, Assignment.MISSING, 77_777), Cancellation.NEVER);
    var two =
        (Prediction.Filled)
            program.predict(
                Assignment.of(Assignment.MISSING, Assignment.MISSING, 77_777), Cancellation.NEVER);

    assertEquals(Assignment.of(500, 77_277, 77_777), one.completed());
    assertEquals(PredictedValue.Basis.FORCED, one.values().get(0).basis());
    assertEquals(77_777, two.completed().get(0) + two.completed().get(1));
    assertTrue(two.values().stream().allMatch(value -> value.confidence() < 0.95), two.toString());
  }

  private static void check(Prediction.Filled filled, List<Assignment> completions, String seed) {
    assertTrue(completions.contains(filled.completed()), seed);
    for (PredictedValue value : filled.values()) {
      if (!value.rules().isEmpty()) {
        continue;
      }
      Set<Integer> allowed =
          completions.stream().map(each -> each.get(value.variable())).collect(Collectors.toSet());
      assertEquals(
          allowed,
          value.possible().stream().map(Possibility::value).collect(Collectors.toSet()),
          seed);
      assertEquals(
          1, value.possible().stream().mapToDouble(Possibility::probability).sum(), 1e-9, seed);
      assertEquals(
          value.basis() == PredictedValue.Basis.DISPLACED,
          value.value() != value.possible().get(0).value(),
          seed);
      assertTrue(value.basis() != PredictedValue.Basis.FORCED || allowed.size() == 1, seed);
    }
  }

  private static void check(
      Prediction.Impossible impossible, Assignment values, Vocabulary vocabulary, String seed) {
    assertEquals(List.of(), completions(values, impossible.constraints(), vocabulary), seed);
    for (HardConstraint blamed : impossible.constraints()) {
      List<HardConstraint> others = new ArrayList<>(impossible.constraints());
      others.remove(blamed);
      assertTrue(
          impossible.outright()
              ? blamed.constraint().isViolatedBy(values)
              : !completions(values, others, vocabulary).isEmpty(),
          seed);
    }
  }

  private static List<Assignment> completions(
      Assignment values, List<HardConstraint> hard, Vocabulary vocabulary) {
    return BruteForce.assignments(vocabulary).stream()
        .filter(
            each ->
                values.assigned().allMatch(variable -> each.get(variable) == values.get(variable)))
        .filter(
            each ->
                hard.stream().noneMatch(constraint -> constraint.constraint().isViolatedBy(each)))
        .toList();
  }
}
