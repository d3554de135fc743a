package dev.acq.tables.formats;

import dev.acq.tables.text.Figure;
import dev.acq.tables.text.Moment;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Truths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the header among the first rows of a file, below any titles. */
public final class HeaderSearch {
  /** How many rows are looked at. */
  static final int ROWS = 60;

  private static final Pattern NO_VALUE =
      Pattern.compile("[-?.–—]*|#.*|n/?a|n\\.a\\.|nan|null|none|unknown");
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

  /** A row that is less likely than this to be data is a row of names. */
  private static final double UNLIKELY = 0.02;

  private final Cells cells;
  private final int rowCount;
  private final int usualWidth;
  private final BitSet filled = new BitSet();

  public HeaderSearch(Cells cells) {
    this.cells = cells;
    this.rowCount = Math.min(ROWS, cells.rowCount());
    Map<Integer, Integer> widths = new TreeMap<>();
    for (int row = 0; row < rowCount; row++) {
      widths.merge(cells.width(row), 1, Integer::sum);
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

  /** Whether a text has the look of a number, an amount, a date or a time. */
  static boolean isQuantity(String text) {
    return Figure.of(text).filter(figure -> !figure.hasUnit()).isPresent() || Moment.isOne(text);
  }

  /** Whether a text could be a name: it is no quantity, and no mark for a missing one. */
  static boolean isWord(String text) {
    return !isQuantity(text) && !NO_VALUE.matcher(Texts.folded(text)).matches();
  }

  int usualWidth() {
    return usualWidth;
  }

  /** How many columns have a text in most rows. */
  int columnsInUse() {
    return filled.cardinality();
  }

  /** The percentage of rows that have this many cells, give or take empty ones at the end. */
  int shareOfWidth(int width) {
    long count =
        IntStream.range(0, rowCount)
            .filter(row -> cells.usedWidth(row) <= width && width <= cells.width(row))
            .count();
    return (int) (100 * count / Math.max(1, rowCount));
  }

  /**
   * The row with the most names that the model knows, or else the first that has the shape of a
   * header.
   */
  int header(Predicate<String> known) {
    int best = IntStream.range(0, rowCount).filter(row -> !isTitle(row)).findFirst().orElse(0);
    int most = matches(best, known);
    for (int row = 0; row < rowCount; row++) {
      int matches = matches(row, known);
      // One known word among values is a value too, such as the label `ok`.
      boolean credible = matches > 1 || (matches == 1 && (row < best || isAllNames(row)));
      if (!credible) {
        continue;
      }
      if (matches > most
          || (matches == most && row < best && cells.filled(row) >= cells.filled(best))) {
        best = row;
        most = matches;
      }
    }
    return best;
  }

  /**
   * All rows of the header: that of the names, then one of groups above it if the names need it,
   * and one of units below it.
   */
  List<Integer> rows(int header) {
    List<Integer> rows = new ArrayList<>(List.of(header));
    if (header > 0
        && !cells.isAfterBlank(header)
        && cells.filled(header - 1) > 1
        && isDefective(header)) {
      rows.add(header - 1);
    }
    if (isUnits(header + 1)) {
      rows.add(header + 1);
    }
    return rows;
  }

  int matches(int row, Predicate<String> known) {
    return row < rowCount ? (int) names(row).stream().distinct().filter(known).count() : 0;
  }

  /**
   * A row's cells as names. {@code roster[ana,1]} is one name, even where nobody put it in quotes.
   */
  List<String> names(int row) {
    List<String> names = new ArrayList<>();
    for (int column = 0; column < cells.width(row); column++) {
      int last = endOfName(row, column);
      StringJoiner name = new StringJoiner(String.valueOf(cells.separator()));
      IntStream.rangeClosed(column, last).forEach(each -> name.add(cells.text(row, each)));
      names.add(name.toString());
      column = last;
    }
    return names;
  }

  /** Whether a row's cells are like those below them, as no header's are. */
  public boolean looksLikeData(int row) {
    int[] used =
        IntStream.range(0, cells.usedWidth(row))
            .filter(column -> !Table.isMissing(cells.text(row, column)))
            .toArray();
    int[] quantities =
        Arrays.stream(used).filter(column -> isQuantity(cells.text(row, column))).toArray();
    if (quantities.length > 0
        && Arrays.stream(quantities).allMatch(column -> headsOthers(row, column))) {
      return false;
    }
    int[] words = Arrays.stream(used).filter(column -> !isValue(row, column)).toArray();
    // A word that is new says nothing in a column where every word is, such as people's names.
    return words.length == 0
        || (quantities.length > 0
            && !ascends(row, quantities)
            && Arrays.stream(words).allMatch(column -> chanceOfNew(row, column) == 1));
  }

  /** Whether a quantity is unlike its column: a year above amounts, or an index above words. */
  private boolean headsOthers(int row, int column) {
    List<String> below = below(row, column);
    return !below.isEmpty()
        && (YEAR.matcher(cells.text(row, column)).matches()
            ? below.stream().noneMatch(YEAR.asMatchPredicate())
            : below.size() > 1 && below.stream().allMatch(HeaderSearch::isWord));
  }

  private boolean ascends(int row, int[] columns) {
    for (int i = 1; i < columns.length; i++) {
      String left = cells.text(row, columns[i - 1]);
      String right = cells.text(row, columns[i]);
      if (left.length() == right.length()
          ? left.compareTo(right) >= 0
          : left.length() > right.length()) {
        return false;
      }
    }
    return columns.length > 1;
  }

  private int endOfName(int row, int column) {
    String text = cells.text(row, column);
    if (text.lastIndexOf('[') > text.lastIndexOf(']')) {
      for (int last = column + 1; last < Math.min(column + 8, cells.width(row)); last++) {
        if (cells.text(row, last).contains("[")) {
          break;
        } else if (cells.text(row, last).endsWith("]")) {
          return last;
        }
      }
    }
    return column;
  }

  private boolean isTitle(int row) {
    if (cells.separator() == ' ') {
      if (names(row).size() != usualWidth || cells.text(row, 0).equals("#")) {
        return true;
      }
    } else if (2 * cells.filled(row) <= filled.cardinality()
        || (cells.filled(row) == 1 && cells.text(row, 0).startsWith("# "))) {
      return true;
    }
    int next = row + 1;
    return next + 1 < rowCount
        && (isDefective(row) || (cells.isAfterBlank(next) && !cells.isAfterBlank(next + 1)))
        && 2 * cells.filled(next) > filled.cardinality()
        && isAllNames(next)
        && filled.stream()
                .mapToDouble(column -> chanceOfNew(next, column))
                .reduce(1, (a, b) -> a * b)
            < UNLIKELY
        && !(cells.filled(next) < cells.filled(row) && isUnits(next));
  }

  /**
   * Whether a row leaves a column without a name of its own. An empty first cell is no defect: it
   * is how data frames head their row numbers.
   */
  private boolean isDefective(int row) {
    List<String> names = names(row);
    List<String> used =
        filled.stream().mapToObj(column -> column < names.size() ? names.get(column) : "").toList();
    return used.lastIndexOf("") > 0 || Set.copyOf(used).size() < used.size();
  }

  /** Whether a row has words above quantities, and no value above anything else. */
  private boolean isUnits(int row) {
    if (row + 2 >= rowCount || filled.cardinality() < 2 || !isAllNames(row)) {
      return false;
    }
    int[] words = filled.stream().filter(column -> isWord(cells.text(row, column))).toArray();
    long units =
        Arrays.stream(words)
            .filter(column -> holdsOnly(row, column, HeaderSearch::isQuantity))
            .count();
    return units > 1 || (units == 1 && words.length == 1);
  }

  /**
   * The chance that a cell of data has a text that does not come again below. That is about the
   * share of the texts below that stand only once (Good and Turing's estimate).
   */
  private double chanceOfNew(int row, int column) {
    if (!isWord(cells.text(row, column))) {
      return 1;
    }
    if (holdsOnly(row, column, HeaderSearch::isQuantity)
        || (Truths.read(cells.text(row, column)).isEmpty()
            && holdsOnly(row, column, text -> Truths.read(text).isPresent()))) {
      return UNLIKELY / 2;
    }
    List<String> below = below(row, column);
    long once = below.stream().filter(text -> Collections.frequency(below, text) == 1).count();
    return (once + 1.0) / (below.size() + 1);
  }

  private boolean holdsOnly(int row, int column, Predicate<String> kind) {
    List<String> below = below(row, column);
    return below.stream().anyMatch(kind)
        && below.stream().filter(HeaderSearch::isWord).allMatch(kind);
  }

  private List<String> below(int row, int column) {
    return IntStream.range(row + 1, rowCount)
        .filter(each -> !Arrays.equals(cells.row(row), cells.row(each)))
        .mapToObj(each -> cells.text(each, column))
        .filter(text -> !Table.isMissing(text))
        .toList();
  }

  private boolean isAllNames(int row) {
    return filled.stream().noneMatch(column -> isValue(row, column));
  }

  private boolean isValue(int row, int column) {
    String text = cells.text(row, column);
    return isQuantity(text) || below(row, column).contains(text);
  }
}
