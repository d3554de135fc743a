package dev.acq.analysis.starter;

import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.layouts.RowGroups;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.plans.GridColumns;
import dev.acq.tables.plans.GridFooter;
import dev.acq.tables.plans.Join;
import dev.acq.tables.text.Texts;
import dev.acq.tables.text.Weekdays;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What some tables seem to be as plans: their shape, and the part that each column plays. */
final class PlanLayout {
  /** How the decided cells are laid out. */
  enum Shape {
    GRID,
    /** A row for each cell of a grid. */
    LONG_GRID,
    LIST
  }

  private final List<Table> plans = new ArrayList<>();
  private final List<GridColumns> grids = new ArrayList<>();
  private final List<PlanColumn> columns = new ArrayList<>();
  private final List<PlanColumn> decided = new ArrayList<>();
  private final List<PlanColumn> inputs = new ArrayList<>();
  private final Map<String, String> skipped = new LinkedHashMap<>();
  private final Optional<String> example;
  private final Optional<PlanColumn> rows;
  private final Optional<PlanColumn> across;
  private int footers;

  /**
   * @param chosen the names of the decided columns; none to look for a grid
   */
  PlanLayout(PlanSheets sheets, List<String> chosen) {
    List<Table> tables = sheets.plans();
    List<GridColumns> found = chosen.isEmpty() ? GridSearch.grids(tables) : List.of();
    this.example =
        tables
            .get(0)
            .source()
            .options()
            .single(TableOption.EXAMPLE)
            .or(() -> GridSearch.exampleColumn(found));
    for (int at = 0; at < tables.size(); at++) {
      add(tables.get(at), found.isEmpty() ? Optional.empty() : Optional.of(found.get(at)));
    }
    collectColumns();
    if (grids.isEmpty()) {
      chosen.stream().map(this::required).distinct().forEach(decided::add);
      Optional<LongGrid> grid = LongGrid.find(columns, decided);
      grid.filter(unused -> decided.isEmpty()).map(LongGrid::cells).ifPresent(decided::add);
      across = grid.map(LongGrid::days);
      rows = grid.map(LongGrid::names).or(this::identifier);
    } else {
      decided.add(
          new PlanColumn(
              "",
              IntStream.range(0, plans.size())
                  .mapToObj(at -> new PlanColumn.Part(plans.get(at), grids.get(at).columns()))
                  .toList()));
      across = Optional.empty();
      rows = gridRows();
    }
    sheets.joins().values().forEach(this::join);
    columns.stream().filter(column -> !playsAPart(column)).forEach(this::takeAsInputOrSkip);
  }

  Shape shape() {
    return !grids.isEmpty() ? Shape.GRID : across.isPresent() ? Shape.LONG_GRID : Shape.LIST;
  }

  /** A table for each plan. */
  List<Table> plans() {
    return plans;
  }

  /** One for each plan of a {@link Shape#GRID}. */
  List<GridColumns> grids() {
    return grids;
  }

  /** Those that all plans have, beside any grid. */
  List<PlanColumn> columns() {
    return columns;
  }

  /** Empty for a list of which the user has not said it. The cells of a grid have no name. */
  List<PlanColumn> decided() {
    return decided;
  }

  List<PlanColumn> inputs() {
    return inputs;
  }

  /** Why each column is not read. */
  Map<String, String> skipped() {
    return skipped;
  }

  /** The column that names the plans. */
  Optional<String> example() {
    return example;
  }

  /** The column that names the rows; without a name if the files call it differently. */
  Optional<PlanColumn> rows() {
    return rows;
  }

  /** The column with the days of a {@link Shape#LONG_GRID}. */
  Optional<PlanColumn> across() {
    return across;
  }

  /** How many rows of totals or of a legend are left out. */
  int footers() {
    return footers;
  }

  private void add(Table whole, Optional<GridColumns> grid) {
    if (whole.rowCount() == 0) {
      throw whole.source().error("'" + PlanSheets.name(whole) + "' has no rows to learn from");
    }
    Table above = whole.first(grid.map(GridFooter::start).orElse(whole.rowCount()));
    footers += whole.rowCount() - above.rowCount();
    Table table = above.without(grid.map(each -> each.sectionRows(example)).orElse(List.of()));
    List<Table> parts =
        example
            .map(name -> table.column(name).orElseThrow(() -> lacking(table, name)))
            .map(
                at ->
                    RowGroups.named(table, at, true).stream()
                        .map(group -> table.only(group.rows()))
                        .toList())
            .orElse(List.of(table));
    for (Table part : parts) {
      plans.add(part);
      grid.map(each -> each.within(part)).ifPresent(grids::add);
    }
  }

