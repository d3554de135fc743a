package dev.acq.tables.plans;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Unit;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.DayHeadings;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.AmountReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The values of a domain that is an input: whole numbers or dates if all are, and else symbols. */
public final class OpenSet {
  private OpenSet() {}

  /**
   * Dates ascend; others are in the order of their first cells. Spellings that differ only by
   * letter case are one.
   */
  public static Domain of(List<Cell> cells, Symbols symbols) {
    Map<String, Cell> distinct = new LinkedHashMap<>();
    cells.stream()
        .filter(cell -> !Table.isMissing(cell.text()))
        .forEach(cell -> distinct.putIfAbsent(Texts.folded(cell.text()), cell));
    List<String> texts = distinct.values().stream().map(Cell::text).toList();
    if (texts.stream().allMatch(text -> text.matches("0|-?[1-9][0-9]{0,8}"))) {
      return Domain.of(Sort.INTEGER, texts.stream().mapToInt(Integer::parseInt).toArray());
    }
    return moments(List.copyOf(distinct.values()))
        .orElseGet(
            () ->
                Domain.of(
                    Sort.SYMBOL,
                    texts.stream().map(Texts::normal).mapToInt(symbols::intern).toArray()));
  }

  private static Optional<Domain> moments(List<Cell> cells) {
    if (!cells.stream().allMatch(cell -> Moment.isOne(cell.text()))) {
      return Optional.empty();
    }
    List<Amount> amounts = amounts(cells);
    Unit.Kind kind = amounts.get(0).kind();
    return Unit.holding(kind, amounts.stream().map(Amount::value).toList())
        .filter(unit -> amounts.stream().allMatch(each -> each.kind() == kind))
        .map(
            unit ->
                Domain.of(
                        Sort.INTEGER, IntStream.of(each(cells, unit)).sorted().distinct().toArray())
                    .in(unit));
  }

  /**
   * The dates or times that name indices, read together; {@link Assignment#MISSING} for a misfit.
   */
  public static int[] each(List<Cell> cells, Unit unit) {
    return amounts(cells).stream()
        .mapToInt(
            amount ->
                amount
                    .as(unit.kind())
                    .map(unit::value)
                    .orElse(OptionalInt.empty())
                    .orElse(Assignment.MISSING))
        .toArray();
  }

  private static List<Amount> amounts(List<Cell> cells) {
    List<String> texts = cells.stream().map(Cell::text).toList();
    if (DayHeadings.yearFirst(texts, cells.get(0).dateOrder()).isPresent()) {
      throw new InvalidInputException(
          cells.get(0).location(),
          Texts.shown(texts.get(0))
              + " may have its year first; write dates as 2024-03-01, or give the option"
              + " `dateorder = dmy` or `mdy`");
    }
    Moment.Order order = AmountReader.order(cells.get(0).dateOrder(), texts.stream());
    List<Amount> amounts = new ArrayList<>();
    for (Cell cell : cells) {
      amounts.add(
          Moment.parse(cell.text(), order)
              .orElseThrow(
                  () ->
                      new InvalidInputException(
                          cell.location(),
                          Texts.shown(cell.text())
                              + (!Moment.isOne(cell.text())
                                  ? " is no date or time"
                                  : " may have its day or its month first; write dates as"
                                      + " 2024-03-01, or give the option `dateorder = dmy` or"
                                      + " `mdy`")))
              .amount());
    }
    return amounts;
  }
}
