package dev.acq.analysis.predict;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.tables.layouts.CaseTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table of cases with its blank cells filled in. What the user wrote changes only where it is
 * mended, even if it is outside its domain.
 */
public final class FilledTable {
  private static final List<String> EXPLANATIONS = List.of("confidence", "possible", "because");

  private final CaseTable cases;
  private final Vocabulary vocabulary;
  private final PredictionWording wording;
  private final FillOptions options;
  private final List<Integer> absent;
  private final List<Integer> added;
  private final List<Integer> explained;
  private final List<SuspiciousCell> suspicious;
  private final Map<Integer, List<SuspiciousCell>> changes;
  private final List<Prediction> predictions = new ArrayList<>();

  FilledTable(
      PredictiveProgram program,
      CaseTable cases,
      FillOptions options,
      Consumer<String> progress,
      Cancellation cancellation) {
    this.cases = cases;
    this.vocabulary = program.vocabulary();
    this.wording = new PredictionWording(vocabulary);
    this.options = options;
    BitSet present = new BitSet();
    BitSet gaps = new BitSet();
    for (int column = 0; column < cases.header().size(); column++) {
      int at = column;
      cases
          .variable(column)
          .ifPresent(
              variable -> {
                present.set(variable);
                gaps.set(
                    variable,
                    IntStream.range(0, cases.rowCount()).anyMatch(row -> cases.isBlank(row, at)));
              });
    }
    absent =
        IntStream.range(0, vocabulary.size())
            .filter(variable -> !present.get(variable))
            .boxed()
            .toList();
    added = options.addColumns() ? absent : List.of();
    added.forEach(gaps::set);
    explained = options.explain() ? gaps.stream().boxed().toList() : List.of();

    progress.accept("Finding the table's rules");
    TableInspection inspection =
        options.mend()
            ? new TableInspection(program, cases, options.leastConfidence(), cancellation)
            : null;
    suspicious = inspection == null ? List.of() : inspection.cells();
    changes =
        suspicious.stream()
            .filter(SuspiciousCell::mendable)
            .collect(Collectors.groupingBy(SuspiciousCell::row));
    List<Assignment> rows =
        inspection == null
            ? IntStream.range(0, cases.rowCount()).mapToObj(cases::values).toList()
            : inspection.mended();
    var predictor = program.predictorFor(rows, gaps::get, progress, cancellation);
    for (Assignment row : rows) {
      if (predictions.size() % 100 == 0) {
        progress.accept("Filling in row " + (predictions.size() + 1) + " of " + rows.size());
      }
      predictions.add(predictor.apply(row));
    }
  }

  /** The variables that have no column. */
  public List<Integer> absent() {
    return absent;
  }

  /** The surest first; the mendable ones are corrected. None unless it was asked to mend. */
  public List<SuspiciousCell> suspicious() {
    return suspicious;
  }

  public Prediction prediction(int row) {
    return predictions.get(row);
  }

  public List<String> header() {
    List<String> header = new ArrayList<>(cases.header());
    added.forEach(variable -> header.add(vocabulary.variable(variable).name()));
    for (int variable : explained) {
      EXPLANATIONS.forEach(word -> header.add(vocabulary.variable(variable).name() + " " + word));
    }
    return header;
  }

  /** One text for each column of the {@link #header}. */
  public List<String> row(int row) {
    Map<Integer, PredictedValue> values = new HashMap<>();
    if (prediction(row) instanceof Prediction.Filled filled) {
      filled.values().forEach(value -> values.put(value.variable(), value));
    }
    List<String> cells = cases.cells(row);
    for (int column = 0; column < cells.size(); column++) {
      int variable = cases.variable(column).orElse(-1);
      PredictedValue value = values.get(variable);
      if (!cases.isBlank(row, column)) {
        values.remove(variable);
      } else if (value != null) {
        cells.set(column, isSureEnough(value) ? cases.text(column, value.value()) : "");
      }
    }
    changes
        .getOrDefault(row, List.of())
        .forEach(each -> cells.set(each.column(), each.expected().orElseThrow()));
    added.forEach(variable -> cells.add(text(values.get(variable))));
    String problem = wording.problem(prediction(row)).orElse("");
    for (int variable : explained) {
      PredictedValue value = values.get(variable);
      cells.addAll(value == null ? List.of("", "", problem) : explanation(value));
    }
    return cells;
  }

  private boolean isSureEnough(PredictedValue value) {
    return value.confidence() >= options.leastConfidence();
  }

  private String text(@Nullable PredictedValue value) {
    return value != null && isSureEnough(value)
        ? vocabulary.text(value.variable(), value.value())
        : "";
  }

  private List<String> explanation(PredictedValue value) {
    String possible =
        value.possible().size() == 1
            ? vocabulary.text(value.variable(), value.value())
            : value.possible().stream()
                .map(each -> wording.possibility(value.variable(), each))
                .collect(Collectors.joining(", "));
    return List.of(
        PredictionWording.tenths(value.confidence()),
        wording.range(value).orElse(possible),
        String.join("; ", wording.grounds(value)));
  }
}
