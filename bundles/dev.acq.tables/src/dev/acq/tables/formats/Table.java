package dev.acq.tables.formats;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Named columns over the rows of a file that hold data. Rows count from 0 among those.
 *
 * @param rows their positions in {@code cells}
 * @param header the header's position in {@code cells}, or -1 if the names come from elsewhere
 * @param layout the options {@code sheet}, {@code separator} and {@code header} that read it so
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a list would box a million numbers.
public record Table(
    TableSource source,
    Cells cells,
    List<Heading> headings,
    int[] rows,
    int header,
    TableOptions layout) {
  /** The same with only its first rows. */
  public Table first(int count) {
    return new Table(source, cells, headings, Arrays.copyOf(rows, count), header, layout);
  }

  /** The same with only some of its rows. */
  public Table only(List<Integer> some) {
    int[] kept = some.stream().mapToInt(row -> rows[row]).toArray();
    return new Table(source, cells, headings, kept, header, layout);
  }

  /** The same without some of its rows. */
  public Table without(List<Integer> some) {
    Set<Integer> left = Set.copyOf(some);
    return only(
        IntStream.range(0, rows.length).filter(row -> !left.contains(row)).boxed().toList());
  }

  /** What the other rows of the header have in a column, such as the weekday of a date. */
  public Optional<String> subheading(int column) {
    return layout.list(TableOption.HEADER).stream()
        .skip(1)
        .map(line -> cells.text(cells.rowFrom(Integer.parseInt(line)), column))
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  public int rowCount() {
    return rows.length;
  }

  public int width() {
    return headings.size();
  }

  public String name(int column) {
    return headings.get(column).name();
  }

  /** The first column with a name, in any letter case. */
  public OptionalInt column(String name) {
    String wanted = Texts.folded(name);
    return IntStream.range(0, width())
        .filter(at -> Texts.folded(name(at)).equals(wanted))
        .findFirst();
  }

  public List<String> names() {
    return headings.stream().map(Heading::name).toList();
  }

  public int id(int row, int column) {
    return cells.id(rows[row], column);
  }

  public String text(int row, int column) {
    return cells.text(id(row, column));
  }

  public static boolean isMissing(String text) {
    return text.isEmpty() || text.equals("?");
  }

  public boolean isEmpty(int column) {
    return Arrays.stream(rows).allMatch(row -> cells.id(row, column) == Cells.EMPTY);
  }

  /** The row in which each of a column's texts first stands, ascending. */
  public int[] firstRowsOfTexts(int column) {
    BitSet seen = new BitSet();
    IntStream.Builder first = IntStream.builder();
    for (int row = 0; row < rows.length; row++) {
      int id = id(row, column);
      if (!seen.get(id)) {
        seen.set(id);
        first.add(row);
      }
    }
    return first.build().toArray();
  }

  int line(int row) {
    return cells.line(rows[row]);
  }

  /**
   * As {@code log.csv:15}. JSON objects that share a line are numbered too, as in {@code
   * log.json:1#4}, and a sheet that the model names is told, as in {@code log.xlsx[May]:15}.
   */
  public String rowName(int row) {
    int line = line(row);
    boolean shared =
        (row > 0 && line(row - 1) == line) || (row + 1 < rows.length && line(row + 1) == line);
    String sheet =
        source.options().single(TableOption.SHEET).map(name -> "[" + name + "]").orElse("");
    return source.path() + sheet + ":" + line + (shared ? "#" + (row + 1) : "");
  }

  public Location location(int row) {
    return cells.location(rows[row]);
  }

  public Location location(int row, int column) {
    return cells.location(rows[row], column);
  }

  public Location headerLocation(int column) {
    return header < 0 ? source.asked() : cells.location(header, column);
  }

  /** A column's name in quotes, or its number if it has none. */
  public String shown(int column) {
    return name(column).isEmpty() ? "number " + (column + 1) : Texts.shown(name(column));
  }

  /** An error at a cell, which names its row and column. */
  public Diagnostic aboutCell(int row, int column, String message) {
    String place =
        cells.separator() == Cells.NO_SEPARATOR
            ? "item " + (row + 1) + ", key "
            : "row " + line(row) + ", column ";
    return Diagnostic.error(
        cells.location(rows[row], column), place + shown(column) + ": " + message);
  }

  public Diagnostic cellWarning(int row, int column, String message) {
    Diagnostic error = aboutCell(row, column, message);
    return Diagnostic.warning(error.location(), error.message());
  }
}
