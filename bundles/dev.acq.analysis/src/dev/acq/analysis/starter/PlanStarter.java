package dev.acq.analysis.starter;

import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.GridColumns;
import dev.acq.tables.text.DayHeadings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ColumnProfile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes the model for past plans, each of which is one example. */
final class PlanStarter {
  private static final int DAYS_OF_A_MONTH = 28;
  private static final int WIDEST_LONG_GRID = 6;

  /** A model's text, and what to tell the user about it. */
  record Written(String text, List<String> remarks) {}

  private final List<TableSource> sources;
  private final List<String> decided;
  private final TableFiles files;

  /**
   * @param sources with their paths as the model is to have them
   */
  PlanStarter(List<TableSource> sources, List<String> decided, TableFiles files) {
    this.sources = sources;
    this.decided = decided;
    this.files = files;
  }

  /** Whether the files hold plans, and not one table with an example in each row. */
  boolean holdsPlans() {
    TableSource first = sources.get(0);
    if (sources.size() > 1 || !decided.isEmpty() || first.options().has(TableOption.EXAMPLE)) {
      return true;
    }
    try {
      return files.isJson(first) ? hasSeveralSizes() : isPlainlyAPlan();
    } catch (InvalidInputException e) {
      // Reading it as a table of examples meets the fault again, if it is one there.
      return false;
    }
  }

  private boolean hasSeveralSizes() {
    return files.lists(sources.get(0)).size() < 2
        && new JsonModel(sources, decided, files).isOnlyArraysOfSeveralSizes();
  }

  private boolean isPlainlyAPlan() {
    PlanSheets sheets = PlanSheets.of(sources, decided, files);
    List<Table> tables = sheets.plans();
    Optional<GridColumns> grid = GridSearch.headed(tables.get(0));
    if (grid.isEmpty()) {
      return tables.get(0).width() <= WIDEST_LONG_GRID && isDatedList(sheets);
    }
    Table table = grid.get().table();
    List<ColumnProfile> beside =
        PlanSheets.used(table).stream()
            .filter(column -> !grid.get().columns().contains(column))
            .map(column -> ColumnProfile.of(table, column))
            .toList();
    return switch (grid.get().kind()) {
      case DATES -> true;
      case WEEKDAYS -> Labels.find(beside).isEmpty();
      default ->
          Labels.find(beside).isEmpty()
              && beside.stream().anyMatch(column -> column.type() == ColumnProfile.Type.SYMBOL)
              && (tables.size() > 1
                  || grid.get().weekdays().isPresent()
                  || (grid.get().columns().size() >= DAYS_OF_A_MONTH && !grid.get().repeats()));
    };
  }

  /** A word for each name and date. Numbers there are more often a log than a plan. */
  private boolean isDatedList(PlanSheets sheets) {
    Table table = sheets.plans().get(0);
    if (IntStream.range(0, table.width())
        .noneMatch(column -> table.rowCount() > 0 && DayHeadings.isDate(table.text(0, column)))) {
      return false;
    }
    PlanLayout layout = new PlanLayout(sheets, decided);
    return layout.across().filter(days -> days.type() == ColumnProfile.Type.DATE).isPresent()
        && layout.decided().get(0).type() == ColumnProfile.Type.SYMBOL
        && Labels.find(
                PlanSheets.used(table).stream()
                    .map(column -> ColumnProfile.of(table, column))
                    .toList())
            .isEmpty();
  }

  /** The columns or keys that the user may call decided; none for a grid. */
  List<String> decidable() {
    if (files.isJson(sources.get(0))) {
      return new JsonModel(sources, List.of(), files).keys();
    }
    PlanLayout layout = new PlanLayout(PlanSheets.of(sources, List.of(), files), List.of());
    return layout.shape() == PlanLayout.Shape.GRID ? List.of() : names(layout);
  }

  private static List<String> names(PlanLayout layout) {
    return layout.columns().stream().map(PlanColumn::name).filter(name -> !name.isEmpty()).toList();
  }

  Written write() {
    TableSource first = sources.get(0);
    for (TableSource source : sources) {
      if (files.isJson(source) != files.isJson(first)) {
        throw source.error(
            source.shown()
                + " and "
                + first.shown()
                + " are not both JSON; give plans of one kind");
      }
    }
    if (files.isJson(first)) {
      JsonModel model = new JsonModel(sources, decided, files);
      TableOptions options =
          model.skipped().isEmpty()
              ? TableOptions.NONE
              : TableOptions.NONE.with(TableOption.SKIP, model.skipped());
      return new Written(text(model.declarations(), sources, options), model.remarks());
    }
    PlanSheets sheets = PlanSheets.of(sources, decided, files);
    PlanLayout layout = new PlanLayout(sheets, decided);
    if (layout.decided().isEmpty()) {
      throw first.error(
          "these plans are lists, as no days head their columns; name the columns that a planner fills in, with --decide, among "
              + Texts.listed(names(layout)));
    }
    PlanModel model = new PlanModel(layout);
    List<String> remarks = new ArrayList<>(model.remarks());
    List<TableSource> used =
        sources.stream()
            .filter(
                source ->
                    sheets.plans().stream()
                        .anyMatch(plan -> plan.source().file().equals(source.file())))
            .toList();
    if (!sheets.unread().isEmpty()) {
      remarks.add(
          "Not read, since "
              + Numerals.agreeing(sheets.unread().size(), "it is", "they are")
              + " laid out differently: "
              + Texts.listed(sheets.unread().stream().map(PlanSheets::name).toList())
              + ".");
    }
    if (layout.plans().size() == 1) {
      remarks.add(
          "One plan shows little, so give all that you have. If a column tells several apart, name it with --example"
              + (decided.isEmpty() ? "; if each row is an example, use --label none." : "."));
    }
    List<String> joins = List.copyOf(sheets.joins().keySet());
    if (!joins.isEmpty()) {
      remarks.add(1, "Joined to their rows: " + Texts.listed(joins) + ".");
    }
    TableOptions options =
        joins.isEmpty() ? model.options() : model.options().with(TableOption.JOIN, joins);
    return new Written(text(model.declarations(), used, options), remarks);
  }

  private String text(List<String> declarations, List<TableSource> plans, TableOptions guessed) {
    Map<TableOption, List<String>> options = new HashMap<>(guessed.values());
    options.putAll(sources.get(0).options().values());
    List<String> lines = new ArrayList<>();
    lines.add("// Each plan brings its own `domain` and `const` values, and decides each `var`.");
    lines.addAll(declarations);
    lines.add("");
    lines.add("// `acq learn` lists the built-in patterns that the plans keep.");
    lines.add("library { patterns }");
    PlanPaths.of(plans)
        .forEach(
            path ->
                lines.add(
                    Source.statement("positive from \"" + path + '"', new TableOptions(options))));
    return String.join("\n", lines) + "\n";
  }
}
