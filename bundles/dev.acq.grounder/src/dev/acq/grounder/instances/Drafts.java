package dev.acq.grounder.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.TableReader;
import dev.acq.patterns.instances.Plan;
import dev.acq.tables.Tables;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.PlanText;
import dev.acq.tables.plans.TableCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads drafts as a model reads its examples. */
public final class Drafts {
  /** The options that say how the model's own files happen to be written or labelled. */
  private static final Set<TableOption> OWN =
      EnumSet.of(
          TableOption.SHEET,
          TableOption.HEADER,
          TableOption.SEPARATOR,
          TableOption.YES,
          TableOption.NO,
          TableOption.AT,
          TableOption.EXAMPLE);

  private final Instances instances;
  private final List<TableReader.Use> uses;

  /** For the model's statements that read examples. */
  public Drafts(Instances instances, List<TableReader.Use> uses) {
    this.instances = instances;
    this.uses = List.copyOf(uses);
  }

  public Instances instances() {
    return instances;
  }

  /** The files that the model's statements read, each with its statement's options. */
  public List<TableSource> ownFiles() {
    return uses.stream().map(TableReader.Use::source).toList();
  }

  /**
   * A table with what the model says of how it is written: all of that if the model reads this very
   * table, and otherwise the marks for missing values. The source's own options go first.
   */
  public TableSource asTheModelReads(TableSource file) {
    Optional<String> sheet = file.options().single(TableOption.SHEET);
    TableOptions options = file.options();
    for (TableSource own : ownFiles()) {
      if (own.file().equals(file.file())
          && (sheet.isEmpty() || sheet.equals(own.options().single(TableOption.SHEET)))) {
        options = options.inheriting(own.options());
        break;
      }
    }
    for (TableSource own : ownFiles()) {
      if (own.options().has(TableOption.MISSING) && !options.has(TableOption.MISSING)) {
        options = options.with(TableOption.MISSING, own.options().list(TableOption.MISSING));
      }
    }
    return new TableSource(file.file(), file.path(), options, file.asked());
  }

  /**
   * The drafts of a file, in order. The source's own options go before the model's.
   *
   * @param fillsBlanks whether empty cells stand for what the option {@code blank} says
   * @param report gets the warnings
   * @throws InvalidInputException if the file is at fault
   */
  public List<Draft> read(
      TableSource file,
      boolean fillsBlanks,
      Sources sources,
      Consumer<Diagnostic> report,
      Cancellation cancellation) {
    Tables tables = new Tables(sources, cancellation, report);
    TableSource source = likeExamples(file, tables);
    return holdsPlans(source, tables)
        ? plans(source, tables).stream()
            .map(text -> instances.draft(text, fillsBlanks, cancellation))
            .toList()
        : rows(tables.cases(source, only().vocabulary(), CaseTable.Strays.REFUSED), only());
  }

  /** As {@link #read}, but a value that the model does not know is no fault of the file. */
  public DraftFile readWithStrays(
      TableSource file, Sources sources, Consumer<Diagnostic> report, Cancellation cancellation) {
    List<Diagnostic> remarks = new ArrayList<>();
    Tables tables = new Tables(sources, cancellation, remarks::add);
    TableSource source = likeExamples(file, tables);
    if (holdsPlans(source, tables)) {
      List<PlanText> plans = plans(source, tables);
      remarks.forEach(report);
      return new DraftFile(
          plans.stream().map(text -> new TolerantPlan(instances, text).read(cancellation)).toList(),
          Optional.empty());
    }
    CaseTable cases = tables.cases(source, only().vocabulary(), CaseTable.Strays.MISSING);
    if (IntStream.range(0, cases.header().size()).noneMatch(at -> cases.variable(at).isPresent())) {
      throw file.error(file.shown() + " has no column for any of the model's variables");
    }
    List<Draft> rows = rows(cases, only());
    List<DraftFile.Item> items =
        IntStream.range(0, rows.size()).mapToObj(row -> item(rows.get(row), cases, row)).toList();
    Set<Location> named =
        items.stream()
            .flatMap(item -> item.strays().stream())
            .map(stray -> stray.cell().location())
            .collect(Collectors.toSet());
    remarks.stream().filter(remark -> !named.contains(remark.location())).forEach(report);
    return new DraftFile(items, Optional.of(cases));
  }