  private List<Integer> beside(int plan) {
    return PlanSheets.used(plans.get(plan)).stream()
        .filter(column -> grids.isEmpty() || !grids.get(plan).columns().contains(column))
        .filter(
            at ->
                example.filter(name -> PlanSheets.isSame(name, plans.get(plan).name(at))).isEmpty())
        .toList();
  }

  private void collectColumns() {
    Map<String, List<PlanColumn.Part>> parts = new LinkedHashMap<>();
    Map<String, String> names = new HashMap<>();

    boolean isCornerFree = isCornerFree();
    for (int plan = 0; plan < plans.size(); plan++) {
      Table table = plans.get(plan);
      List<Integer> beside = beside(plan);
      for (int column : beside) {
        String name =
            isCornerFree && column == beside.get(0) ? "" : Texts.normal(table.name(column));
        if (name.isEmpty() && !grids.isEmpty() && column != beside.get(0)) {
          continue;
        }
        names.putIfAbsent(Texts.folded(name), name);
        parts
            .computeIfAbsent(Texts.folded(name), unused -> new ArrayList<>())
            .add(new PlanColumn.Part(table, List.of(column)));
      }
    }
    parts.forEach(
        (key, found) -> {
          String name = names.getOrDefault(key, key);
          long having = found.stream().map(part -> part.table().rows()).distinct().count();
          if (having < found.size()) {
            skipped.put(name, "two columns have this name");
          } else if (having < plans.size()) {
            skipped.put(name, "not all plans have it");
          } else {
            columns.add(new PlanColumn(name, found));
          }
        });
  }

  /** Whether the first heading differs from grid to grid, as the name of a month does. */
  private boolean isCornerFree() {
    List<String> corners =
        grids.stream()
            .map(grid -> grid.table().name(PlanSheets.used(grid.table()).get(0)))
            .toList();
    return corners.stream()
            .noneMatch(name -> plans.stream().allMatch(plan -> plan.column(name).isPresent()))
        && !corners.isEmpty();
  }

  /** Adds the columns of a second table, which each plan's file may have its own of. */
  private void join(List<Table> others) {
    List<Table> aligned = new ArrayList<>();
    for (Table plan : plans) {
      Table other =
          others.stream()
              .filter(each -> each.source().file().equals(plan.source().file()))
              .findFirst()
              .orElse(others.get(0));
      aligned.add(Join.aligned(plan, other));
    }
    for (String name : aligned.get(0).names()) {
      if (!name.isEmpty()
          && plans.get(0).column(name).isEmpty()
          && aligned.stream().allMatch(table -> table.column(name).isPresent())) {
        columns.add(
            new PlanColumn(
                Texts.normal(name),
                aligned.stream()
                    .map(
                        table ->
                            new PlanColumn.Part(table, List.of(table.column(name).orElseThrow())))
                    .toList()));
      }
    }
  }

  private PlanColumn required(String name) {
    PlanColumn found =
        columns.stream()
            .filter(column -> PlanSheets.isSame(column.name(), name))
            .findFirst()
            .orElseThrow(
                () ->
                    plans.stream()
                        .filter(plan -> plan.column(name).isEmpty())
                        .findFirst()
                        .map(plan -> lacking(plan, name))
                        .orElseGet(
                            () ->
                                plans
                                    .get(0)
                                    .source()
                                    .error(
                                        Texts.shown(name)
                                            + " heads two columns, or names the plans")));
    if (found.type() == ColumnProfile.Type.EMPTY) {
      throw plans
          .get(0)
          .source()
          .error(
              "the column "
                  + Texts.shown(name)
                  + " is empty; to learn from, give plans that are filled in");
    }
    return found;
  }

  private static InvalidInputException lacking(Table table, String name) {
    return table
        .source()
        .error(
            "'"
                + PlanSheets.name(table)
                + "' has no column "
                + Texts.shown(name)
                + "; it has "
                + Texts.listed(table.names()));
  }

