package dev.acq.tables;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.tables.formats.Table;
import dev.acq.tables.formats.TableFiles;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.layouts.Columns;
import dev.acq.tables.layouts.ExampleReader;
import dev.acq.tables.layouts.Faults;
import dev.acq.tables.layouts.Grid;
import dev.acq.tables.layouts.LabelColumn;
import dev.acq.tables.layouts.TableExample;
import dev.acq.tables.layouts.VariableNames;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.plans.Declared;
import dev.acq.tables.plans.PlanReader;
import dev.acq.tables.plans.PlanText;
import dev.acq.tables.text.Numbers;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.Declarations;
import dev.acq.tables.values.InferredVariable;
import dev.acq.tables.values.VariableInference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads the tables of one model or command. Use one instance for all of them, on one thread: it
 * parses each file once.
 *
 * <p>Every method throws {@link InvalidInputException} for a table that it cannot read, with up to
 * twenty errors.
 */
public final class Tables {
  /**
   * The code of a cell that is no value of its variable. Its data are the declared name and the
   * cell's text.
   */
  public static final String OUTSIDE_DOMAIN = Faults.OUTSIDE_DOMAIN;

  private final TableFiles files;
  private final Cancellation cancellation;
  private final Consumer<Diagnostic> report;
  // Columns that `variables from` left out, which other statements need not call ignored again.
  private final Map<Path, Set<String>> accountedFor = new HashMap<>();

  /**
   * @param report gets the warnings and notes, each once
   */
  public Tables(Sources sources, Cancellation cancellation, Consumer<Diagnostic> report) {
    Set<Diagnostic> reported = new HashSet<>();
    this.report =
        diagnostic -> {
          if (reported.add(diagnostic)) {
            report.accept(diagnostic);
          }
        };
    this.cancellation = cancellation;
    this.files = new TableFiles(sources, cancellation, this.report);
  }

  /**
   * For {@code variables from}: the new variables, in the order of their columns. Call it before
   * reading examples.
   */
  public List<InferredVariable> variables(TableSource source, Declarations declarations) {
    refuse(source, "'examples from ... labelled by'", TableOption.YES, TableOption.NO);
    VariableNames names = new VariableNames(declarations.vocabulary());
    Optional<Grid> grid = Grid.of(source, names);
    List<String> others = new ArrayList<>(declarations.otherColumns());
    others.addAll(source.options().list(TableOption.EXAMPLE));
    others.addAll(source.options().list(TableOption.ROW));
    Table table = open(source, names, grid, others);
    Columns columns = columns(table, names);

    others.forEach(columns::setAside);
    columns.bind(grid);
    List<InferredVariable> variables =
        new VariableInference(table, declarations, report)
            .infer(
                columns.unused(),
                (other, headers) -> openBeside(source, other, names, declarations, headers),
                cancellation);
    accountedFor.computeIfAbsent(source.file(), unused -> new HashSet<>()).addAll(table.names());
    return variables;
  }

  /** For {@code positive from} and its like, and {@code expect accepts from}. */
  public List<TableExample> examples(TableSource source, Vocabulary vocabulary, Label label) {
    return examples(source, vocabulary, label, CaseTable.Strays.REFUSED);
  }

  /** For {@code predict from}, where a cell outside its domain counts as missing. */
  public List<TableExample> examples(
      TableSource source, Vocabulary vocabulary, Label label, CaseTable.Strays strays) {
    refuse(source, "'examples from ... labelled by'", TableOption.YES, TableOption.NO);
    return read(source, vocabulary, label, Optional.empty(), strays);
  }

  /** The variables for which a table that has been read has no column. */
  public List<Variable> lacking(TableSource source, Vocabulary vocabulary) {
    VariableNames names = new VariableNames(vocabulary);
    Optional<Grid> grid = Grid.of(source, names);
    List<String> others = new ArrayList<>(source.options().list(TableOption.EXAMPLE));
    others.addAll(source.options().list(TableOption.ROW));
    Columns columns = columns(open(source, names, grid, others), names);
    others.forEach(columns::setAside);
    columns.bind(grid);
    BitSet covered = columns.covered(grid);
    // To skip a column is to say that the rows are partial.
    Spellings<String> skipped = Spellings.of(source.options().list(TableOption.SKIP));
    return vocabulary.variables().stream()
        .filter(
            each ->
                !covered.get(each.index())
                    && skipped.find(each.name()).isEmpty()
                    && skipped.find(each.shape().name()).isEmpty())
        .toList();
  }

  /** For {@code examples from ... labelled by column}. */
  public List<TableExample> labelledExamples(
      TableSource source, Vocabulary vocabulary, String column) {
    return read(
        source, vocabulary, Label.UNLABELLED, Optional.of(column), CaseTable.Strays.REFUSED);
  }

  /**
   * For the file that {@code classify} or {@code predict} is given. Other columns are kept, so they
   * get no warning.
   */
  public CaseTable cases(TableSource source, Vocabulary vocabulary, CaseTable.Strays strays) {
    VariableNames names = new VariableNames(vocabulary);
    Table table = open(source, names, Optional.empty(), List.of());
    Columns columns = columns(table, names);
    columns.bind(Optional.empty());
    columns.requireSomeVariable(Optional.empty());
    return new CaseTable(table, columns, vocabulary, new Faults(strays, report), cancellation);
  }

  /** For examples and drafts whose sizes are not known beforehand. */
  public List<PlanText> plans(
      TableSource source, List<Declared> declared, Label label, Optional<String> labels) {
    return new PlanReader(files, declared, report).read(source, label, labels);
  }

