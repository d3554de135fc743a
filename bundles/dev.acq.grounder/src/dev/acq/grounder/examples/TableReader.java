package dev.acq.grounder.examples;

import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Symbols;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Label;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.core.source.UnreadableException;
import dev.acq.grounder.expression.Fault;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.language.Codes;
import dev.acq.language.acq.ExamplesStatement;
import dev.acq.language.acq.Option;
import dev.acq.language.acq.Options;
import dev.acq.language.acq.Text;
import dev.acq.language.acq.VariablesStatement;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.Syntax;
import dev.acq.tables.Tables;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.layouts.TableExample;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableOption;
import dev.acq.tables.options.TableOptions;
import dev.acq.tables.options.TableSource;
import dev.acq.tables.options.Wildcards;
import dev.acq.tables.plans.Declared;
import dev.acq.tables.plans.Join;
import dev.acq.tables.plans.PlanText;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.Declarations;
import dev.acq.tables.values.InferredVariable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the tables that a model's statements name. A table that an earlier run read is read again
 * only if it changed.
 */
public final class TableReader {
  /** All that decides what a statement gets from a table. The vocabulary counts by identity. */
  private record Key(
      Path file,
      String path,
      TableOptions options,
      String use,
      Vocabulary vocabulary,
      String text) {}

  private record Rows(List<TableExample> examples, List<Diagnostic> remarks, Location asked) {}

  /** A file from which a statement reads examples, and the column of their labels. */
  public record Use(TableSource source, boolean isJson, Optional<String> labels) {}

  /** What one run read, for the next. */
  public static final class Memory {
    private final Map<Key, Rows> rows = new HashMap<>();
  }

  private final Sources sources;
  private final Report report;
  private final Tables tables;
  private final Memory earlier;
  private final Memory memory = new Memory();
  private final Map<Path, String> texts = new HashMap<>();
  private final Map<Path, TableOptions> shared = new HashMap<>();
  private final Set<Path> files = new LinkedHashSet<>();
  private final List<Diagnostic> remarks = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();

  public TableReader(Sources sources, Memory earlier, Report report, Cancellation cancellation) {
    this.sources = sources;
    this.earlier = earlier;
    this.report = report;
    this.tables = new Tables(this::read, cancellation, remarks::add);
  }

  /** Every table that was read or missed, and every path with {@code *}; see {@link Wildcards}. */
  public Set<Path> files() {
    return files;
  }

  public List<Use> uses() {
    return uses;
  }

  public Memory memory() {
    return memory;
  }

  private String read(Path file, int megabytes) throws UnreadableException {
    String text = texts.get(file);
    if (text == null) {
      text = sources.read(file, megabytes);
      texts.put(file, text);
    }
    return text;
  }

  public List<InferredVariable> variables(
      VariablesStatement statement, Declarations declarations, Interpreter interpreter) {
    List<InferredVariable> all = new ArrayList<>();
    for (TableSource source : expand(statement.getPath(), statement.getOptions(), interpreter)) {
      List<InferredVariable> found = guarded(source, () -> tables.variables(source, declarations));
      remarks.forEach(report::add);
      all.addAll(found);
    }
    Symbols symbols = declarations.vocabulary().symbols();
    Map<String, InferredVariable> byName = new LinkedHashMap<>();
    all.forEach(
        each ->
            byName.merge(each.name(), each, (first, next) -> withWordsOf(first, next, symbols)));
    return List.copyOf(byName.values());
  }

  /** A column has the words of all files. Its numbers have been gathered from them already. */
  private static InferredVariable withWordsOf(
      InferredVariable first, InferredVariable next, Symbols symbols) {
    if (first.domain().isOrdered() || next.domain().isOrdered()) {
      return first;
    }
    Function<Integer, String> folded = id -> Texts.folded(symbols.text(first.domain(), id));
    Set<String> known = first.domain().values().boxed().map(folded).collect(Collectors.toSet());
    IntStream further = next.domain().values().filter(id -> !known.contains(folded.apply(id)));
    return new InferredVariable(
        first.name(),
        Domain.unorderedSymbols(IntStream.concat(first.domain().values(), further).toArray()),
        first.notation(),
        first.location());
  }

  List<TableExample> examples(
      Text path, @Nullable Options options, Label label, Interpreter interpreter) {
    Vocabulary vocabulary = interpreter.environment().vocabulary();
    return each(
        source(path, options, interpreter),
        Optional.empty(),
        source ->
            rows(
                source,
                label.name(),
                vocabulary,
                () -> tables.examples(source, vocabulary, label)));
  }

  /** For a model with inputs: what a function makes of each plan. */
  public <T> List<T> plans(
      Text path,
      @Nullable Options options,
      List<Declared> declared,
      Label label,
      Optional<String> labels,
      Interpreter interpreter,
      Function<PlanText, T> maker) {
    return each(
        source(path, options, interpreter),
        labels,
        source -> {
          List<T> plans =
              guarded(
                  source,
                  () -> tables.plans(source, declared, label, labels).stream().map(maker).toList());
          remarks.forEach(report::add);
          return plans;
        });
  }

