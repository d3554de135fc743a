package dev.acq.tables.plans;

import dev.acq.core.Names;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.layouts.Columns;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table as one plan. In a grid the columns that name nothing else are the second
 * index of the array; a list has a column for each array, and with the option {@code column} a row
 * for each cell of a grid.
 */
final class SheetPlan {
  /** A column of the table, or of one that is joined to it. */
  private record Column(TableCell.Readers readers, int at) {}

  private static final String ROW_NAMES = "the names of the rows";

  private final Table table;
  private final TableCell.Readers readers;
  private final List<Declared> declared;
  private final Map<Declared, Column> columns = new LinkedHashMap<>();
  private final OptionalInt rowNames;
  private final OptionalInt columnNames;
  private final Optional<Declared> grid;
  private final Optional<GridColumns> cells;
  private final int[] ignored;

  /** For columns of which the label's and the examples' names are set aside. */
  SheetPlan(Table table, Columns free, List<Declared> declared) {
    this.table = table;
    this.readers = new TableCell.Readers(table);
    this.declared = declared;
    TableOptions options = table.source().options();
    // The corner of a grid may have another text in each file, such as the month.
    boolean isCornerFree =
        options.has(TableOption.INTO)
            && !options.has(TableOption.COLUMN)
            && options.single(TableOption.ROW).stream()
                .allMatch(name -> table.column(name).isEmpty());
    OptionalInt named =
        isCornerFree ? OptionalInt.empty() : required(options, TableOption.ROW, free, ROW_NAMES);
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
        found.forEach(column -> columns.put(each, new Column(readers, column)));
        // The column that names the rows may be an input as well.
        named.stream()
            .filter(
                column ->
                    Texts.folded(table.name(column)).equals(Texts.folded(each.name()))
                        && !each.axes().isEmpty())
            .forEach(column -> columns.put(each, new Column(readers, column)));
      }
    }
    List<Integer> others =
        IntStream.of(free.unused())
            .filter(column -> !table.name(column).isEmpty() || !table.isEmpty(column))
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    boolean isWide = grid.isPresent() && columnNames.isEmpty();
    if (!isCornerFree) {
      this.rowNames = named;
    } else if (namesRows(others)) {
      this.rowNames = OptionalInt.of(others.remove(0));
    } else {
      this.rowNames = required(options, TableOption.ROW, free, ROW_NAMES);
      rowNames.ifPresent(column -> others.remove(Integer.valueOf(column)));
    }
    if (isWide && others.isEmpty()) {
      throw table.source().error(table.source().shown() + " has no columns for the grid");
    }
    this.cells = isWide ? Optional.of(GridColumns.among(table, others)) : Optional.empty();
    cells.ifPresent(found -> others.removeAll(found.columns()));
    this.ignored = others.stream().mapToInt(column -> column).toArray();
  }

  /** Whether the first of these columns has names, and not cells like the others. */
  private boolean namesRows(List<Integer> free) {
    if (free.size() < 2) {
      return false;
    }
    GridColumns headed = GridColumns.among(table, free);
    if (headed.kind() != GridColumns.Kind.NAMES) {
      return !headed.columns().contains(free.get(0));
    }
    Set<String> first = texts(free.subList(0, 1));
    return first.size() == table.rowCount()
        && first.stream().noneMatch(Numbers::isNumber)
        && Collections.disjoint(first, texts(free.subList(1, free.size())));
  }

  private Set<String> texts(List<Integer> some) {
    return some.stream()
        .flatMap(
            column ->
                IntStream.of(table.firstRowsOfTexts(column))
                    .mapToObj(row -> table.text(row, column)))
        .collect(Collectors.toSet());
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

  /** The array with two dimensions that the table should fill, if it fills nothing decided. */
  Optional<Declared> unreadGrid() {
    return declared.stream()
        .filter(each -> each.isDecided() && each.axes().size() == 2)
        .filter(unused -> grid.isEmpty() && columnNames.isEmpty() && ignored.length > 1)
        .filter(unused -> columns.keySet().stream().noneMatch(Declared::isDecided))
        .findFirst();
  }

  /** The columns that stand for nothing. */
  int[] ignored() {
    return ignored;
  }

  /** How many rows hold plans, and not the totals or the legend of a grid. */
  int rowCount() {
    return cells.map(GridFooter::start).orElse(table.rowCount());
  }

  /** The rows that may head sections. Where the model lists the rows' names, it can tell. */
  List<Integer> sectionRows() {
    return cells
        .filter(unused -> declared.stream().anyMatch(this::holdsRowNames))
        .map(all -> all.sectionRows(table.source().options().single(TableOption.EXAMPLE)))
        .orElse(List.of());
  }

  private boolean holdsRowNames(Declared set) {
    return set.isSet() && Names.quoted(set.name()).equals(grid.orElseThrow().axes().get(0));
  }

  /** Whether the table has no column for some input. */
  boolean lacksInputs() {
    return lacking().findAny().isPresent();
  }

  private Stream<Declared> lacking() {
    return declared.stream()
        .filter(each -> !each.isSet() && !each.isDecided() && !columns.containsKey(each));
  }

  /** Takes the inputs that it lacks from a second table. */
  void join(Table other) {
    List<Declared> found = lacking().filter(each -> other.column(each.name()).isPresent()).toList();
    if (!found.isEmpty()) {
      TableCell.Readers joined =
          new TableCell.Readers(Join.aligned(table.first(rowCount()), other));
      found.forEach(
          each -> columns.put(each, new Column(joined, other.column(each.name()).orElseThrow())));
    }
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
            entries.put(
                each.name(), withAbsentBlank(entry(rows, column, List.of(down, across), location)));
          }
        });
    cells.ifPresent(all -> addGrid(all.within(table.only(rows)), rows, down, entries));
    for (Declared each : declared) {
      Entry entry = entries.get(each.name());
      boolean isEmpty = entry == null || entry.present().allMatch(cell -> cell.text().isEmpty());
      if (isEmpty && !each.isSet() && !each.isDecided() && !each.axes().isEmpty()) {
        throw new InvalidInputException(
            location, "the input " + Texts.shown(each.name()) + " needs a column with its values");
      }
    }
    return entries;
  }

  /** A list may leave out the rows for what the option {@code blank} stands for. */
  private Entry withAbsentBlank(Entry entry) {
    table
        .source()
        .options()
        .single(TableOption.BLANK)
        .map(blank -> new Word(blank, entry.location()))
        .ifPresent(blank -> entry.cells().replaceAll(cell -> cell == null ? blank : cell));
    return entry;
  }

  /** An input along the grid's columns takes the header's weekdays. */
  private void addGrid(GridColumns found, List<Integer> rows, Index down, Map<String, Entry> into) {
    Declared array = grid.orElseThrow();
    boolean isTurned =
        rowNames.stream()
            .anyMatch(
                column ->
                    Texts.folded(Names.quoted(table.name(column)))
                        .equals(Texts.folded(array.axes().get(1))));
    List<Declared> weekdays =
        lacking()
            .filter(each -> each.axes().equals(array.axes().subList(1, 2)) && !isTurned)
            .toList();
    List<Cell> across = found.keys(readers, !weekdays.isEmpty());
    int width = found.columns().size();
    @Nullable Cell[] all = new Cell[rows.size() * width];
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < width; column++) {
        all[isTurned ? column * rows.size() + row : row * width + column] =
            new TableCell(readers, rows.get(row), found.columns().get(column));
      }
    }
    Location location = table.location(rows.get(0));
    into.put(
        array.name(),
        isTurned
            ? new Entry(
                List.of(width, rows.size()),
                List.of(across, down.keys()),
                Arrays.asList(all),
                location)
            : new Entry(
                List.of(rows.size(), width),
                List.of(down.keys(), across),
                Arrays.asList(all),
                location));
    if (weekdays.size() == 1 && found.weekdays().isPresent()) {
      List<@Nullable Cell> words = new ArrayList<>();
      found
          .weekdays()
          .orElseThrow()
          .forEach(
              word ->
                  words.add(
                      new Word(word, table.headerLocation(found.columns().get(words.size())))));
      into.put(weekdays.get(0).name(), new Entry(List.of(width), List.of(across), words, location));
    }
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
  private Entry entry(List<Integer> rows, Column column, List<Index> axes, Location location) {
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
      TableCell cell = new TableCell(column.readers(), rows.get(at), column.at());
      Cell earlier = cells[offset];
      if (earlier == null || earlier.text().isEmpty()) {
        cells[offset] = cell;
      } else if (!cell.text().isEmpty()
          && !Texts.folded(cell.text()).equals(Texts.folded(earlier.text()))) {
        throw new InvalidInputException(
            cell.table()
                .aboutCell(
                    rows.get(at),
                    column.at(),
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
