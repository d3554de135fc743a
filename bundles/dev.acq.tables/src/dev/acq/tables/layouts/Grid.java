package dev.acq.tables.layouts;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.Optional;

/** A table that is laid out as an array is: a row for each first index, a column for each last. */
public final class Grid {
  private final VariableNames names;
  private final ArrayShape array;

  private Grid(VariableNames names, ArrayShape array) {
    this.names = names;
    this.array = array;
  }

  public static Optional<Grid> of(TableSource source, VariableNames names) {
    Optional<String> into = source.options().single(TableOption.INTO);
    boolean hasRow = source.options().has(TableOption.ROW);
    if (into.isEmpty()) {
      if (hasRow) {
        throw source.error("the option 'row' needs 'into', the array that the grid fills");
      }
      return Optional.empty();
    }
    ArrayShape array =
        names
            .array(into.get())
            .orElseThrow(
                () ->
                    source.error(
                        "'into' needs an array of variables, and there is none called "
                            + Texts.shown(into.get())));
    int dimensions = array.axes().size();
    if (dimensions > 2 || (dimensions == 1 && hasRow)) {
      throw source.error(
          "a grid has two dimensions, but " + Texts.shown(array.name()) + " has " + dimensions);
    }
    return Optional.of(new Grid(names, array));
  }

  ArrayShape array() {
    return array;
  }

  /** How many rows make a whole example. */
  int height() {
    return array.axes().size() == 1 ? 1 : array.axes().get(0).size();
  }

  /** How far apart the variables of two neighbouring rows are. */
  int width() {
    return lastAxis().size();
  }

  /** The variable that a header stands for in the array's first row. */
  public Optional<Integer> topOfColumn(String header) {
    return names.position(lastAxis(), header).map(position -> array.first() + position);
  }

  /** The position of the first index that a cell holds. */
  int positionOfRow(Table table, int row, int column) {
    Domain axis = array.axes().get(0);
    String text = table.text(row, column);
    return names
        .position(axis, text)
        .orElseThrow(
            () ->
                new InvalidInputException(
                    table.aboutCell(
                        row,
                        column,
                        Texts.shown(text)
                            + " is no row of "
                            + array.name()
                            + "; allowed: "
                            + ValueReader.allowed(axis, names.vocabulary().symbols()))));
  }

  Domain lastAxis() {
    return array.axes().get(array.axes().size() - 1);
  }
}