  /** Reads each file that a path stands for. */
  private <T> List<T> each(
      TableSource written, Optional<String> labels, Function<TableSource, List<T>> reader) {
    List<T> all = new ArrayList<>();
    for (TableSource source : expand(written)) {
      all.addAll(reader.apply(source));
      uses.add(new Use(source, tables.isJson(source), labels));
    }
    return all;
  }

  /** The files that a path stands for. */
  List<TableSource> expand(Text path, @Nullable Options options, Interpreter interpreter) {
    return expand(source(path, options, interpreter));
  }

  private List<TableSource> expand(TableSource written) {
    List<TableSource> found = Wildcards.expand(written);
    found.forEach(each -> files.add(each.file()));
    return found;
  }

  /** Serves one file as it is now. */
  Sources snapshot(TableSource source) {
    return Sources.DISK.overlaid(Map.of(source.file(), text(source)));
  }

  private String text(TableSource source) {
    try {
      return read(source.file(), TableLimits.MEGABYTES);
    } catch (UnreadableException e) {
      throw Fault.of(
          Diagnostic.error(source.asked(), '"' + source.path() + "\" " + e.reason())
              .withCode(Codes.UNREADABLE));
    }
  }

  /** The variables without a column in a table that has been read. */
  List<Variable> lacking(Text path, @Nullable Options options, Interpreter interpreter) {
    return expand(path, options, interpreter).stream()
        .flatMap(
            source ->
                guarded(
                    source, () -> tables.lacking(source, interpreter.environment().vocabulary()))
                    .stream())
        .distinct()
        .toList();
  }

  /** Notes how a statement says that its file is written, for the other statements on that file. */
  void share(VariablesStatement statement, Interpreter interpreter) {
    TableSource source = source(statement.getPath(), statement.getOptions(), interpreter);
    shared.putIfAbsent(source.file(), source.options());
    Wildcards.expand(source).forEach(each -> shared.putIfAbsent(each.file(), each.options()));
  }

  List<TableExample> cases(Text path, @Nullable Options options, Interpreter interpreter) {
    Vocabulary vocabulary = interpreter.environment().vocabulary();
    return each(
        source(path, options, interpreter),
        Optional.empty(),
        source ->
            rows(
                source,
                "predict",
                vocabulary,
                () ->
                    tables.examples(
                        source, vocabulary, Label.UNLABELLED, CaseTable.Strays.MISSING)));
  }

  List<TableExample> labelled(ExamplesStatement statement, Interpreter interpreter) {
    Vocabulary vocabulary = interpreter.environment().vocabulary();
    String column = statement.getColumn().getText();
    return each(
        source(statement.getPath(), statement.getOptions(), interpreter),
        Optional.of(column),
        source ->
            rows(
                source,
                "by " + column,
                vocabulary,
                () -> tables.labelledExamples(source, vocabulary, column)));
  }

  private List<TableExample> rows(
      TableSource source, String use, Vocabulary vocabulary, Supplier<List<TableExample>> reader) {
    Key key =
        new Key(source.file(), source.path(), source.options(), use, vocabulary, text(source));
    Rows known = earlier.rows.get(key);
    Rows rows =
        known != null
            ? known
            : new Rows(guarded(source, reader), List.copyOf(remarks), source.asked());
    memory.rows.put(key, rows);
    for (Diagnostic remark : rows.remarks()) {
      Location location =
          remark.location().equals(rows.asked()) ? source.asked() : remark.location();
      report.add(
          new Diagnostic(
              remark.severity(), location, remark.message(), remark.code(), remark.data()));
    }
    return rows.examples();
  }

  /**
   * Adds an error at the statement to those inside a table, since an editor shows only the model's.
   */
  private <T> T guarded(TableSource source, Supplier<T> reader) {
    remarks.clear();
    try {
      return reader.get();
    } catch (InvalidInputException e) {
      List<Diagnostic> errors = new ArrayList<>(e.diagnostics());
      if (errors.stream().noneMatch(error -> error.location().equals(source.asked()))) {
        String count = Numerals.count(errors.size(), "error", "errors");
        String message =
            '"'
                + source.path()
                + "\" has "
                + count
                + Numerals.agreeing(errors.size(), ", on line ", ", the first on line ")
                + errors.get(0).location().line();
        errors.add(Diagnostic.error(source.asked(), message).withCode(Codes.UNREADABLE));
      }
      throw new InvalidInputException(errors);
    }
  }

  TableSource source(Text path, @Nullable Options written, Interpreter interpreter) {
    Path file = Program.resolve(path);
    files.add(file);
    TableOptions options = TableOptions.NONE;
    for (Option option : written == null ? List.<Option>of() : written.getOptions()) {
      OptionValues.checkKey(
          option, "a table", Stream.of(TableOption.values()).map(TableOption::word).toList());
      options =
          options.with(
              option.getKey().getText(),
              OptionValues.words(option, interpreter),
              Syntax.locate(option));
    }
    TableSource source =
        new TableSource(
            file,
            path.getText(),
            options.inheriting(shared.getOrDefault(file, TableOptions.NONE)),
            Syntax.locate(path));
    List<Join> joins = Join.of(options);
    joins.stream()
        .filter(join -> !join.path().isEmpty())
        .forEach(join -> files.add(join.source(source).file()));
    return joins.isEmpty()
        ? source
        : source.with(TableOption.JOIN, joins.stream().map(join -> join.absolute(source)).toList());
  }
}
