package dev.acq.predictor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.conjectures.ConjectureList;
import dev.acq.predictor.conjectures.MiningSettings;
import dev.acq.predictor.evaluation.CrossValidation;
import dev.acq.predictor.evaluation.Evaluation;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PredictiveProgramTest {
  private static final int GAP = Assignment.MISSING;

  private final Vocabulary vocabulary = RandomProblems.integers(4, Domain.range(0, 2));
  private final Random random = new Random(1);

  @Test
  void aFewExamplesOfARareValueOutvoteTheMajority() {
    List<Assignment> rows = rows(200, row -> 0);
    rows.replaceAll(row -> row.with(0, row.get(0) % 2));
    // So that no column determines the last.
    rows.replaceAll(row -> row.with(3, random.nextInt(5) == 0 ? 2 : 0));
    rows.addAll(
        List.of(Assignment.of(2, 0, 1, 1), Assignment.of(2, 1, 0, 1), Assignment.of(2, 2, 2, 1)));

    PredictedValue value = last(program(rows), 2, 0, 0);

    assertEquals(1, value.value());
    assertEquals(3, value.reasons().get(0).support());
    assertTrue(value.reasons().get(0).isExact());
  }

  @Test
  void learnsWhatNoSingleVariableHintsAt() {
    PredictiveProgram program = program(rows(200, row -> (row.get(0) + row.get(1)) % 3));

    for (int first = 0; first < 3; first++) {
      for (int second = 0; second < 3; second++) {
        assertEquals((first + second) % 3, last(program, first, second, GAP).value());
      }
    }
  }

  @Test
  void withoutAConjectureThatAppliesTheMostFrequentValueWins() {
    List<Assignment> rows = rows(90, row -> row.get(0) == 0 ? 1 : 2);
    double share = rows.stream().filter(row -> row.get(3) == 2).count() / 90.0;

    PredictedValue value = last(program(rows), GAP, GAP, GAP);

    assertEquals(2, value.value());
    assertEquals(PredictedValue.Basis.FREQUENCY, value.basis());
    assertEquals(share, value.confidence(), 0.01);
  }

  @Test
  void confidenceMatchesTheNoise() {
    List<Assignment> rows =
        rows(
            1500,
            row -> row.get(0) == 0 || random.nextInt(10) < 7 ? row.get(0) % 2 : 1 - row.get(0) % 2);
    PredictiveProgram program = program(rows);

    assertTrue(last(program, 0, 1, 1).confidence() > 0.97);
    assertEquals(0.7, last(program, 1, 1, 1).confidence(), 0.08);
    assertEquals(0.7, last(program, 2, GAP, GAP).confidence(), 0.08);
  }

  @Test
  void crossValidationFindsNothingInNoiseAndSaysSo() {
    List<Assignment> rows = rows(300, row -> random.nextInt(2));

    Evaluation evaluation =
        new CrossValidation(3, 5, 0)
            .run(
                vocabulary,
                rows,
                heldOut ->
                    program(
                        IntStream.range(0, rows.size())
                            .filter(row -> !heldOut.get(row))
                            .mapToObj(rows::get)
                            .toList()),
                Cancellation.NEVER);

    assertEquals(300, evaluation.trials().size());
    assertEquals(0.5, evaluation.accuracy(), 0.1);
    assertEquals(0, evaluation.count(trial -> trial.confidence() > 0.7));
  }

  @Test
  void aResultDependsNeitherOnTheRunNorOnWhatWasAskedBefore() {
    List<Assignment> rows = RandomTables.rows(vocabulary, 60, 0.1, random);
    PredictiveProgram used = program(rows);
    ConjectureList list = new ConjectureLister(used, activity -> {}, Cancellation.NEVER).all();

    assertEquals(last(program(rows), 1, GAP, 2), last(used, 1, GAP, 2));
    assertEquals(
        list, new ConjectureLister(program(rows), activity -> {}, Cancellation.NEVER).all());
    assertTrue(list.conjectures().stream().allMatch(each -> each.weight() >= 0));
  }

  @Test
  void cancelledLearningLeavesNothingBehind() {
    List<Assignment> rows = RandomTables.rows(vocabulary, 60, 0, random);
    PredictiveProgram program = program(rows);
    AtomicInteger polls = new AtomicInteger();

    assertThrows(
        CancellationException.class,
        () ->
            new ConjectureLister(program, activity -> {}, () -> polls.incrementAndGet() > 5_000)
                .all());

    assertEquals(
        new ConjectureLister(program(rows), activity -> {}, Cancellation.NEVER).all(),
        new ConjectureLister(program, activity -> {}, Cancellation.NEVER).all());
  }

  private List<Assignment> rows(int count, Function<Assignment, Integer> last) {
    return Stream.generate(() -> Assignment.of(random.ints(4, 0, 3).toArray()))
        .limit(count)
        .map(row -> row.with(3, last.apply(row)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private PredictiveProgram program(List<Assignment> rows) {
    return new PredictiveProgram(vocabulary, rows, MiningSettings.DEFAULTS, List.of());
  }

  private static PredictedValue last(PredictiveProgram program, int first, int second, int third) {
    return ((Prediction.Filled)
            program.predict(Assignment.of(first, second, third, GAP), Cancellation.NEVER))
        .of(3)
        .orElseThrow();
  }
}
