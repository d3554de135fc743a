package dev.acq.analysis.starter;

import dev.acq.analysis.starter.PlanLayout.Shape;
import dev.acq.core.Numerals;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.plans.GridColumns;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import dev.acq.tables.values.NearTwins;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The declarations and options that read plans of some layout, and what to tell the user. */
final class PlanModel {
  /** Empty cells are slips if at most one in so many is. */
  private static final int RARE = 50;

  private static final int MOST_SHOWN = 20;

  private final PlanLayout layout;
  private final FreeNames names = new FreeNames();
  private final List<String> domains = new ArrayList<>();
  private final List<String> arrays = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final Map<TableOption, List<String>> options = new HashMap<>();
  private final Map<PlanColumn, String> declared = new HashMap<>();
  private final Map<PlanColumn, String> domainOf = new HashMap<>();
  private final String down;
  private final Optional<String> across;

  PlanModel(PlanLayout layout) {
    this.layout = layout;
    Stream.of(layout.columns(), layout.decided())
        .flatMap(List::stream)
        .filter(column -> column.type() == ColumnProfile.Type.SYMBOL)
        .forEach(column -> names.reserveSymbols(column.texts()));
    layout.grids().forEach(grid -> names.reserveSymbols(grid.headings()));
    Stream.of(layout.decided(), layout.inputs())
        .flatMap(List::stream)
        .filter(column -> !column.name().isEmpty())
        .forEach(column -> declared.put(column, names.ofColumn(column.name())));
    Optional<String> rowNames = layout.rows().map(PlanColumn::name).filter(name -> !name.isEmpty());
    this.down = domain(rowNames.orElse("Row"), "Line");
    layout.rows().ifPresent(column -> domainOf.put(column, down));
    this.across =
        layout.shape() == Shape.GRID
            ? Optional.of(gridAxis())
            : layout.across().map(column -> domain(column.name()));
    rowNames.ifPresent(name -> options.put(TableOption.ROW, List.of(name)));
    layout.across().ifPresent(column -> options.put(TableOption.COLUMN, List.of(column.name())));
    layout.example().ifPresent(name -> options.put(TableOption.EXAMPLE, List.of(name)));
    remarks.add(shape());
    layout.inputs().forEach(this::declareInput);
    declareWeekdays();
    layout.decided().forEach(this::declareDecided);
    tellOfTheOthers();
    Stream.of(layout.decided(), layout.inputs())
        .flatMap(List::stream)
        .filter(column -> column.type() == ColumnProfile.Type.SYMBOL)
        .forEach(this::tellOfNearTwins);
  }

  List<String> declarations() {
    return Stream.concat(domains.stream(), arrays.stream()).toList();
  }

  TableOptions options() {
    return new TableOptions(options);
  }

  List<String> remarks() {
    return remarks;
  }

  private String domain(String... wanted) {
    String name = names.fresh(wanted);
    domains.add("domain " + name);
    return name;
  }

  private String gridAxis() {
    return switch (layout.grids().get(0).kind()) {
      case DATES, WEEKDAYS, NUMBERS -> domain("Day", "Date");
      case TIMES -> domain("Time", "Hour");
      case NAMES -> domain("Column");
    };
  }

  private void declareInput(PlanColumn column) {
    boolean isAcross =
        layout.across().filter(column::dependsOn).isPresent()
            && layout.rows().filter(column::dependsOn).isEmpty();
    String axes =
        column.isConstant() && column.size() > 2L * layout.plans().size()
            ? ""
            : "[" + (isAcross ? across.orElseThrow() : down) + "]";
    Optional<String> values =
        column.type() == ColumnProfile.Type.SYMBOL
            ? Optional.of(openDomain(column))
            : ValueSets.ofInput(column);
    arrays.add("const " + declared.get(column) + axes + values.map(set -> " : " + set).orElse(""));
  }

