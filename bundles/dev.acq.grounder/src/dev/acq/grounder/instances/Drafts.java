package dev.acq.grounder.instances;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.TableReader;
import dev.acq.patterns.instances.Plan;
import dev.acq.tables.Tables;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Cell;
import dev.acq.tables.plans.TableCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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
    TableSource source = file;
    boolean isJson = tables.isJson(file);
    Optional<TableReader.Use> like =
        uses.stream().filter(use -> use.isJson() == isJson).findFirst();
    if (like.isPresent()) {
      TableOptions options = like.get().source().options();
      for (TableOption option : TableOption.values()) {
        if (options.has(option)
            && !file.options().has(option)
            && (!OWN.contains(option) || applies(option, options, file, tables))) {
          source = source.with(option, options.list(option));
        }
      }
    }
    if (instances.signature().hasInputs() || source.options().has(TableOption.INTO)) {
      List<String> skipped = new ArrayList<>(source.options().list(TableOption.SKIP));
      like.flatMap(TableReader.Use::labels).ifPresent(skipped::add);
      return tables
          .plans(
              skipped.isEmpty() ? source : source.with(TableOption.SKIP, skipped),
              instances.signature().declared(),
              Label.UNLABELLED,
              Optional.empty())
          .stream()
          .map(text -> instances.draft(text, fillsBlanks, cancellation))
          .toList();
    }
    GroundInstance only = instances.all().get(0);
    return rows(tables.cases(source, only.vocabulary(), CaseTable.Strays.REFUSED), only);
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
