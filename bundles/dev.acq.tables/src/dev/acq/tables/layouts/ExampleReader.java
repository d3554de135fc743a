package dev.acq.tables.layouts;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes the examples of one statement from its table. */
public final class ExampleReader {
  private final Table table;
  private final Columns columns;
  private final Optional<Grid> grid;
  private final Vocabulary vocabulary;
  private final Optional<String> blank;
  private final int nameColumn;
  private final int indexColumn;
  private final ValueReader[] readers;
  private final Faults faults;
  private int missing;

  /** Binds the columns, of which the label's must have been set aside. */
  public ExampleReader(
      Table table, Columns columns, Optional<Grid> grid, Vocabulary vocabulary, Faults faults) {
    this.faults = faults;
    this.table = table;
    this.columns = columns;
    this.grid = grid;
    this.vocabulary = vocabulary;
    TableOptions options = table.source().options();
    this.blank = options.single(TableOption.BLANK);
    this.nameColumn =
        options
            .single(TableOption.EXAMPLE)
            .map(name -> columns.require(name, "the examples' names"))
            .orElse(Columns.NONE);
    this.indexColumn =
        options
            .single(TableOption.ROW)
            .map(name -> columns.require(name, "the grid's rows"))
            .orElse(Columns.NONE);
    columns.bind(grid);
    columns.requireSomeVariable(grid);
    this.readers = ValueReader.of(table, columns.bound(), columns::variable, vocabulary);
  }

  /**
   * A reader of one table.
   *
   * @param label of every example, unless there is a column of labels
   */
  public List<TableExample> read(
      Label label, Optional<LabelColumn> labels, Cancellation cancellation) {
    List<RowGroups.Group> groups = groups();
    if ((long) groups.size() * vocabulary.size() > TableLimits.VALUES) {
      throw TableLimits.exceeded(
          table.source().asked(), TableLimits.VALUES, "examples times variables");
    }
    List<TableExample> examples = new ArrayList<>(groups.size());
    int[] values = new int[vocabulary.size()];
    for (RowGroups.Group group : groups) {
      cancellation.check();
      Arrays.fill(values, Assignment.MISSING);
      int[] shifts = shifts(group.rows());
      for (int i = 0; i < shifts.length; i++) {
        readRow(group.rows().get(i), shifts[i], values);
      }
      for (int i = 0; blank.isPresent() && i < shifts.length; i++) {
        fillBlanks(group.rows().get(i), shifts[i], values, blank.get());
      }
      int first = group.rows().get(0);
      String rowName = table.rowName(first);
      Label found = labels.isEmpty() ? label : labels.get().ofRows(group.rows(), faults);
      Example example =
          new Example(
              group.name().isEmpty() ? rowName : group.name(), found, Assignment.of(values));
      examples.add(new TableExample(example, table.location(first), rowName));
    }
    faults.finish(table, readers);
    return examples;
  }

  /** How many cells gave no value. */
  public int missing() {
    return missing;
  }

  private List<RowGroups.Group> groups() {
    int height = grid.map(Grid::height).orElse(1);
    if (nameColumn != Columns.NONE) {
      return RowGroups.named(table, nameColumn, height > 1);
    }
    return RowGroups.consecutive(
        table, indexColumn == Columns.NONE ? height : Math.max(1, table.rowCount()));
  }

  /** For each row, how far its grid cells lie from those of the array's first row. */
  private int[] shifts(List<Integer> rows) {
    int[] shifts = new int[rows.size()];
    if (grid.isEmpty() || (grid.get().height() == 1 && indexColumn == Columns.NONE)) {
      return shifts;
    }
    Grid shape = grid.get();
    if (indexColumn == Columns.NONE && rows.size() != shape.height()) {
      throw new InvalidInputException(
          table.location(rows.get(0)),
          "this example has "
              + Numerals.count(rows.size(), "row", "rows")
              + ", but "
              + shape.array().name()
              + " has "
              + shape.height()
              + "; say with the option 'row' which column tells them apart");
    }
    BitSet taken = new BitSet();
    for (int i = 0; i < shifts.length; i++) {
      int row = rows.get(i);
      int position = indexColumn == Columns.NONE ? i : shape.positionOfRow(table, row, indexColumn);
      if (taken.get(position)) {
        String advice =
            nameColumn == Columns.NONE
                ? "; for several examples in a file, name their column with the option 'example'"
                : "";
        throw new InvalidInputException(
            table.aboutCell(
                row,
                indexColumn,
                Texts.shown(table.text(row, indexColumn))
                    + " has a row in this example already"
                    + advice));
      }
      taken.set(position);
      shifts[i] = position * shape.width();
    }
    return shifts;
  }

  private void readRow(int row, int shift, int[] values) {
    int[] ids = table.cells().row(table.rows()[row]);
    for (ValueReader reader : readers) {
      int column = reader.column();
      int id = column < ids.length ? ids[column] : Cells.EMPTY;
      int value = reader.read(id);
      int variable = variable(column, shift);
      if (value == Assignment.MISSING) {
        missing += id != Cells.EMPTY || blank.isEmpty() ? 1 : 0;
      } else if (value == ValueReader.INVALID) {
        faults.stray(table, row, reader, vocabulary.variable(variable));
      } else if (values[variable] == Assignment.MISSING || values[variable] == value) {
        values[variable] = value;
      } else {
        faults.add(
            table.aboutCell(
                row,
                column,
                Texts.shown(table.text(row, column))
                    + " contradicts "
                    + Texts.shown(vocabulary.text(variable, values[variable]))
                    + " earlier in the same example"));
      }
    }
  }

  /** Comes last, since a value in any row of the example goes before an empty cell in another. */
  private void fillBlanks(int row, int shift, int[] values, String text) {
    for (ValueReader reader : readers) {
      int column = reader.column();
      int variable = variable(column, shift);
      if (table.id(row, column) == Cells.EMPTY && values[variable] == Assignment.MISSING) {
        int value = reader.read(text);
        if (value == ValueReader.INVALID) {
          faults.add(
              table.aboutCell(
                  row, column, "the cell is empty, and the blank " + reader.complaint(text)));
        } else {
          values[variable] = value;
        }
      }
    }
  }

  private int variable(int column, int shift) {
    return columns.variable(column) + (shift > 0 && columns.isInGrid(column) ? shift : 0);
  }
}
