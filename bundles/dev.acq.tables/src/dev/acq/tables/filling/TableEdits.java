package dev.acq.tables.filling;

import dev.acq.core.ArrayShape;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.plans.TableCell;
import dev.acq.tables.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The cells to write into one table, which may add columns at its right and rows below it. */
final class TableEdits {
  static final int HEADER = -1;

  private final Table table;
  private final SortedMap<Integer, SortedMap<Integer, Content>> rows = new TreeMap<>();
  private final Map<String, Integer> addedColumns = new HashMap<>();
  private int rowCount;

  TableEdits(Table table) {
    this.table = table;
    this.rowCount = table.rowCount();
  }

  Table table() {
    return table;
  }

  /** By row and column, as the table counts them. */
  SortedMap<Integer, SortedMap<Integer, Content>> rows() {
    return rows;
  }

  int width() {
    return table.width() + addedColumns.size();
  }

  /** The position of a row among all the file's rows that are not blank. */
  int position(int row) {
    return row == HEADER
        ? table.header()
        : row < table.rowCount()
            ? table.rows()[row]
            : position(table.rowCount() - 1) + row - table.rowCount() + 1;
  }

  /** The number by which people know a row. */
  int line(int row) {
    int last = Math.min(row, table.rowCount() - 1);
    return table.cells().line(position(last)) + row - last;
  }

  void add(FilledPlan plan, Speller speller) {
    plan.changed()
        .forEach(
            variable -> {
              Content content = speller.content(plan, variable);
              plan.cell(variable)
                  .ifPresentOrElse(
                      cell -> {
                        if (!cell.text().equals(content.text())) {
                          put(cell.row(), cell.at(), content);
                        }
                      },
                      () -> place(plan, variable, content));
            });
  }

  private void put(int row, int column, Content content) {
    rows.computeIfAbsent(row, key -> new TreeMap<>()).put(column, content);
  }

  /** Makes a place for a variable that the draft has no cell for. */
  private void place(FilledPlan plan, int variable, Content content) {
    ArrayShape shape = plan.vocabulary().variable(variable).shape();
    int firstRow = plan.anyCell().map(TableCell::row).orElse(0);
    if (plan.isRow() || shape.isScalar()) {
      put(firstRow, column(plan.vocabulary().variable(variable).name()), content);
    } else if (shape.axes().size() == 1) {
      put(rowInList(plan, shape, variable - shape.first()), column(shape.name()), content);
    } else if (!content.text().isEmpty()) {
      addRow(plan, shape, variable, content);
    }
  }

  private int rowInList(FilledPlan plan, ArrayShape shape, int index) {
    return plan.cells(
            plan.vocabulary().shapes().stream()
                .filter(each -> each.axes().equals(shape.axes()))
                .mapToInt(each -> each.first() + index))
        .map(TableCell::row)
        .findFirst()
        .or(() -> Optional.of(index).filter(unused -> table.rowCount() == shape.size()))
        .orElseThrow(() -> noColumn(shape.name()));
  }

  /**
   * A long grid lacks a row. Each other column is copied from the rows of its person or its date.
   */
  private void addRow(FilledPlan plan, ArrayShape shape, int variable, Content content) {
    int width = shape.axes().get(shape.axes().size() - 1).size();
    int offset = variable - shape.first();
    List<TableCell> across =
        plan.cells(IntStream.range(0, width).map(at -> variable - offset % width + at)).toList();
    List<TableCell> down =
        plan.cells(
                IntStream.range(0, shape.size() / width)
                    .map(at -> shape.first() + at * width + offset % width))
            .toList();
    if (shape.axes().size() != 2 || across.isEmpty() || down.isEmpty()) {
      throw noColumn(shape.name());
    }
    List<String> dates =
        table.source().options().list(TableOption.COLUMN).stream().map(Texts::folded).toList();
    for (int column = 0; column < table.width(); column++) {
      Optional<String> ofDate = shared(down, column);
      Optional<String> text =
          dates.contains(Texts.folded(table.name(column)))
              ? ofDate
              : shared(across, column).or(() -> ofDate);
      put(rowCount, column, Content.of(text.orElse("")));
    }
    put(rowCount++, across.get(0).at(), content);
  }

  private Optional<String> shared(List<TableCell> cells, int column) {
    List<String> texts =
        cells.stream().map(each -> table.text(each.row(), column)).distinct().toList();
    return texts.size() == 1 ? Optional.of(texts.get(0)) : Optional.empty();
  }

  private int column(String name) {
    if (table.header() < 0) {
      throw noColumn(name);
    }
    if (!addedColumns.containsKey(name)) {
      put(HEADER, width(), Content.of(name));
      addedColumns.put(name, width());
    }
    return Objects.requireNonNull(addedColumns.get(name));
  }

  private InvalidInputException noColumn(String name) {
    return table
        .source()
        .error(
            table.source().shown()
                + " has no cells for "
                + Texts.shown(name)
                + "; add an empty column of that name");
  }

  /** The edited table with the rows above it, for a file of another format. */
  List<List<Content>> all() {
    List<List<Content>> all = new ArrayList<>();
    for (int at = 0; at <= position(rowCount - 1); at++) {
      int row = at;
      boolean exists = at <= position(table.rowCount() - 1);
      all.add(
          new ArrayList<>(
              IntStream.range(0, width())
                  .mapToObj(column -> Content.of(exists ? table.cells().text(row, column) : ""))
                  .toList()));
    }
    rows.forEach((row, cells) -> cells.forEach(all.get(position(row))::set));
    return all;
  }
}
