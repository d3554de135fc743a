package dev.acq.cli.predict;

import dev.acq.analysis.predict.PredictionWording;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.evaluation.CrossValidation;
import dev.acq.predictor.evaluation.Evaluation;
import dev.acq.predictor.evaluation.Trial;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An evaluation as text. */
record EvaluationReport(
    Vocabulary vocabulary, CrossValidation validation, Evaluation evaluation, PrintWriter out) {
  /**
   * With more values than this a confusion table no longer fits a screen, and only its largest
   * cells are listed.
   */
  private static final int MOST_VALUES = 12;

  void print() {
    int total = evaluation.trials().size();
    String hiding =
        validation.hidden() > 0
            ? ", with "
                + PredictionWording.tenths(validation.hidden())
                + " of the other cells hidden"
            : "";
    out.println(
        "Predicting "
            + vocabulary.variable(evaluation.variable()).name()
            + " in "
            + total
            + " examples, "
            + validation.folds()
            + " folds"
            + hiding);
    TextTable scores = new TextTable(column -> column == 0);
    scores.add(
        "accuracy",
        PredictionWording.tenths(evaluation.accuracy()),
        evaluation.count(Trial::isRight) + " right");
    scores.add(
        "majority guess",
        PredictionWording.tenths(evaluation.majorityAccuracy()),
        evaluation.count(trial -> trial.majority() == trial.actual()) + " right");
    scores.print(out);
    int ranges = evaluation.count(trial -> trial.range().isPresent());
    if (ranges > 0) {
      out.printf(
          "  Given as a typical value: %s. Its %d%% range held the actual one in %s.%n",
          Numerals.number(ranges),
          PredictedValue.Range.PERCENT,
          PredictionWording.tenths((double) evaluation.count(Trial::isInRange) / ranges));
    }
    int unanswered = total - evaluation.count(Trial::isAnswered);
    if (unanswered > 0) {
      out.println(
          "  Counted as wrong, since the hard constraints left no prediction: " + unanswered);
    }
    out.println();
    printConfusion();
    out.println();
    printCalibration();
  }

  private void printConfusion() {
    Domain domain = vocabulary.domain(evaluation.variable());
    List<Trial> answered = evaluation.trials().stream().filter(Trial::isAnswered).toList();
    List<Integer> values =
        answered.stream()
            .flatMap(trial -> Stream.of(trial.actual(), trial.predicted()))
            .distinct()
            .sorted(Comparator.comparingInt(value -> Condition.rank(domain, value)))
            .toList();
    Map<List<Integer>, Long> cells =
        answered.stream()
            .collect(
                Collectors.groupingBy(
                    trial -> List.of(trial.actual(), trial.predicted()),
                    LinkedHashMap::new,
                    Collectors.counting()));
    if (values.size() > MOST_VALUES) {
      printCommonestMistakes(cells);
      return;
    }
    out.println("Confusion: actual values down, predicted across");
    TextTable table = new TextTable(column -> column == 0);
    table.add(Stream.concat(Stream.of(""), values.stream().map(this::text)).toList());
    for (int actual : values) {
      table.add(
          Stream.concat(
                  Stream.of(text(actual)),
                  values.stream()
                      .map(
                          predicted ->
                              cells.getOrDefault(List.of(actual, predicted), 0L).toString()))
              .toList());
    }
    table.print(out);
  }

  private void printCommonestMistakes(Map<List<Integer>, Long> cells) {
    out.println("Confusion: the commonest mistakes");
    TextTable table = new TextTable(column -> column < 2);
    table.add("actual", "predicted", "examples");
    cells.entrySet().stream()
        .filter(cell -> !cell.getKey().get(0).equals(cell.getKey().get(1)))
        .sorted(Comparator.comparingLong(cell -> -cell.getValue()))
        .limit(MOST_VALUES)
        .forEach(
            cell ->
                table.add(
                    text(cell.getKey().get(0)),
                    text(cell.getKey().get(1)),
                    cell.getValue().toString()));
    table.print(out);
  }

  private void printCalibration() {
    out.println(
        String.format(
            Locale.ROOT,
            "Calibration: confidence is %.1f points from accuracy on average",
            100 * evaluation.calibrationError()));
    TextTable table = new TextTable(column -> column == 0);
    table.add("confidence", "predictions", "mean confidence", "accuracy");
    for (Evaluation.Band band : evaluation.calibration()) {
      table.add(
          band.from() + "-" + band.to() + "%",
          Integer.toString(band.predictions()),
          PredictionWording.tenths(band.confidence()),
          PredictionWording.tenths(band.accuracy()));
    }
    table.print(out);
  }

  private String text(int value) {
    return vocabulary.text(evaluation.variable(), value);
  }
}
