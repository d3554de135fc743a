package dev.acq.tables.formats;

import dev.acq.tables.text.DayHeadings;
import dev.acq.tables.text.Weekdays;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the header of a grid by its row of days, which to other searches looks like data. */
final class GridHeader {
  private static final int FEWEST_DAYS = 5;
  private static final int WEEK = 7;

  private final Cells cells;
  private final int row;
  private final int[] days;

  private GridHeader(Cells cells, int row, Predicate<String> isDay) {
    this.cells = cells;
    this.row = row;
    this.days =
        IntStream.range(0, cells.usedWidth(row))
            .filter(column -> isDay.test(cells.text(row, column)))
            .toArray();
  }

  /** The row of dates or day numbers, and the rows next to it that belong to the header too. */
  static Optional<Header> find(Cells cells) {
    for (int row = 0; row < Math.min(HeaderSearch.ROWS, cells.rowCount() - 1); row++) {
      if (cells.filled(row) >= FEWEST_DAYS) {
        GridHeader dates = new GridHeader(cells, row, DayHeadings::isDate);
        if (dates.distinct(row) >= FEWEST_DAYS) {
          return dates.hasOnlyTitlesAbove() ? Optional.of(dates.header()) : Optional.empty();
        }
        GridHeader numbers = new GridHeader(cells, row, DayHeadings::isDayNumber);
        if (numbers.distinct(row) > WEEK) {
          return Optional.of(numbers)
              .filter(GridHeader::hasOnlyTitlesAbove)
              .map(GridHeader::header);
        }
      }
    }
    return Optional.empty();
  }

  private Header header() {
    List<Integer> rows = new ArrayList<>(List.of(row));
    Stream.of(row - 1, row + 1).filter(this::hasWeekdays).forEach(rows::add);
    return new Header(cells, rows);
  }

  /** Titles, months, week numbers and weekdays have few texts; a header of names has many. */
  private boolean hasOnlyTitlesAbove() {
    return IntStream.range(0, row)
        .allMatch(above -> 2 * distinct(above) <= days.length || hasWeekdays(above));
  }

  /** A row that has a name of its own may be a person's fixed week, so its words must tell. */
  private boolean hasWeekdays(int other) {
    if (other < 0 || other >= cells.rowCount()) {
      return false;
    }
    List<String> texts = IntStream.of(days).mapToObj(day -> cells.text(other, day)).toList();
    Set<String> words = new HashSet<>(texts);
    if (words.size() < FEWEST_DAYS - 1
        || words.size() > WEEK
        || !words.stream().allMatch(HeaderSearch::isWord)) {
      return false;
    }
    boolean repeats =
        IntStream.rangeClosed(FEWEST_DAYS, WEEK)
            .anyMatch(
                period ->
                    IntStream.range(period, texts.size())
                        .allMatch(at -> texts.get(at).equals(texts.get(at - period))));
    boolean isUnnamed = cells.id(other, 0) == Cells.EMPTY || cells.id(other, 0) == cells.id(row, 0);
    return (repeats && (isUnnamed || (other < row && texts.size() > WEEK)))
        || Weekdays.inOrder(words).isPresent();
  }

  private long distinct(int other) {
    return IntStream.of(days)
        .map(day -> cells.id(other, day))
        .filter(id -> id != Cells.EMPTY)
        .distinct()
        .count();
  }
}