  private static DraftFile.Item item(Draft draft, CaseTable cases, int row) {
    List<DraftFile.Stray> strays = new ArrayList<>();
    for (int variable = 0; variable < draft.cells().size(); variable++) {
      if (draft.plan().values()[variable] == Assignment.MISSING
          && draft.cells().get(variable) instanceof TableCell cell
          && !cases.isBlank(row, cell.at())) {
        try {
          cell.read(draft.instance().vocabulary(), variable);
        } catch (InvalidInputException e) {
          strays.add(new DraftFile.Stray(cell, e.diagnostics().get(0).message()));
        }
      }
    }
    return new DraftFile.Item(draft.name(), draft.location(), Optional.of(draft), strays, Set.of());
  }

  private GroundInstance only() {
    return instances.all().get(0);
  }

  private boolean holdsPlans(TableSource source, Tables tables) {
    return instances.signature().hasInputs()
        || source.options().has(TableOption.INTO)
        || tables.isOneObject(source, only().vocabulary()::declares);
  }

  /** The first of the model's files that is of the same kind. */
  private Optional<TableReader.Use> like(TableSource file, Tables tables) {
    boolean isJson = tables.isJson(file);
    return uses.stream().filter(use -> use.isJson() == isJson).findFirst();
  }

  private TableSource likeExamples(TableSource file, Tables tables) {
    TableSource source = asTheModelReads(file);
    Optional<TableReader.Use> like = like(file, tables);
    if (like.isPresent()) {
      TableOptions options = like.get().source().options();
      for (TableOption option : TableOption.values()) {
        if (options.has(option)
            && !source.options().has(option)
            && (!OWN.contains(option) || applies(option, options, file, tables))) {
          source = source.with(option, options.list(option));
        }
      }
    }
    return source;
  }

  private List<PlanText> plans(TableSource source, Tables tables) {
    List<String> skipped = new ArrayList<>(source.options().list(TableOption.SKIP));
    like(source, tables).flatMap(TableReader.Use::labels).ifPresent(skipped::add);
    return tables.plans(
        skipped.isEmpty() ? source : source.with(TableOption.SKIP, skipped),
        instances.signature().declared(),
        Label.UNLABELLED,
        Optional.empty());
  }

  /**
   * Whether a draft has the list, or the column of examples' names, that the model's files have.
   */
  private static boolean applies(
      TableOption option, TableOptions options, TableSource file, Tables tables) {
    return (option == TableOption.AT && tables.lists(file).containsAll(options.list(option)))
        || (option == TableOption.EXAMPLE && tables.hasColumn(file, options.list(option).get(0)));
  }

  private static List<Draft> rows(CaseTable cases, GroundInstance instance) {
    TableCell.Readers readers = new TableCell.Readers(cases.table());
    List<Draft> drafts = new ArrayList<>();
    for (int row = 0; row < cases.rowCount(); row++) {
      @Nullable Cell[] cells = new Cell[instance.vocabulary().size()];
      for (int column = 0; column < cases.header().size(); column++) {
        if (cases.variable(column).isPresent()) {
          cells[cases.variable(column).getAsInt()] = new TableCell(readers, row, column);
        }
      }
      Plan plan = new Plan(cases.name(row), instance.instance(), cases.values(row).view());
      drafts.add(
          new Draft(plan, Label.UNLABELLED, cases.location(row), instance, Arrays.asList(cells)));
    }
    return drafts;
  }
}
