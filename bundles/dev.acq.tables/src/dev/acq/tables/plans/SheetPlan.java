package dev.acq.tables.plans;

import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.layouts.Columns;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table as one plan. In a grid the columns that name nothing else are the second
 * index of the array; a list has a column for each array, and with the option {@code column} a row
 * for each cell of a grid.
 */
final class SheetPlan {
  private final Table table;
  private final TableCell.Readers readers;
  private final List<Declared> declared;
  private final Map<Declared, Integer> columns = new LinkedHashMap<>();
  private final OptionalInt rowNames;
  private final OptionalInt columnNames;
  private final Optional<Declared> grid;
  private final int[] others;

  /** For columns of which the label's and the examples' names are set aside. */
  SheetPlan(Table table, Columns free, List<Declared> declared) {
    this.table = table;
    this.readers = new TableCell.Readers(table);
    this.declared = declared;
    TableOptions options = table.source().options();
    this.rowNames = required(options, TableOption.ROW, free, "the names of the rows");
    this.columnNames = required(options, TableOption.COLUMN, free, "the grid's columns");
    this.grid = options.single(TableOption.INTO).map(this::grid);
    for (Declared each : declared) {
      if (!each.isSet() && (columnNames.isPresent() || each.axes().size() < 2)) {
        List<Integer> found = free.setAside(each.name());
        if (found.size() > 1) {
          throw new InvalidInputException(
              table.headerLocation(found.get(1)),
              "two columns are called " + Texts.shown(each.name()));
        }
        found.forEach(column -> columns.put(each, column));
        // The column that names the rows may be an input as well.
        rowNames.stream()
            .filter(
                column ->
                    Texts.folded(table.name(column)).equals(Texts.folded(each.name()))
                        && !each.axes().isEmpty())
            .forEach(column -> columns.put(each, column));
      }
    }
    this.others =
        IntStream.of(free.unused())
            .filter(column -> !table.name(column).isEmpty() || !table.isEmpty(column))
            .toArray();
  }

  private static OptionalInt required(
      TableOptions options, TableOption option, Columns free, String purpose) {
    return options
        .single(option)
        .map(name -> OptionalInt.of(free.require(name, purpose)))
        .orElse(OptionalInt.empty());
  }

  private Declared grid(String name) {
    return declared.stream()
        .filter(
            each ->
                each.isDecided()
                    && each.axes().size() == 2
                    && Texts.folded(each.name()).equals(Texts.folded(name)))
        .findFirst()
        .orElseThrow(
            () ->
                table
                    .source()
                    .error(
                        "'into' needs an array of variables with two dimensions, and there is none"
                            + " called "
                            + Texts.shown(name)));
  }

  /** The columns that stand for nothing. */
  int[] ignored() {
    return grid.isPresent() && columnNames.isEmpty() ? new int[0] : others;
  }

  Map<String, Entry> entries(List<Integer> rows) {
    Location location = table.location(rows.get(0));
    Map<String, Entry> entries = new HashMap<>();
    boolean isLong = columnNames.isPresent();
    Index down = index(rows, rowNames, isLong);
    Index across = index(rows, columnNames, true);
    columns.forEach(
        (each, column) -> {
          if (each.axes().isEmpty()) {
            entries.put(each.name(), entry(rows, column, List.of(), location));
          } else if (each.axes().size() == 1) {
            boolean isAcross =
                isLong
                    && declared.stream()
                        .anyMatch(
                            array ->
                                array.axes().size() == 2
                                    && array.axes().get(1).equals(each.axes().get(0)));
            entries.put(
                each.name(), entry(rows, column, List.of(isAcross ? across : down), location));
          } else if (each.axes().size() == 2) {
            entries.put(each.name(), entry(rows, column, List.of(down, across), location));
          }
        });
    if (grid.isPresent() && !isLong) {
      List<@Nullable Cell> cells = new ArrayList<>();
      rows.forEach(
          row ->
              IntStream.of(others)
                  .forEach(column -> cells.add(new TableCell(readers, row, column))));
      List<Cell> headings =
          IntStream.of(others)
              .<Cell>mapToObj(column -> new TableCell(readers, -1, column))
              .toList();
      entries.put(
          grid.get().name(),
          new Entry(
              List.of(rows.size(), others.length),
              List.of(down.keys(), headings),
              cells,
              location));
    }
    return entries;
  }

  /** The position of each row along one axis, and the cells that name the positions. */
  private record Index(int[] positions, int size, List<Cell> keys) {}

  private Index index(List<Integer> rows, OptionalInt names, boolean mayRepeat) {
    if (names.isEmpty()) {
      return new Index(IntStream.range(0, rows.size()).toArray(), rows.size(), List.of());
    }
    Map<String, Integer> known = new HashMap<>();
    List<Cell> keys = new ArrayList<>();
    int[] positions = new int[rows.size()];
    for (int at = 0; at < positions.length; at++) {
      String text = table.text(rows.get(at), names.getAsInt());
      Integer earlier = known.putIfAbsent(Texts.folded(text), keys.size());
      if (text.isEmpty() || (earlier != null && !mayRepeat)) {
        String complaint =
            text.isEmpty()
                ? "the row has no name"
                : Texts.shown(text)
                    + " has a row in this example already; for several examples in a file, name"
                    + " their column with the option 'example'";
        throw new InvalidInputException(table.aboutCell(rows.get(at), names.getAsInt(), complaint));
      }
      positions[at] = earlier == null ? keys.size() : earlier;
      if (earlier == null) {
        keys.add(new TableCell(readers, rows.get(at), names.getAsInt()));
      }
    }
    return new Index(positions, keys.size(), keys);
  }

  /** Rows that mean the same cell must agree, unless one is empty. */
  private Entry entry(List<Integer> rows, int column, List<Index> axes, Location location) {
    long size = axes.stream().mapToLong(Index::size).reduce(1, (one, other) -> one * other);
    if (size > TableLimits.CELLS) {
      throw TableLimits.exceeded(location, TableLimits.CELLS, "cells");
    }
    @Nullable Cell[] cells = new Cell[(int) size];
    for (int at = 0; at < rows.size(); at++) {
      int offset = 0;
      for (Index axis : axes) {
        offset = offset * axis.size() + axis.positions()[at];
      }
      Cell cell = new TableCell(readers, rows.get(at), column);
      Cell earlier = cells[offset];
      if (earlier == null || earlier.text().isEmpty()) {
        cells[offset] = cell;
      } else if (!cell.text().isEmpty()
          && !Texts.folded(cell.text()).equals(Texts.folded(earlier.text()))) {
        throw new InvalidInputException(
            table.aboutCell(
                rows.get(at),
                column,
                Texts.shown(cell.text())
                    + " contradicts "
                    + Texts.shown(earlier.text())
                    + " earlier in the same example"));
      }
    }
    return new Entry(
        axes.stream().map(Index::size).toList(),
        axes.stream().map(Index::keys).toList(),
        Arrays.asList(cells),
        location);
  }
}
