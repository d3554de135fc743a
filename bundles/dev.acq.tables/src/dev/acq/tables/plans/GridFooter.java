package dev.acq.tables.plans;

import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Numbers;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the rows of a grid from the totals and the legend below them, whatever they are called. */
public final class GridFooter {
  private static final int MOST_ROWS = 20;
  private static final int FEWEST_COLUMNS_FOR_SUMS = 5;

  private final Table table;
  private final List<Integer> columns;

  private GridFooter(Table table, List<Integer> columns) {
    this.table = table;
    this.columns = columns;
  }

  /** The number of rows above the footer. */
  public static int start(GridColumns grid) {
    Table table = grid.table();
    GridFooter footer = new GridFooter(table, grid.columns());
    int first = Math.max(1, table.rowCount() - MOST_ROWS);
    return IntStream.range(first, table.rowCount())
        .filter(footer::startsAt)
        .findFirst()
        .orElse(table.rowCount());
  }

  private boolean startsAt(int start) {
    Set<String> values = new HashSet<>();
    IntStream.range(0, start).forEach(row -> cells(row).forEach(values::add));
    values.remove("");
    // In a grid of hours, the first few may be on leave all month.
    boolean hasOnlyWords =
        2 * start >= table.rowCount()
            && !values.isEmpty()
            && values.stream().noneMatch(Numbers::isNumber);
    Predicate<Integer> isLegend =
        row ->
            values.contains(table.text(row, 0))
                && !Numbers.isNumber(table.text(row, 0))
                && cells(row).noneMatch(values::contains);
    return IntStream.range(start, table.rowCount())
        .allMatch(
            row ->
                isLegend.test(row)
                    || (isNumbers(row) && (hasOnlyWords || addsUp(row, start, values))));
  }

  private boolean isNumbers(int row) {
    return cells(row).allMatch(text -> text.isEmpty() || Numbers.isNumber(text))
        && 2 * cells(row).filter(text -> !text.isEmpty()).count() > columns.size();
  }

  /** Whether it has each column's sum, or counts its filled cells or those with one value. */
  private boolean addsUp(int row, int end, Set<String> values) {
    if (end < 2 || columns.size() < FEWEST_COLUMNS_FOR_SUMS) {
      return false;
    }
    // Few rows of zeros and ones add up by chance, and no total looks just like a cell.
    if (cells(row).allMatch(values::contains) && end < FEWEST_COLUMNS_FOR_SUMS) {
      return false;
    }
    Stream<ToIntFunction<String>> counts =
        Stream.concat(
            Stream.of(text -> text.isEmpty() ? 0 : 1),
            values.stream().map(value -> text -> text.equals(value) ? 1 : 0));
    return columns.stream()
            .allMatch(
                column ->
                    above(column, end)
                            .map(GridFooter::number)
                            .reduce(BigDecimal.ZERO, BigDecimal::add)
                            .compareTo(number(table.text(row, column)))
                        == 0)
        || counts.anyMatch(
            count ->
                columns.stream()
                    .allMatch(
                        column ->
                            above(column, end).mapToInt(count).sum()
                                == number(table.text(row, column)).doubleValue()));
  }

  private static BigDecimal number(String text) {
    Optional<BigDecimal> number = Numbers.parse(text, '.').or(() -> Numbers.parse(text, ','));
    return number.orElse(BigDecimal.ZERO);
  }

  private Stream<String> above(int column, int end) {
    return IntStream.range(0, end).mapToObj(row -> table.text(row, column));
  }

  private Stream<String> cells(int row) {
    return columns.stream().map(column -> table.text(row, column));
  }
}
