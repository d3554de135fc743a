package dev.acq.cli.predict;

import dev.acq.analysis.predict.PredictionWording;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.PredictedValue;
import dev.acq.predictor.Prediction;
import dev.acq.tables.layouts.CaseTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table of cases with its blank cells filled in. What the user wrote is never changed, even
 * outside its domain.
 */
final class FilledTable {
  private static final List<String> EXPLANATIONS = List.of("confidence", "possible", "because");

  private final CaseTable cases;
  private final Vocabulary vocabulary;
  private final CaseReport report;
  private final List<Integer> absent;
  private final List<Integer> added;
  private final List<Integer> explained;
  private final BitSet gaps = new BitSet();

  FilledTable(
      CaseTable cases,
      Vocabulary vocabulary,
      CaseReport report,
      boolean addColumns,
      boolean explain) {
    this.cases = cases;
    this.vocabulary = vocabulary;
    this.report = report;
    BitSet present = new BitSet();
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
    added = addColumns ? absent : List.of();
    added.forEach(gaps::set);
    explained = explain ? gaps.stream().boxed().toList() : List.of();
  }

  /** The variables that have no column. */
  List<Integer> absent() {
    return absent;
  }

  boolean hasGapsIn(int variable) {
    return gaps.get(variable);
  }

  List<String> header() {
    List<String> header = new ArrayList<>(cases.header());
    added.forEach(variable -> header.add(vocabulary.variable(variable).name()));
    for (int variable : explained) {
      EXPLANATIONS.forEach(word -> header.add(vocabulary.variable(variable).name() + " " + word));
    }
    return header;
  }

  List<String> row(int row, Prediction prediction) {
    Map<Integer, PredictedValue> values = new HashMap<>();
    if (prediction instanceof Prediction.Filled filled) {
      filled.values().forEach(value -> values.put(value.variable(), value));
    }
    List<String> cells = cases.cells(row);
    for (int column = 0; column < cells.size(); column++) {
      int variable = cases.variable(column).orElse(-1);
      if (!cases.isBlank(row, column)) {
        values.remove(variable);
      } else if (values.containsKey(variable)) {
        cells.set(column, text(values.get(variable)));
      }
    }
    added.forEach(variable -> cells.add(text(values.get(variable))));
    String problem = report.wording().problem(prediction).orElse("");
    for (int variable : explained) {
      PredictedValue value = values.get(variable);
      cells.addAll(value == null ? List.of("", "", problem) : explanation(value));
    }
    return cells;
  }

  private String text(@Nullable PredictedValue value) {
    return value != null && report.isSureEnough(value)
        ? vocabulary.text(value.variable(), value.value())
        : "";
  }

  private List<String> explanation(PredictedValue value) {
    PredictionWording wording = report.wording();
    return List.of(
        TextTable.percent(value.confidence()),
        value.possible().size() == 1
            ? vocabulary.text(value.variable(), value.value())
            : value.possible().stream()
                .map(each -> wording.possibility(value.variable(), each))
                .collect(Collectors.joining(", ")),
        String.join("; ", wording.grounds(value)));
  }
}