  public boolean hasColumn(TableSource source, String name) {
    Predicate<String> isIt = each -> Texts.folded(each).equals(Texts.folded(name));
    return files.sheetsNaming(source, isIt).size() < 2
        && files.table(source, isIt, List.of()).names().stream().anyMatch(isIt);
  }

  public boolean isJson(TableSource source) {
    return files.isJson(source);
  }

  /** Whether it is a JSON object that has values for these keys, and no other list of rows. */
  public boolean isOneObject(TableSource source, Predicate<String> keys) {
    return isJson(source)
        && lists(source).stream().allMatch(keys)
        && files.topObject(source, keys).isPresent();
  }

  /** Looks at a table without a model. */
  public Survey survey(TableSource source) {
    return Survey.of(source, files);
  }

  /** The keys under which a JSON file has lists of rows; none for any other file. */
  public List<String> lists(TableSource source) {
    return files.lists(source);
  }

  private List<TableExample> read(
      TableSource source,
      Vocabulary vocabulary,
      Label label,
      Optional<String> labelName,
      CaseTable.Strays strays) {
    refuse(source, "plans, in a model with inputs", TableOption.JOIN);
    refuse(source, "'variables from'", TableOption.BANDS);
    refuse(source, "'variables from'", TableOption.types());
    VariableNames names = new VariableNames(vocabulary);
    Optional<Grid> grid = Grid.of(source, names);
    List<String> others = new ArrayList<>(labelName.stream().toList());
    others.addAll(source.options().list(TableOption.EXAMPLE));
    others.addAll(source.options().list(TableOption.ROW));
    Table table = open(source, names, grid, others);
    if (table.rowCount() == 0) {
      report.accept(Diagnostic.warning(source.asked(), source.shown() + " has no rows"));
    }
    if (table.width() == 0 && table.rowCount() == 0) {
      return List.of();
    }
    Columns columns = columns(table, names);
    Optional<LabelColumn> labels =
        labelName.map(name -> new LabelColumn(table, columns.require(name, "the labels")));
    ExampleReader reader =
        new ExampleReader(table, columns, grid, vocabulary, new Faults(strays, report));
    warnOfIgnored(table, columns);
    List<TableExample> examples = reader.read(label, labels, cancellation);
    labels.flatMap(LabelColumn::warning).ifPresent(report);
    if (reader.missing() > 0) {
      report.accept(
          Diagnostic.note(
              source.asked(),
              Numerals.count(reader.missing(), "cell", "cells")
                  + " of "
                  + source.shown()
                  + Numerals.agreeing(reader.missing(), " is", " are")
                  + " empty or marked as missing, and so without a value"));
    }
    return examples;
  }

  private Table open(
      TableSource source, VariableNames names, Optional<Grid> grid, List<String> others) {
    Spellings<String> special = Spellings.of(others);
    source.options().list(TableOption.SKIP).forEach(name -> special.add(name, name));
    // A grid's values may well look like its indices, so numbers say nothing about which row is its
    // header.
    Predicate<String> known =
        name ->
            special.find(name).isPresent()
                || names.variable(name).isPresent()
                || (grid.flatMap(each -> each.topOfColumn(name)).isPresent()
                    && !Numbers.isNumber(name));
    return files.table(source, known, names.expanded(source.options().list(TableOption.COLUMNS)));
  }

  /** Another table of the model, before its variables are known; empty if it adds nothing. */
  private Optional<Table> openBeside(
      TableSource source,
      TableSource other,
      VariableNames names,
      Declarations declarations,
      Set<String> headers) {
    if (source.file().equals(other.file())
        && Stream.of(TableOption.AT, TableOption.SHEET)
            .allMatch(part -> source.options().list(part).equals(other.options().list(part)))) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          open(
              other,
              names,
              Grid.of(other, names),
              Stream.concat(headers.stream(), declarations.otherColumns().stream()).toList()));
    } catch (InvalidInputException e) {
      // Whoever reads that table meets the same fault, and reports it.
      return Optional.empty();
    }
  }

  private Columns columns(Table table, VariableNames names) {
    Columns columns = new Columns(table, names);
    List<String> absent = new ArrayList<>();
    for (String name : table.source().options().list(TableOption.SKIP)) {
      if (columns.setAside(name).isEmpty() && !names.isDeclared(name)) {
        absent.add(name);
      }
    }
    if (!absent.isEmpty()) {
      report.accept(
          Diagnostic.warning(
              table.source().asked(),
              table.source().shown() + " has no column " + Texts.listed(absent) + " to skip"));
    }
    return columns;
  }

  private void warnOfIgnored(Table table, Columns columns) {
    Set<String> quiet = accountedFor.getOrDefault(table.source().file(), Set.of());
    List<String> ignored =
        Arrays.stream(columns.unused())
            .filter(column -> !quiet.contains(table.name(column)))
            .mapToObj(
                column ->
                    table.name(column).isEmpty()
                        ? "column " + (column + 1)
                        : table.headings().get(column).key())
            .distinct()
            .toList();
    if (!ignored.isEmpty()) {
      report.accept(
          Diagnostic.warning(
              table.source().asked(),
              "ignored in "
                  + table.source().shown()
                  + ", since no variable has that name: "
                  + Texts.listed(ignored)));
    }
  }

  private static void refuse(TableSource source, String rightPlace, TableOption... options) {
    for (TableOption option : options) {
      if (source.options().has(option)) {
        throw source.error("the option '" + option.word() + "' belongs to " + rightPlace);
      }
    }
  }
}
