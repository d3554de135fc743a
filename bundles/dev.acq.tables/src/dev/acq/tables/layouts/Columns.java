package dev.acq.tables.layouts;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Cells;
import dev.acq.tables.formats.HeaderSearch;
import dev.acq.tables.formats.Heading;
import dev.acq.tables.formats.Table;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Settles what each column of a table is for: a variable, a grid's column, the label, a name, or
 * nothing.
 */
public final class Columns {
  static final int NONE = -1;

  private final Table table;
  private final VariableNames names;
  private final int[] variables;
  private final BitSet inGrid = new BitSet();
  private final BitSet setAside = new BitSet();

  public Columns(Table table, VariableNames names) {
    this.table = table;
    this.names = names;
    this.variables = new int[table.width()];
    Arrays.fill(variables, NONE);
  }

  /**
   * Keeps the columns with a name from being variables, and returns them. The exact spelling goes
   * before others.
   */
  public List<Integer> setAside(String name) {
    List<Integer> found = matching(name, Texts::normal);
    found =
        found.isEmpty()
            ? matching(name, Texts::folded).stream()
                .filter(column -> !names.isExact(table.name(column)))
                .toList()
            : found;
    found.forEach(setAside::set);
    return found;
  }

  /** As {@link #setAside}, for the one column that a statement depends on. */
  public int require(String name, String purpose) {
    List<Integer> found = setAside(name);
    if (found.size() == 1) {
      return found.get(0);
    }
    String file = table.source().shown();
    throw table
        .source()
        .error(
            found.isEmpty()
                ? file
                    + " has no column "
                    + Texts.shown(name)
                    + " for "
                    + purpose
                    + "; "
                    + describe()
                : file + " has " + found.size() + " columns called " + Texts.shown(name));
  }

  /** Matches the columns that are not set aside with variables. */
  public void bind(Optional<Grid> grid) {
    Map<Integer, Integer> owners = new HashMap<>();
    for (int column = 0; column < variables.length; column++) {
      if (setAside.get(column)) {
        continue;
      }
      Heading heading = table.headings().get(column);
      Optional<Integer> top = grid.flatMap(each -> each.topOfColumn(heading.name()));
      inGrid.set(column, top.isPresent());
      variables[column] = top.isPresent() ? top.get() : variableOf(column).orElse(NONE);
      Integer rival =
          variables[column] == NONE ? null : owners.putIfAbsent(variables[column], column);
      if (rival != null && table.cells().separator() != Cells.NO_SEPARATOR) {
        owners.put(variables[column], settle(rival, column));
      }
    }
  }

  /** For a grid's column, the variable in the array's first row. */
  public int variable(int column) {
    return variables[column];
  }

  boolean isInGrid(int column) {
    return inGrid.get(column);
  }

  public int[] bound() {
    return IntStream.range(0, variables.length)
        .filter(column -> variables[column] != NONE)
        .toArray();
  }

  /** The variables that have a column; in a grid, those of all its rows. */
  public BitSet covered(Optional<Grid> grid) {
    BitSet covered = new BitSet();
    for (int column : bound()) {
      covered.set(variables[column]);
      for (int row = 1; isInGrid(column) && row < grid.orElseThrow().height(); row++) {
        covered.set(variables[column] + row * grid.orElseThrow().width());
      }
    }
    return covered;
  }

  /** The columns that serve nothing, less those with neither a name nor a value. */
  public int[] unused() {
    return IntStream.range(0, variables.length)
        .filter(column -> variables[column] == NONE && !setAside.get(column))
        .filter(column -> !table.name(column).isEmpty() || !table.isEmpty(column))
        .toArray();
  }

  public void requireSomeVariable(Optional<Grid> grid) {
    String start = "no column of " + table.source().shown() + " names ";
    if (grid.isPresent() && inGrid.isEmpty()) {
      String indices = ValueReader.allowed(grid.get().lastAxis(), names.vocabulary().symbols());
      throw table
          .source()
          .error(
              start
                  + "an index of "
                  + grid.get().array().name()
                  + " ("
                  + indices
                  + "); "
                  + describe());
    }
    if (bound().length == 0 && table.width() > 0) {
      List<String> wanted = names.vocabulary().variables().stream().map(Variable::name).toList();
      throw table
          .source()
          .error(start + "a variable (" + Texts.listed(wanted) + "); " + describe());
    }
  }

