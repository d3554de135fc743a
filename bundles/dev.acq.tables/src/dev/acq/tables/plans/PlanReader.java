package dev.acq.tables.plans;

import dev.acq.core.Names;
import dev.acq.core.Numerals;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.layouts.Columns;
import dev.acq.tables.layouts.Faults;
import dev.acq.tables.layouts.LabelColumn;
import dev.acq.tables.layouts.RowGroups;
import dev.acq.tables.layouts.VariableNames;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the plans of a file, without knowing their sizes. For one thread. */
public final class PlanReader {
  private final TableFiles files;
  private final List<Declared> declared;
  private final Consumer<Diagnostic> report;

  public PlanReader(TableFiles files, List<Declared> declared, Consumer<Diagnostic> report) {
    this.files = files;
    this.declared = declared;
    this.report = report;
  }

  /**
   * In the order of the file.
   *
   * @param label of every plan, unless a column has the labels
   * @throws InvalidInputException if the file is at fault
   */
  public List<PlanText> read(TableSource source, Label label, Optional<String> labels) {
    if (files.isJson(source)) {
      return json(source, label, labels);
    }
    List<String> names = new ArrayList<>(labels.stream().toList());
    declared.forEach(each -> names.add(each.name()));
    Stream.of(TableOption.ROW, TableOption.COLUMN, TableOption.EXAMPLE, TableOption.SKIP)
        .forEach(option -> names.addAll(source.options().list(option)));
    Spellings<String> spellings = Spellings.of(names);
    Predicate<String> known = name -> spellings.find(name).isPresent();
    List<PlanText> plans = new ArrayList<>();
    for (Table table : tables(source, known)) {
      plans.addAll(sheet(table, known, label, labels));
    }
    return plans;
  }

  /** Of a workbook with several tables, those that are laid out as the plans are. */
  private List<Table> tables(TableSource source, Predicate<String> known) {
    List<String> sheets =
        source.options().has(TableOption.SHEET) ? List.of() : files.sheets(source);
    if (sheets.size() < 2) {
      return List.of(files.table(source, known, List.of()));
    }
    List<Table> all =
        sheets.stream()
            .map(
                sheet ->
                    files.table(source.with(TableOption.SHEET, List.of(sheet)), known, List.of()))
            .toList();
    int best = all.stream().mapToInt(this::likeness).max().orElse(0);
    return all.stream().filter(table -> likeness(table) == best).toList();
  }

  private int likeness(Table table) {
    TableOptions options = table.source().options();
    if (!options.has(TableOption.INTO) || options.has(TableOption.COLUMN)) {
      return (int)
          declared.stream()
              .filter(each -> each.isDecided() && table.column(each.name()).isPresent())
              .count();
    }
    List<Integer> free =
        IntStream.range(0, table.width())
            .filter(
                at ->
                    declared.stream()
                        .noneMatch(
                            each -> Texts.folded(each.name()).equals(Texts.folded(table.name(at)))))
            .boxed()
            .toList();
    return (GridColumns.among(table, free).kind() == GridColumns.Kind.NAMES ? 0 : 4)
        + (options.single(TableOption.ROW).filter(name -> table.column(name).isEmpty()).isPresent()
            ? 0
            : 2)
        + (free.size() > 2 ? 1 : 0);
  }

  /**
   * The plans of a JSON file with all their keys, for someone who has no model yet.
   *
   * @param beside gets the keys that stand beside the list of plans
   */
  public static List<Map<String, Entry>> survey(
      TableSource source, TableFiles files, Consumer<String> beside) {
    List<String> lists =
        files.lists(source).stream().filter(key -> holdsObjects(source, key, files)).toList();
    Optional<Table> top = files.topObject(source, key -> !lists.contains(key));
    Map<String, Entry> shared = top.map(table -> JsonPlans.ofAll(table).get(0)).orElse(Map.of());
    if (top.isPresent() && lists.isEmpty()) {
      return List.of(shared);
    }
    shared.keySet().forEach(beside);
    List<Map<String, Entry>> plans =
        JsonPlans.ofAll(
            files.table(
                lists.size() == 1 ? source.with(TableOption.AT, lists) : source,
                key -> false,
                List.of()));
    plans.forEach(plan -> shared.forEach(plan::putIfAbsent));
    return plans;
  }

  private static boolean holdsObjects(TableSource source, String key, TableFiles files) {
    return files.topObject(source, key::equals).stream()
        .flatMap(table -> table.headings().stream())
        .anyMatch(heading -> heading.steps().size() > 1 && heading.steps().get(1).key() != null);
  }

  private List<PlanText> json(TableSource source, Label label, Optional<String> labels) {
    JsonPlans json = new JsonPlans(declared);
    List<String> lists = files.lists(source).stream().filter(key -> !json.declares(key)).toList();
    Optional<Table> top = files.topObject(source, json::declares);
    Map<String, Entry> beside = top.map(table -> json.entries(table).get(0)).orElse(Map.of());
    if (lists.isEmpty() && !beside.isEmpty()) {
      return List.of(new PlanText(source.path(), label, top.orElseThrow().location(0), beside));
    }
    boolean isClear = lists.size() == 1 && !source.options().has(TableOption.AT);
    Table table =
        files.table(
            isClear ? source.with(TableOption.AT, lists) : source, json::declares, List.of());
    Columns columns = columns(table);
    Optional<LabelColumn> column =
        labels.map(name -> new LabelColumn(table, columns.require(name, "the labels")));
    Optional<Integer> names =
        source
            .options()
            .single(TableOption.EXAMPLE)
            .map(name -> columns.require(name, "the examples' names"));
    warnOfIgnored(
        table,
        IntStream.of(columns.unused())
            .filter(each -> !json.declares(table.headings().get(each).key()))
            .toArray());
    List<PlanText> plans = new ArrayList<>();
    for (Map<String, Entry> entries : json.entries(table)) {
      int row = plans.size();
      beside.forEach(entries::putIfAbsent);
      String name =
          names
              .map(at -> table.text(row, at))
              .filter(text -> !text.isEmpty())
              .orElse(table.rowName(row));
      plans.add(
          new PlanText(
              name,
              column.map(each -> label(each, table, List.of(row))).orElse(label),
              table.location(row),
              entries));
    }
    column.flatMap(LabelColumn::warning).ifPresent(report);
    return plans;
  }