  /** Columns that share their values share a domain, and so can be compared. */
  private String openDomain(PlanColumn column) {
    List<PlanColumn> sharing =
        Stream.concat(layout.rows().filter(column::isWithin).stream(), layout.inputs().stream())
            .filter(
                other ->
                    other.type() == ColumnProfile.Type.SYMBOL && other.sharesValuesWith(column))
            .toList();
    String name =
        sharing.stream()
            .filter(domainOf::containsKey)
            .map(domainOf::get)
            .findFirst()
            .orElseGet(
                () ->
                    domain(
                        sharing.size() > 1
                            ? sharing.stream()
                                .map(PlanColumn::name)
                                .collect(Collectors.joining("_or_"))
                            : column.name() + "_values"));
    domainOf.put(column, name);
    return name;
  }

  /** Dates tell their weekdays, and the days of one week are their own. */
  private void declareWeekdays() {
    List<GridColumns> grids = layout.grids();
    if (!grids.isEmpty()
        && grids.stream()
            .allMatch(grid -> grid.kind() != GridColumns.Kind.DATES && grid.weekdays().isPresent())
        && grids.stream()
            .anyMatch(grid -> grid.kind() != GridColumns.Kind.WEEKDAYS || grid.repeats())) {
      String name = names.fresh("Weekday");
      arrays.add("const " + name + "[" + across.orElseThrow() + "] : " + domain("Weekday_values"));
    }
  }

  private void declareDecided(PlanColumn column) {
    if (column.type() == ColumnProfile.Type.EMPTY) {
      throw layout
          .plans()
          .get(0)
          .source()
          .error("the grid is empty; to learn from, give plans that are filled in");
    }
    String name = declared.computeIfAbsent(column, unused -> names.fresh("plan", "entry"));
    if (layout.shape() == Shape.GRID) {
      options.put(TableOption.INTO, List.of(name));
    }
    Optional<String> blank = blank(column);
    blank.ifPresent(value -> options.put(TableOption.BLANK, List.of(value)));
    // What is chosen among a plan's own rows or inputs, such as a referee among the teams.
    Optional<String> own =
        Stream.concat(layout.rows().stream(), layout.inputs().stream())
            .filter(
                other ->
                    column.type() == ColumnProfile.Type.SYMBOL
                        && blank.isEmpty()
                        && domainOf.containsKey(other)
                        && column.isWithin(other))
            .map(domainOf::get)
            .findFirst();
    ValueSets.Values values =
        own.map(set -> new ValueSets.Values(set, false))
            .orElseGet(() -> ValueSets.ofDecided(column, blank));
    // Days come second, also where they run down the page.
    boolean isTurned =
        layout.shape() == Shape.GRID
            && layout
                .rows()
                .filter(rows -> rows.type() == ColumnProfile.Type.DATE && !rows.name().isEmpty())
                .isPresent();
    String axes =
        across.map(axis -> isTurned ? axis + ", " + down : down + ", " + axis).orElse(down);
    arrays.add("var " + name + "[" + axes + "] : " + values.source());
    String shown =
        values.source().startsWith("{")
            ? Numerals.some(
                List.of(values.source().replaceAll("^.|.$", "").split(",\\s+")),
                MOST_SHOWN,
                item -> item)
            : values.source();
    remarks.add(
        "Decided: "
            + (column.name().isEmpty() ? "the cells" : Texts.shown(column.name()))
            + ", from "
            + shown
            + (values.hasRoom() ? ", which leaves room for larger plans." : ".")
            + blank
                .map(
                    value ->
                        " An empty cell"
                            + (layout.shape() == Shape.GRID ? "" : " or a missing row")
                            + " stands for "
                            + Texts.shown(value)
                            + ".")
                .orElse(""));
    if (blank.isEmpty() && column.blanks() > 0) {
      remarks.add(
          Numerals.count(column.blanks(), "empty cell counts", "empty cells count")
              + " as unknown.");
    }
  }

