package dev.acq.tables.values;

import dev.acq.core.Unit;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a column holds.
 *
 * @param values each once: numbers ascending and in plain digits, dates and times ascending and in
 *     their standard spelling, symbols as first spelled and in the order met
 * @param counts how many cells hold each value
 */
public record ColumnProfile(String name, Type type, List<String> values, List<Integer> counts) {
  /** The narrowest kind that all values are of. */
  public enum Type {
    EMPTY,
    TRUTH,
    INTEGER,
    /** Also money with cents, and percentages. */
    DECIMAL,
    /** Numbers with more digits than an int holds. They have an order, but no arithmetic. */
    LARGE,
    DATE,
    TIME,
    DATE_TIME,
    SYMBOL
  }

  /** How many cells hold a value. */
  public int filled() {
    return counts.stream().mapToInt(count -> count).sum();
  }

  /** Among yes and no, marks such as {@code -} are left out, as they would be no labels. */
  public static ColumnProfile of(Table table, int column) {
    TypedColumn typed = new TypedColumn(table, column, ColumnUse.NONE);
    if (!typed.amounts().isEmpty()) {
      Function<BigDecimal, String> text = BigDecimal::toPlainString;
      if (!typed.kind().isNumber()) {
        Unit unit = Unit.holding(typed.kind(), typed.amounts().keySet()).orElseThrow();
        text = amount -> unit.text(unit.value(amount).orElseThrow());
      }
      return new ColumnProfile(
          typed.name(),
          typed.type(),
          typed.amounts().keySet().stream().map(text).toList(),
          List.copyOf(typed.amounts().values()));
    }
    boolean yesAndNo =
        typed.texts().keySet().stream()
                .allMatch(text -> MissingMarks.isUsual(text) || Truths.read(text).isPresent())
            && MissingMarks.hasOtherNo(table, column);
    boolean exact = typed.isListed(TableOption.EXACT);
    Map<String, String> spellings = new LinkedHashMap<>();
    Map<String, Integer> counts = new LinkedHashMap<>();
    typed
        .texts()
        .forEach(
            (text, count) -> {
              if (!yesAndNo || !MissingMarks.isUsual(text)) {
                String key = exact ? Texts.normal(text) : Texts.folded(text);
                spellings.putIfAbsent(key, Texts.normal(text));
                counts.merge(key, count, Integer::sum);
              }
            });
    return new ColumnProfile(
        typed.name(), typed.type(), List.copyOf(spellings.values()), List.copyOf(counts.values()));
  }

  /** The options for {@code variables from} that state the types which were a guess. */
  public static Map<TableOption, List<String>> options(List<ColumnProfile> columns) {
    Map<TableOption, List<String>> options = new EnumMap<>(TableOption.class);
    for (ColumnProfile column : columns) {
      column
          .option()
          .ifPresent(
              option ->
                  options.computeIfAbsent(option, unused -> new ArrayList<>()).add(column.name()));
    }
    return options;
  }

  private Optional<TableOption> option() {
    return switch (type) {
      case EMPTY, TRUTH, INTEGER -> Optional.empty();
      case DECIMAL, LARGE -> Optional.of(TableOption.NUMBERS);
      case DATE, DATE_TIME -> Optional.of(TableOption.DATES);
      case TIME -> Optional.of(TableOption.TIMES);
      // Dates of unknown order are not stated to be symbols, so that their warning stays.
      case SYMBOL ->
          Optional.of(TableOption.SYMBOLS)
              .filter(
                  unused ->
                      values.stream().anyMatch(Figure::isCode)
                          && values.stream().noneMatch(Moment::isOne));
    };
  }
}