  private List<PlanText> sheet(
      Table table, Predicate<String> known, Label label, Optional<String> labels) {
    TableSource source = table.source();
    if (table.rowCount() == 0) {
      throw source.error(source.shown() + " has no rows");
    }
    Columns columns = columns(table);
    Optional<LabelColumn> column =
        labels.map(name -> new LabelColumn(table, columns.require(name, "the labels")));
    Optional<Integer> names =
        source
            .options()
            .single(TableOption.EXAMPLE)
            .map(name -> columns.require(name, "the examples' names"));
    SheetPlan layout = new SheetPlan(table, columns, declared);
    Optional<Declared> unread = layout.unreadGrid();
    if (unread.isPresent() && (label != Label.UNLABELLED || labels.isPresent())) {
      throw source.error(
          source.shown()
              + " has no column for what is decided; to read it as a grid, give the option `into = "
              + Names.quoted(unread.get().name())
              + "`");
    }
    List<Integer> sections = layout.sectionRows();
    // An empty row may be what a draft leaves open, or what is wrong with a negative example.
    boolean isLeftOut = label == Label.POSITIVE && labels.isEmpty();
    sections.forEach(row -> report.accept(aboutSection(table.location(row), isLeftOut)));
    if (isLeftOut && !sections.isEmpty()) {
      return sheet(table.without(sections), known, label, labels);
    }
    for (Join join : Join.of(source.options())) {
      if (layout.lacksInputs()) {
        layout.join(files.table(join.source(source), known, List.of()));
      }
    }
    warnOfIgnored(table, layout.ignored());
    int count = layout.rowCount();
    if (count < table.rowCount()) {
      report.accept(
          Diagnostic.note(
              table.location(count),
              Numerals.count(table.rowCount() - count, "row holds", "rows hold")
                  + " totals or a legend, and no part of the plan"));
    }
    List<RowGroups.Group> groups =
        names
            .map(at -> RowGroups.named(table.first(count), at, true))
            .orElseGet(
                () -> List.of(new RowGroups.Group("", IntStream.range(0, count).boxed().toList())));
    String whole =
        source.path()
            + source.options().single(TableOption.SHEET).map(sheet -> "[" + sheet + "]").orElse("");
    List<PlanText> plans = new ArrayList<>();
    for (RowGroups.Group group : groups) {
      PlanText plan =
          new PlanText(
              group.name().isEmpty() ? whole : group.name(),
              column.map(each -> label(each, table, group.rows())).orElse(label),
              table.location(group.rows().get(0)),
              layout.entries(group.rows()));
      if (plan.label() != Label.UNLABELLED
          && source.options().has(TableOption.BLANK)
          && isEmpty(plan)) {
        report.accept(
            Diagnostic.warning(
                plan.location(),
                Texts.shown(plan.name()) + " is not filled in, and so is no example"));
      } else {
        plans.add(plan);
      }
    }
    column.flatMap(LabelColumn::warning).ifPresent(report);
    return plans;
  }

  private static Diagnostic aboutSection(Location row, boolean isLeftOut) {
    return Diagnostic.warning(
        row,
        "this row has only a name, and "
            + (isLeftOut
                ? "is left out as a heading; if it is part of the plan, put a value or ? in a cell"
                : "counts as part of the plan; if it is a heading, delete it"));
  }

  private boolean isEmpty(PlanText plan) {
    return declared.stream()
        .filter(Declared::isDecided)
        .flatMap(each -> Stream.ofNullable(plan.entries().get(each.name())))
        .flatMap(Entry::present)
        .allMatch(cell -> cell.text().isEmpty());
  }

  private static Columns columns(Table table) {
    Columns columns =
        new Columns(table, new VariableNames(new Vocabulary.Builder(new Symbols()).build()));
    table.source().options().list(TableOption.SKIP).forEach(columns::setAside);
    return columns;
  }

  private Label label(LabelColumn column, Table table, List<Integer> rows) {
    Faults faults = new Faults(CaseTable.Strays.REFUSED, report);
    Label label = column.ofRows(rows, faults);
    faults.finish(table, new ValueReader[0]);
    return label;
  }

  private void warnOfIgnored(Table table, int[] columns) {
    List<String> names =
        IntStream.of(columns)
            .mapToObj(column -> table.headings().get(column).key())
            .distinct()
            .toList();
    if (!names.isEmpty()) {
      report.accept(
          Diagnostic.warning(
              table.source().asked(),
              "ignored in "
                  + table.source().shown()
                  + ", since the model declares no such name: "
                  + Texts.listed(names)));
    }
  }
}