  /** In a grid, cells that are often left empty mean something, such as a day off. */
  private Optional<String> blank(PlanColumn column) {
    long absent = 0;
    if (layout.shape() == Shape.LONG_GRID) {
      absent =
          IntStream.range(0, layout.plans().size())
                  .mapToLong(plan -> (long) height(plan) * width(plan))
                  .sum()
              - column.size();
    }
    // Where only a few plans have empty cells, these are unfinished.
    long withBlanks = column.cells().stream().filter(plan -> plan.contains("")).count();
    if (layout.shape() == Shape.LIST
        || (column.blanks() + absent) * RARE <= column.size()
        || (absent == 0 && 2 * withBlanks <= layout.plans().size())) {
      return Optional.empty();
    }
    return switch (column.type()) {
      case SYMBOL -> Optional.of(names.symbol("off", "empty"));
      case INTEGER, DECIMAL -> Optional.of("0");
      case TIME -> Optional.of("00:00");
      case TRUTH -> Optional.of("false");
      default -> Optional.empty();
    };
  }

  private int height(int plan) {
    return layout
        .rows()
        .map(column -> column.values().get(plan).size())
        .orElse(layout.plans().get(plan).rowCount());
  }

  private int width(int plan) {
    return layout
        .across()
        .map(column -> column.values().get(plan).size())
        .orElseGet(() -> layout.grids().get(plan).columns().size());
  }

  private String shape() {
    int count = layout.plans().size();
    String rows =
        range(IntStream.range(0, count).map(this::height), "row")
            + layout
                .rows()
                .map(PlanColumn::name)
                .filter(name -> !name.isEmpty())
                .map(name -> " named by " + Texts.shown(name))
                .orElse("");
    String shape =
        switch (layout.shape()) {
          case LIST -> "a list of " + rows;
          case GRID ->
              "a grid of "
                  + rows
                  + ", and "
                  + range(IntStream.range(0, count).map(this::width), "column")
                  + " such as "
                  + Texts.shown(layout.grids().get(0).headings().get(0));
          case LONG_GRID ->
              "a grid of "
                  + rows
                  + ", and "
                  + range(IntStream.range(0, count).map(this::width), "column")
                  + " named by "
                  + Texts.shown(layout.across().orElseThrow().name())
                  + ", with a line for each cell";
        };
    return "Read "
        + Numerals.count(count, "plan")
        + layout.example().map(name -> " named by " + Texts.shown(name)).orElse("")
        + Numerals.agreeing(count, ": ", ", each ")
        + shape
        + ".";
  }

  static String range(IntStream sizes, String noun) {
    IntSummaryStatistics all = sizes.summaryStatistics();
    return (all.getMin() < all.getMax() ? Numerals.number(all.getMin()) + " to " : "")
        + Numerals.count(all.getMax(), noun);
  }

  private void tellOfNearTwins(PlanColumn column) {
    Map<String, String> first = new HashMap<>();
    List<String> pairs = new ArrayList<>();
    for (String text : column.texts()) {
      String bare = NearTwins.bare(text);
      String earlier = first.putIfAbsent(bare, text);
      if (earlier != null && !bare.isEmpty()) {
        pairs.add(Texts.shown(text) + " from " + Texts.shown(earlier));
      }
    }
    if (!pairs.isEmpty()) {
      remarks.add(
          "Kept apart, though only a sign tells "
              + Numerals.some(pairs, MOST_SHOWN, pair -> pair)
              + ". If they mean the same, mend the cells and start again.");
    }
  }

  private void tellOfTheOthers() {
    if (!layout.inputs().isEmpty()) {
      remarks.add(
          "Given with each plan: "
              + Texts.listed(layout.inputs().stream().map(PlanColumn::name).toList())
              + ".");
    }
    List<String> skipped = new ArrayList<>();
    layout
        .skipped()
        .forEach(
            (name, why) ->
                skipped.add((name.isEmpty() ? "a column" : Texts.shown(name)) + " (" + why + ")"));
    if (layout.footers() > 0) {
      skipped.add(Numerals.count(layout.footers(), "row") + " below the grid (totals or a legend)");
    }
    if (!skipped.isEmpty()) {
      remarks.add("Skipped: " + Numerals.some(skipped, MOST_SHOWN, each -> each) + ".");
    }
    if (!layout.skipped().isEmpty()) {
      options.put(TableOption.SKIP, List.copyOf(layout.skipped().keySet()));
    }
  }
}