  private String describe() {
    List<String> keys =
        table.headings().stream()
            .map(Heading::key)
            .filter(key -> !key.isEmpty())
            .distinct()
            .toList();
    if (table.header() < 0) {
      return "it has " + Texts.listed(keys);
    }
    boolean headless = new HeaderSearch(table.cells()).looksLikeData(table.header());
    return "row "
        + table.cells().line(table.header())
        + " has "
        + Texts.listed(keys)
        + (headless
            ? ". If the file has no header, name its columns with the option 'columns'"
            : "");
  }

  private List<Integer> matching(String name, UnaryOperator<String> spelling) {
    String wanted = spelling.apply(name);
    return IntStream.range(0, variables.length)
        .filter(column -> spelling.apply(table.headings().get(column).key()).equals(wanted))
        .boxed()
        .toList();
  }

  /** Of two columns for one variable, the one in its own letter case is meant. */
  private int settle(int first, int second) {
    boolean firstIsExact = names.isExact(table.name(first));
    if (firstIsExact == names.isExact(table.name(second))) {
      throw new InvalidInputException(
          table.headerLocation(second),
          "columns "
              + (first + 1)
              + " and "
              + (second + 1)
              + " are both called "
              + table.shown(second));
    }
    variables[firstIsExact ? second : first] = NONE;
    return firstIsExact ? first : second;
  }

  private Optional<Integer> variableOf(int column) {
    Heading heading = table.headings().get(column);
    Optional<ArrayShape> array =
        table.cells().separator() == Cells.NO_SEPARATOR
            ? names.array(heading.key())
            : Optional.empty();
    Optional<Integer> named = names.variable(heading.name());
    if (array.isEmpty() || (heading.steps().isEmpty() && named.isPresent())) {
      if (named.isEmpty()
          && !heading.steps().isEmpty()
          && names.variable(heading.key()).isPresent()) {
        throw misfit(
            column, "the variable " + Texts.shown(heading.key()) + " takes a single value");
      }
      return named;
    }
    // A whole array may be null.
    return heading.steps().isEmpty() && table.isEmpty(column)
        ? Optional.empty()
        : Optional.of(cellOf(array.get(), column));
  }

  /** Lists fill an array by position, whatever its indices are, and objects by index. */
  private int cellOf(ArrayShape array, int column) {
    List<Heading.Step> steps = table.headings().get(column).steps();
    if (steps.size() == 1 && steps.get(0).length() == array.size()) {
      return array.first() + steps.get(0).position();
    }
    String shape =
        array.axes().stream()
            .map(axis -> Integer.toString(axis.size()))
            .collect(Collectors.joining(" by "));
    if (steps.size() != array.axes().size()) {
      throw misfit(
          column,
          array.name()
              + " has "
              + shape
              + " cells, so its values need lists that are "
              + array.axes().size()
              + " deep");
    }
    int[] positions = new int[steps.size()];
    for (int i = 0; i < positions.length; i++) {
      Heading.Step step = steps.get(i);
      Domain axis = array.axes().get(i);
      String key = step.key();
      if (key == null && step.length() != axis.size()) {
        throw misfit(
            column,
            "a list has "
                + step.length()
                + " items, but "
                + array.name()
                + " has "
                + shape
                + " cells");
      }
      positions[i] =
          key == null
              ? step.position()
              : names
                  .position(axis, key)
                  .orElseThrow(
                      () ->
                          misfit(
                              column,
                              Texts.shown(key)
                                  + " is no index of "
                                  + array.name()
                                  + "; allowed: "
                                  + ValueReader.allowed(axis, names.vocabulary().symbols())));
    }
    return array.variableAt(positions);
  }

  private InvalidInputException misfit(int column, String message) {
    // Columns are numbered as they turn up, so the first row that reaches this one brought it.
    int row =
        IntStream.range(0, table.rowCount())
            .filter(each -> table.cells().row(each).length > column)
            .findFirst()
            .orElse(0);
    return new InvalidInputException(table.aboutCell(row, column, message));
  }
}
