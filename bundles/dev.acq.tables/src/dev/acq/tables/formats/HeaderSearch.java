package dev.acq.tables.formats;

import dev.acq.tables.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the header among the first rows of a file, below any titles. */
public final class HeaderSearch {
  /** How many rows are looked at. */
  static final int ROWS = 60;

  private final Cells cells;
  private final int rowCount;
  private final int usualWidth;
  private final BitSet filled = new BitSet();

  public HeaderSearch(Cells cells) {
    this.cells = cells;
    this.rowCount = Math.min(ROWS, cells.rowCount());
    Map<Integer, Integer> widths = new TreeMap<>();
    for (int row = 0; row < rowCount; row++) {
      widths.merge(cells.row(row).length, 1, Integer::sum);
    }
    this.usualWidth =
        widths.entrySet().stream()
            .reduce((a, b) -> b.getValue() >= a.getValue() ? b : a)
            .map(Map.Entry::getKey)
            .orElse(0);
    for (int column = 0; column < usualWidth; column++) {
      int count = 0;
      for (int row = 0; row < rowCount; row++) {
        count += cells.id(row, column) == Cells.EMPTY ? 0 : 1;
      }
      filled.set(column, 2 * count > rowCount);
    }
  }

  int usualWidth() {
    return usualWidth;
  }

  /** The percentage of rows that have this many cells, give or take empty ones at the end. */
  int shareOfWidth(int width) {
    long count =
        IntStream.range(0, rowCount)
            .filter(row -> cells.usedWidth(row) <= width && width <= cells.row(row).length)
            .count();
    return (int) (100 * count / Math.max(1, rowCount));
  }

  /**
   * The row with the most names that the model knows, or else the first that has the shape of a
   * header.
   */
  int header(Predicate<String> known) {
    int best = byShape();
    int most = matches(best, known);
    for (int row = 0; row < rowCount; row++) {
      int matches = matches(row, known);
      // One known word among values is a value too, such as the label `ok`.
      boolean credible = matches > 1 || (matches == 1 && (row < best || isAllNames(row)));
      if (!credible) {
        continue;
      }
      if (matches > most
          || (matches == most && row < best && countNames(row) >= countNames(best))) {
        best = row;
        most = matches;
      }
    }
    return best;
  }

  int matches(int row, Predicate<String> known) {
    return row < rowCount ? (int) names(row).stream().distinct().filter(known).count() : 0;
  }

  /**
   * A row's cells as names. {@code roster[ana,1]} is one name, even where nobody put it in quotes.
   */
  List<String> names(int row) {
    List<String> names = new ArrayList<>();
    int width = cells.row(row).length;
    for (int column = 0; column < width; column++) {
      int last = endOfName(row, column);
      StringJoiner name = new StringJoiner(String.valueOf(cells.separator()));
      IntStream.rangeClosed(column, last).forEach(each -> name.add(cells.text(row, each)));
      names.add(name.toString());
      column = last;
    }
    return names;
  }

  /** Whether every cell of a row is a number or comes again below, as no header's do. */
  public boolean looksLikeData(int row) {
    return IntStream.range(0, cells.usedWidth(row))
        .allMatch(column -> Table.isMissing(cells.text(row, column)) || isValue(row, column));
  }

  private int endOfName(int row, int column) {
    String text = cells.text(row, column);
    if (text.lastIndexOf('[') > text.lastIndexOf(']')) {
      for (int last = column + 1; last < Math.min(column + 8, cells.row(row).length); last++) {
        if (cells.text(row, last).contains("[")) {
          break;
        } else if (cells.text(row, last).endsWith("]")) {
          return last;
        }
      }
    }
    return column;
  }

  private int byShape() {
    for (int row = 0; row < rowCount; row++) {
      if (!isTitle(row)) {
        return row;
      }
    }
    return 0;
  }

  private boolean isTitle(int row) {
    if (cells.separator() == ' ') {
      if (names(row).size() != usualWidth || cells.text(row, 0).equals("#")) {
        return true;
      }
    } else if (2 * countNames(row) <= filled.cardinality()
        || (filled.cardinality() == 1 && cells.text(row, 0).startsWith("# "))) {
      return true;
    }
    int next = row + 1;
    if (next + 1 >= rowCount || hasGap(next) || !isAllNames(next)) {
      return false;
    }
    return hasGap(row) || (isFollowedByBlank(row) && !isFollowedByBlank(next));
  }

  private int countNames(int row) {
    return (int) Arrays.stream(cells.row(row)).filter(id -> id != Cells.EMPTY).count();
  }

  /** An empty first cell is no gap: it is how data frames head their row numbers. */
  private boolean hasGap(int row) {
    return filled.stream().skip(1).anyMatch(column -> cells.id(row, column) == Cells.EMPTY);
  }

  private boolean isAllNames(int row) {
    return filled.stream().noneMatch(column -> isValue(row, column));
  }

  private boolean isFollowedByBlank(int row) {
    return cells.line(row + 1) > cells.line(row) + 1;
  }

  private boolean isValue(int row, int column) {
    int id = cells.id(row, column);
    return Numbers.isNumber(cells.text(id))
        || IntStream.range(row + 1, rowCount)
            .anyMatch(
                below ->
                    cells.id(below, column) == id
                        && !Arrays.equals(cells.row(row), cells.row(below)));
  }
}
