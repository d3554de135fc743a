package dev.acq.predictor.evaluation;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.predictor.mining.Column;
import dev.acq.predictor.weights.Shuffle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Predicts a variable in each fold of the examples from the other folds. The folds are random but
 * the same on every run, and each has about its share of every value.
 *
 * @param folds at least 2
 * @param hidden the chance, from 0 to 1, that another value of a held-out example is hidden too
 */
public record CrossValidation(int variable, int folds, double hidden) {
  /**
   * Runs every fold.
   *
   * @param examples at least as many as folds must have a value for the variable
   * @param learner learns a program without the examples at some positions
   */
  public Evaluation run(
      Vocabulary vocabulary,
      List<Assignment> examples,
      Function<BitSet, PredictiveProgram> learner,
      Cancellation cancellation) {
    SplittableRandom random = new SplittableRandom(2);
    int[] rows = Shuffle.stratified(new Column(vocabulary.variable(variable), examples), random);
    List<Trial> trials = new ArrayList<>();
    for (int fold = 0; fold < folds; fold++) {
      BitSet heldOut = new BitSet();
      for (int i = fold; i < rows.length; i += folds) {
        heldOut.set(rows[i]);
      }
      PredictiveProgram program = learner.apply(heldOut);
      Function<Assignment, Prediction> predictor =
          program.predictor(each -> each == variable, cancellation);
      int majority = mostFrequent(program.examples());
      for (int row : heldOut.stream().toArray()) {
        Prediction prediction =
            predictor.apply(Shuffle.hiding(examples.get(row), variable, hidden, random));
        Optional<PredictedValue> value =
            prediction instanceof Prediction.Filled filled ? filled.of(variable) : Optional.empty();
        trials.add(
            new Trial(
                examples.get(row).get(variable),
                value.map(PredictedValue::value).orElse(Assignment.MISSING),
                value.map(PredictedValue::confidence).orElse(0.0),
                majority,
                value.flatMap(PredictedValue::range)));
      }
    }
    return new Evaluation(variable, trials);
  }

  private int mostFrequent(List<Assignment> examples) {
    Map<Integer, Long> counts =
        examples.stream()
            .filter(example -> example.has(variable))
            .collect(
                Collectors.groupingBy(
                    example -> example.get(variable), TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(Assignment.MISSING);
  }
}
