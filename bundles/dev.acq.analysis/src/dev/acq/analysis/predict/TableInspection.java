package dev.acq.analysis.predict;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.EditDistance;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.predictor.PredictiveProgram;
import dev.acq.predictor.cleaning.Derivation;
import dev.acq.predictor.cleaning.Inspector;
import dev.acq.predictor.cleaning.Suspicion;
import dev.acq.predictor.rules.RuleUse;
import dev.acq.predictor.rules.TableRule;
import dev.acq.tables.layouts.CaseTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The suspicious cells of one table, and its rows with those corrected. */
final class TableInspection {
  /** A new word that so many rows have is meant, whatever the rules expect. */
  private static final int MEANT_FROM = 3;

  private static final double SLIP_CERTAINTY = 0.9;
  private static final double UNREADABLE_CERTAINTY = 1;

  private final PredictiveProgram program;
  private final Vocabulary vocabulary;
  private final Inspector inspector;
  private final CaseTable table;
  private final double leastCertainty;
  private final Map<Integer, Integer> columns = new TreeMap<>();
  private final Map<List<Object>, Integer> strayCounts = new HashMap<>();
  private final List<SuspiciousCell> cells = new ArrayList<>();
  private final List<Assignment> mended = new ArrayList<>();

  /** A cell that is less certain than {@code leastCertainty} is not mendable. */
  TableInspection(
      PredictiveProgram program,
      CaseTable table,
      double leastCertainty,
      Cancellation cancellation) {
    this.leastCertainty = leastCertainty;
    this.program = program;
    this.vocabulary = program.vocabulary();
    this.inspector = program.inspector(cancellation);
    this.table = table;
    for (int column = 0; column < table.header().size(); column++) {
      int at = column;
      table.variable(column).ifPresent(variable -> columns.put(variable, at));
    }
    for (int row = 0; row < table.rowCount(); row++) {
      for (int variable : strays(row)) {
        strayCounts.merge(List.of(variable, cell(row, variable).value()), 1, Integer::sum);
      }
    }
    for (int row = 0; row < table.rowCount(); row++) {
      cancellation.check();
      mended.add(inspect(row));
    }
    cells.sort(Comparator.comparingDouble(each -> -each.certainty()));
  }

  /** The surest first. */
  List<SuspiciousCell> cells() {
    return cells;
  }

  List<Assignment> mended() {
    return mended;
  }

  /** The variables whose cell is neither blank nor a value. */
  private List<Integer> strays(int row) {
    Assignment values = table.values(row);
    return columns.entrySet().stream()
        .filter(each -> !values.has(each.getKey()) && !table.isBlank(row, each.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Assignment inspect(int row) {
    Assignment values = table.values(row);
    for (Suspicion each : inspector.inspect(values)) {
      OptionalInt correction = each.correction();
      boolean mendable =
          correction.isPresent()
              && each.certainty() >= leastCertainty
              && isAllowed(values, each.variable(), correction.getAsInt());
      RuleUse chief = each.broken().get(0);
      String rivals =
          each.rivals().stream()
              .map(rival -> cell(row, rival).column())
              .collect(Collectors.joining(" or "));
      String reason =
          chief.reason(vocabulary) + (rivals.isEmpty() ? "" : "; or else " + rivals + " is wrong");
      add(
          row,
          each.variable(),
          each.expected(),
          mendable,
          each.certainty(),
          Optional.of(chief.rule()),
          reason);
      values = mendable ? values.with(each.variable(), correction.getAsInt()) : values;
    }
    for (int variable : strays(row)) {
      values = inspectStray(row, variable, values);
    }
    return values;
  }

  /**
   * A text that is no number is wrong. A new word is so only if the rules or its spelling say so.
   */
  private Assignment inspectStray(int row, int variable, Assignment values) {
    String text = cell(row, variable).value();
    boolean word = vocabulary.domain(variable).sort() == Sort.SYMBOL;
    boolean rare = strayCounts.getOrDefault(List.of(variable, text), 0) < MEANT_FROM;
    Optional<Derivation> derived =
        inspector
            .expected(values, variable)
            .filter(
                each ->
                    !word
                        || rare
                        || EditDistance.isSlip(text, vocabulary.text(variable, each.value())));
    OptionalInt expected =
        derived
            .map(each -> OptionalInt.of(each.value()))
            .orElseGet(() -> rare ? inspector.meant(variable, text) : OptionalInt.empty());
    double certainty = derived.map(Derivation::confidence).orElse(SLIP_CERTAINTY);
    boolean mendable =
        expected.isPresent()
            && certainty >= leastCertainty
            && isAllowed(values, variable, expected.getAsInt());
    if (derived.isPresent()) {
      RuleUse chief = derived.get().steps().get(0);
      add(
          row,
          variable,
          expected,
          mendable,
          certainty,
          Optional.of(chief.rule()),
          chief.reason(vocabulary));
    } else if (expected.isPresent()) {
      add(
          row,
          variable,
          expected,
          mendable,
          certainty,
          Optional.empty(),
          "It is nearly a usual spelling");
    } else if (!word) {
      add(
          row,
          variable,
          expected,
          false,
          UNREADABLE_CERTAINTY,
          Optional.empty(),
          "It is no value of that column");
    }
    return mendable ? values.with(variable, expected.getAsInt()) : values;
  }

  /** A correction breaks no hard constraint that the row kept. */
  private boolean isAllowed(Assignment values, int variable, int value) {
    Assignment changed = values.with(variable, value);
    return program.hard().stream()
        .noneMatch(
            each ->
                each.constraint().isViolatedBy(changed) && !each.constraint().isViolatedBy(values));
  }

  private void add(
      int row,
      int variable,
      OptionalInt expected,
      boolean mendable,
      double certainty,
      Optional<TableRule> rule,
      String reason) {
    int column = columns.getOrDefault(variable, -1);
    SuspiciousCell.Cell cell = cell(row, variable);
    cells.add(
        new SuspiciousCell(
            row,
            column,
            cell,
            expected.stream().mapToObj(value -> table.text(column, value)).findFirst(),
            mendable,
            certainty,
            rule.map(each -> each.words(vocabulary))
                .orElse(cell.column() + " has one of its values"),
            rule.flatMap(each -> each.source(vocabulary)),
            reason,
            rule.map(
                    each ->
                        Arrays.stream(each.scope())
                            .filter(columns::containsKey)
                            .mapToObj(other -> cell(row, other))
                            .toList())
                .orElse(List.of(cell))));
  }

  private SuspiciousCell.Cell cell(int row, int variable) {
    int column = columns.getOrDefault(variable, -1);
    return new SuspiciousCell.Cell(
        table.location(row, column), table.header().get(column), table.cells(row).get(column));
  }
}
