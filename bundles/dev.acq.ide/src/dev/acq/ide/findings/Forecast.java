package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.predict.PredictedCase;
import dev.acq.analysis.predict.Predictions;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import dev.acq.predictor.conjectures.Conjecture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The conjectures of one analysis and its filled-in cases. */
public final class Forecast {
  private static final int MOST_VALUES = 8;

  private final Predictions predictions;
  private final Vocabulary vocabulary;
  private final List<Conjecture> conjectures;
  private final Map<Location, List<PredictedCase>> byStatement = new LinkedHashMap<>();

  private Forecast(Analysis analysis, List<Conjecture> conjectures, List<PredictedCase> cases) {
    predictions = analysis.predictions();
    vocabulary = analysis.vocabulary();
    this.conjectures = conjectures;
    for (PredictedCase each : cases) {
      byStatement.computeIfAbsent(each.source().statement(), key -> new ArrayList<>()).add(each);
    }
  }

  /**
   * Mines and predicts, if the model asks for either.
   *
   * @param mined an analysis of the same examples and settings, which may have its conjectures
   *     already
   */
  public static Forecast of(Analysis analysis, Analysis mined, Cancellation cancellation) {
    Predictions predictions = analysis.predictions();
    return new Forecast(
        analysis,
        predictions.hasConjectures()
            ? mined.predictions().conjectures(cancellation).conjectures()
            : List.of(),
        analysis.model().cases().isEmpty() ? List.of() : predictions.cases(cancellation));
  }

  /** Mines nothing and fills in no value, but finds the cases that the hard constraints forbid. */
  public static Forecast warningsOnly(Analysis analysis, Cancellation cancellation) {
    var predictor = analysis.predictions().program().predictor(variable -> false, cancellation);
    return new Forecast(
        analysis,
        List.of(),
        analysis.model().cases().stream()
            .map(each -> new PredictedCase(each, predictor.apply(each.values())))
            .toList());
  }

  public int conjectureCount() {
    return conjectures.size();
  }

  public List<ConjectureRow> conjectures() {
    return conjectures.stream()
        .map(
            c ->
                new ConjectureRow(
                    c.words(vocabulary), c.support(), 100 * c.confidence(), c.weight()))
        .toList();
  }

  /** The cases, by the statement that holds or reads them. */
  public Map<Location, List<PredictedCase>> cases() {
    return Collections.unmodifiableMap(byStatement);
  }

  /** The cases of the statement that starts at an offset of a file. */
  public List<PredictedCase> at(Path file, int offset) {
    return byStatement.entrySet().stream()
        .filter(entry -> entry.getKey().offset() == offset && entry.getKey().file().equals(file))
        .flatMap(entry -> entry.getValue().stream())
        .toList();
  }

  public static List<PredictedValue> valuesOf(PredictedCase predicted) {
    return predicted.prediction() instanceof Prediction.Filled filled ? filled.values() : List.of();
  }

  /** A warning on each case that cannot be filled in. */
  public List<Diagnostic> warnings() {
    return byStatement.values().stream()
        .flatMap(List::stream)
        .flatMap(
            each ->
                problem(each)
                    .map(text -> Diagnostic.warning(each.source().location(), text))
                    .stream())
        .toList();
  }

  public Optional<String> problem(PredictedCase predicted) {
    return predictions.wording().problem(predicted.prediction());
  }

  /** One line: the values with their confidence, or why there are none. */
  public String summary(PredictedCase predicted) {
    List<PredictedValue> values = valuesOf(predicted);
    if (values.isEmpty()) {
      return problem(predicted).orElse("nothing to predict");
    }
    return Numerals.some(values, MOST_VALUES, predictions.wording()::summary);
  }

  /** Each value with its reasons; for the cases of a table, a line each. */
  public List<StyledLine> explain(List<PredictedCase> cases) {
    List<StyledLine> lines = new ArrayList<>();
    if (cases.size() != 1 || valuesOf(cases.get(0)).isEmpty()) {
      for (PredictedCase each : cases.subList(0, Math.min(MOST_VALUES, cases.size()))) {
        lines.add(Sentences.about(each.source().name(), each.source().location(), summary(each)));
      }
      lines.addAll(Sentences.more(cases.size() - MOST_VALUES));
      return lines;
    }
    List<PredictedValue> values = valuesOf(cases.get(0));
    for (PredictedValue value : values.subList(0, Math.min(MOST_VALUES, values.size()))) {
      lines.add(StyledLine.of(0, predictions.wording().summary(value), Style.HEADING));
      predictions
          .wording()
          .reasons(value)
          .forEach(why -> lines.add(StyledLine.of(1, why, Style.PLAIN)));
    }
    lines.addAll(Sentences.more(values.size() - MOST_VALUES));
    return lines;
  }
}
