package dev.acq.tables.layouts;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Notation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.values.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows that a command classifies or fills in. It keeps every column and the order, so that they
 * can be written back.
 */
public final class CaseTable {
  /** What becomes of a cell that is outside its variable's domain. */
  public enum Strays {
    REFUSED,
    /** As refused, but a number with too many digits only gets a warning; see {@link #isWhole}. */
    REFUSED_UNLESS_LONG,
    /** It counts as missing, with a warning. */
    MISSING
  }

  private final Table table;
  private final Vocabulary vocabulary;
  private final int[] variables;
  private final Map<Integer, ValueReader> readersByColumn = new HashMap<>();
  private final Map<Integer, Optional<Notation>> notations = new HashMap<>();
  private final List<Assignment> values = new ArrayList<>();
  private final BitSet withStrays = new BitSet();

  public CaseTable(
      Table table,
      Columns columns,
      Vocabulary vocabulary,
      Faults faults,
      Cancellation cancellation) {
    this.table = table;
    this.vocabulary = vocabulary;
    int width = table.width();
    while (width > 0 && table.name(width - 1).isEmpty() && table.isEmpty(width - 1)) {
      width--;
    }
    this.variables = IntStream.range(0, width).map(columns::variable).toArray();
    if ((long) table.rowCount() * vocabulary.size() > TableLimits.VALUES) {
      throw TableLimits.exceeded(
          table.source().asked(), TableLimits.VALUES, "rows times variables");
    }
    ValueReader[] readers = ValueReader.of(table, columns.bound(), columns::variable, vocabulary);
    Arrays.stream(readers).forEach(reader -> readersByColumn.put(reader.column(), reader));

    for (int row = 0; row < table.rowCount(); row++) {
      cancellation.check();
      int[] cells = Assignment.blank(vocabulary.size());
      for (ValueReader reader : readers) {
        int column = reader.column();
        int value = reader.read(table.id(row, column));
        if (value == ValueReader.INVALID) {
          faults.stray(table, row, reader, vocabulary.variable(columns.variable(column)));
          withStrays.set(row);
        } else {
          cells[columns.variable(column)] = value;
        }
      }
      values.add(Assignment.of(cells));
    }
    faults.finish(table, readers);
  }

  public Table table() {
    return table;
  }

  /** The names of all columns, as the file spells them. */
  public List<String> header() {
    return table.names().subList(0, variables.length);
  }

  /** The variable that a column stands for, if any. */
  public OptionalInt variable(int column) {
    return variables[column] == Columns.NONE
        ? OptionalInt.empty()
        : OptionalInt.of(variables[column]);
  }

  public int rowCount() {
    return values.size();
  }

  /** A fresh list of a row's texts, one for each column of the {@link #header}, without padding. */
  public List<String> cells(int row) {
    return IntStream.range(0, variables.length)
        .mapToObj(column -> table.text(row, column))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Whether a cell is empty or has a mark for a missing value, as against a value or a typo. */
  public boolean isBlank(int row, int column) {
    String text = table.text(row, column);
    ValueReader reader = readersByColumn.get(column);
    return reader == null
        ? Table.isMissing(text)
        : !values(row).has(variables[column]) && reader.isMark(text);
  }

  /**
   * A value to fill into a variable's column, spelled like the cells that it has, or else as in the
   * model's table. A number need not be in the domain.
   */
  public String text(int column, int value) {
    int variable = variables[column];
    return notations
        .computeIfAbsent(
            column, each -> Objects.requireNonNull(readersByColumn.get(each)).ownNotation())
        .map(own -> own.text(vocabulary.domain(variable).unit(), value))
        .orElseGet(() -> vocabulary.text(variable, value));
  }

  public Location location(int row, int column) {
    return table.aboutCell(row, column, "").location();
  }

  public Assignment values(int row) {
    return values.get(row);
  }

  /** Whether {@link #values} has all that the row says. If not, it is no ground for a verdict. */
  public boolean isWhole(int row) {
    return !withStrays.get(row);
  }

  /** As {@code cases.csv:15}. */
  public String name(int row) {
    return table.rowName(row);
  }

  public Location location(int row) {
    return table.location(row);
  }
}