  /** The first column of text that tells the rows apart, or a first column that numbers them. */
  private Optional<PlanColumn> identifier() {
    return columns.stream()
        .filter(
            column -> !decided.contains(column) && !column.name().isEmpty() && column.isUnique())
        .filter(
            column ->
                column.type() == ColumnProfile.Type.SYMBOL
                    ? columns.stream()
                        .allMatch(
                            other ->
                                other == column
                                    || !other.sharesValuesWith(column)
                                    || other.blanks() > 0
                                    || other.isWithin(column))
                    : column == columns.get(0)
                        && column.type() == ColumnProfile.Type.INTEGER
                        && isNumbering(column))
        .findFirst();
  }

  private static boolean isNumbering(PlanColumn column) {
    return column.values().stream()
        .allMatch(
            plan ->
                Long.parseLong(plan.get(plan.size() - 1)) - Long.parseLong(plan.get(0))
                    < 2L * plan.size());
  }

  /** Names before numbers. If none is unique, reading says which name stands twice. */
  private Optional<PlanColumn> gridRows() {
    List<PlanColumn> before = columns.stream().filter(column -> !isAfterGrid(column)).toList();
    return before.stream()
        .filter(column -> column.isUnique() && column.type() == ColumnProfile.Type.SYMBOL)
        .findFirst()
        .or(() -> before.stream().filter(PlanColumn::isUnique).findFirst())
        .or(() -> before.stream().findFirst());
  }

  private boolean isAfterGrid(PlanColumn column) {
    return !grids.isEmpty()
        && plans.get(0).column(column.name()).orElse(0) > grids.get(0).columns().get(0);
  }

  private boolean playsAPart(PlanColumn column) {
    return decided.contains(column)
        || rows.equals(Optional.of(column))
        || across.equals(Optional.of(column));
  }

  private void takeAsInputOrSkip(PlanColumn column) {
    whyUseless(column)
        .ifPresentOrElse(why -> skipped.put(column.name(), why), () -> inputs.add(column));
  }

  private Optional<String> whyUseless(PlanColumn column) {
    boolean isLong = shape() == Shape.LONG_GRID;
    if (column.name().isEmpty()) {
      return Optional.of("it has no name");
    } else if (column.type() == ColumnProfile.Type.EMPTY) {
      return Optional.of("it is empty");
    } else if (column.isNumeric() && isAfterGrid(column) && !staysWithItsRow(column)) {
      return Optional.of("totals");
    } else if (column.blanks() > 0) {
      return column.firstBlank().map(row -> "it has no value in " + row);
    } else if (isLong
        && column.dependsOn(across.orElseThrow())
        && across.orElseThrow().type() == ColumnProfile.Type.DATE
        && Weekdays.inOrder(column.texts()).isPresent()) {
      return Optional.of("the date tells it");
    } else if (column.type() == ColumnProfile.Type.SYMBOL && column.isConstant()) {
      return Optional.of("it is the same in all rows");
    } else if (column.type() == ColumnProfile.Type.SYMBOL
        && column.isUnique()
        && columns.stream().noneMatch(other -> other != column && other.sharesValuesWith(column))) {
      return Optional.of("it differs from row to row");
    } else if (!grids.isEmpty()
        && column.type() == ColumnProfile.Type.INTEGER
        && column.isUnique()
        && isNumbering(column)) {
      return Optional.of("it numbers the rows");
    }
    return Optional.empty();
  }

  /** Whether those who are in several plans have the same value in each, as totals do not. */
  private boolean staysWithItsRow(PlanColumn column) {
    Map<String, String> seen = new HashMap<>();
    for (int plan = 0; rows.isPresent() && plan < plans.size(); plan++) {
      for (int row = 0; row < plans.get(plan).rowCount(); row++) {
        String text = column.cells().get(plan).get(row);
        if (!seen.computeIfAbsent(rows.get().cells().get(plan).get(row), unused -> text)
            .equals(text)) {
          return false;
        }
      }
    }
    return !seen.isEmpty() && seen.size() < column.size() && !countsCells(column);
  }

  /** Whether it counts a value in its row of the grid, or all but one. */
  private boolean countsCells(PlanColumn column) {
    List<String> cells = decided.get(0).cells().get(0);
    int height = plans.get(0).rowCount();
    int width = cells.size() / height;
    return cells.stream()
        .distinct()
        .anyMatch(
            value ->
                IntStream.range(0, height)
                    .allMatch(
                        row -> {
                          long count =
                              IntStream.range(0, width)
                                  .filter(at -> cells.get(at * height + row).equals(value))
                                  .count();
                          return List.of("" + count, "" + (width - count))
                              .contains(column.cells().get(0).get(row));
                        }));
  }
}
