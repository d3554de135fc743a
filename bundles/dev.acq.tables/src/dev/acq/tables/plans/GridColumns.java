package dev.acq.tables.plans;

import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.text.DayHeadings;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Weekdays;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The columns of a table that hold the cells of its grid, and what their headings are. */
public record GridColumns(Table table, List<Integer> columns, Kind kind) {
  private static final int FEWEST_DAYS = 5;
  private static final int SHORTEST_MONTH = 28;
  private static final int LONGEST_MONTH = 31;

  /** What heads the columns. */
  public enum Kind {
    DATES,
    /** Days of a month, or other small numbers. */
    NUMBERS,
    WEEKDAYS,
    TIMES,
    NAMES
  }

  /** Of some columns, those that are headed by days or times; all of them if few or none are. */
  public static GridColumns among(Table table, List<Integer> free) {
    return headed(table, free, Kind.DATES, DayHeadings::isDate)
        .or(() -> headed(table, free, Kind.NUMBERS, DayHeadings::isDayNumber))
        .or(() -> headed(table, free, Kind.TIMES, Moment::isOne))
        .or(
            () ->
                headed(
                    table,
                    free,
                    Kind.WEEKDAYS,
                    Weekdays.among(free.stream().map(table::name).distinct().toList())::contains))
        .orElseGet(() -> new GridColumns(table, List.copyOf(free), Kind.NAMES));
  }

  private static Optional<GridColumns> headed(
      Table table, List<Integer> free, Kind kind, Predicate<String> fits) {
    List<Integer> found = free.stream().filter(column -> fits.test(table.name(column))).toList();
    if (found.size() < FEWEST_DAYS && 2 * found.size() <= free.size()) {
      return Optional.empty();
    }
    // A slip in a heading must not drop a day, while a week's total may stand between the days.
    for (int column : free) {
      String name = table.name(column);
      if (column > found.get(0)
          && column < found.get(found.size() - 1)
          && !fits.test(name)
          && (name.isEmpty() || Character.isDigit(name.charAt(0)))) {
        throw new InvalidInputException(
            table.headerLocation(column),
            "the column "
                + table.shown(column)
                + " stands among the days, but is not headed like "
                + table.shown(found.get(0)));
      }
    }
    for (int row = 0; kind == Kind.DATES && row < table.rowCount(); row++) {
      if (DayHeadings.isDate(table.text(row, found.get(0)))
          && DayHeadings.isDate(table.text(row, found.get(found.size() / 2)))) {
        throw new InvalidInputException(
            table.location(row),
            "a second row of dates starts another grid here; move it to another file or sheet");
      }
    }
    return Optional.of(new GridColumns(table, found, kind));
  }

  /** For some rows of the table, less the days after the 28th that their month does not have. */
  public GridColumns within(Table rows) {
    int end = columns.size();
    while (kind == Kind.NUMBERS
        && end > SHORTEST_MONTH
        && end <= LONGEST_MONTH
        && table.name(columns.get(end - 1)).equals(Integer.toString(end))
        && rows.isEmpty(columns.get(end - 1))) {
      end--;
    }
    // In a draft, days may as well be empty since they are still open.
    boolean isFilledIn = columns.subList(0, end).stream().noneMatch(rows::isEmpty);
    return new GridColumns(rows, isFilledIn ? columns.subList(0, end) : columns, kind);
  }

  /**
   * The rows that look like the headings of sections: among days that are mostly filled in, each
   * has only a text before the grid, and a row with cells below it.
   *
   * @param example the column that names the plans, in which a text alone starts a plan
   */
  public List<Integer> sectionRows(Optional<String> example) {
    int end = kind == Kind.NAMES ? 0 : GridFooter.start(this);
    long[] filled = IntStream.range(0, end).mapToLong(this::filled).toArray();
    List<Integer> bare = IntStream.range(0, end).filter(row -> filled[row] == 0).boxed().toList();
    if (2 * LongStream.of(filled).sum() <= (long) (end - bare.size()) * columns.size()) {
      return List.of();
    }
    int plans = example.map(name -> table.column(name).orElse(-1)).orElse(-1);
    return bare.stream()
        .filter(row -> row + 1 < end && filled[row + 1] > 0 && (row == 0 || filled[row - 1] > 0))
        .filter(
            row -> {
              int[] used =
                  IntStream.range(0, table.width())
                      .filter(at -> !table.text(row, at).isEmpty())
                      .toArray();
              return used.length == 1
                  && used[0] < columns.get(0)
                  && used[0] != plans
                  && !Numbers.isNumber(table.text(row, used[0]))
                  && !Moment.isOne(table.text(row, used[0]));
            })
        .toList();
  }

  private long filled(int row) {
    return columns.stream().filter(column -> !table.text(row, column).isEmpty()).count();
  }

  public List<String> headings() {
    return columns.stream().map(table::name).toList();
  }

  /** The weekday of each column, if the header has them in words. */
  public Optional<List<String>> weekdays() {
    List<String> words =
        kind == Kind.WEEKDAYS
            ? headings()
            : columns.stream()
                .flatMap(
                    at -> table.subheading(at).or(() -> DayHeadings.word(table.name(at))).stream())
                .toList();
    return Optional.of(words)
        .filter(
            all ->
                all.size() == columns.size() && all.stream().distinct().count() >= FEWEST_DAYS - 1);
  }

  /** Whether a heading stands twice, as the weekdays of a month do. */
  public boolean repeats() {
    return headings().stream().map(Texts::folded).distinct().count() < columns.size();
  }

  /** What names the columns as indices; empty if they count by position. */
  List<Cell> keys(TableCell.Readers readers, boolean byPosition) {
    Optional<List<LocalDate>> dates =
        kind == Kind.DATES
            ? DayHeadings.dates(headings(), table.source().options().single(TableOption.DATEORDER))
            : Optional.empty();
    if (dates.isPresent()) {
      return IntStream.range(0, columns.size())
          .<Cell>mapToObj(
              at -> new Word(dates.get().get(at).toString(), table.headerLocation(columns.get(at))))
          .toList();
    }
    return (kind == Kind.NUMBERS && !ascends())
            || (kind == Kind.WEEKDAYS && (byPosition || repeats()))
        ? List.of()
        : columns.stream().<Cell>map(column -> new TableCell(readers, -1, column)).toList();
  }

  private boolean ascends() {
    List<String> headings = headings();
    return headings.stream().allMatch(text -> Numbers.isShortInteger(text) && !text.matches("0.+"))
        && IntStream.range(1, headings.size())
            .allMatch(
                at -> Integer.parseInt(headings.get(at - 1)) < Integer.parseInt(headings.get(at)));
  }
}
