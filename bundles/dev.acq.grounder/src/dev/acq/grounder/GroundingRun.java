package dev.acq.grounder;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.ExampleGrounder;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.examples.ExpectationGrounder;
import dev.acq.grounder.examples.InlineValues;
import dev.acq.grounder.examples.Settings;
import dev.acq.grounder.examples.Subjects;
import dev.acq.grounder.examples.TableReader;
import dev.acq.grounder.examples.TableVariables;
import dev.acq.grounder.expression.Declarer;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.NameCheck;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.library.ConstraintMaker;
import dev.acq.language.Codes;
import dev.acq.language.names.Program;
import dev.acq.language.names.Resolver;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One pass from a file to its {@link Grounding}: syntax, declarations, library, then examples and
 * expectations.
 */
final class GroundingRun {
  private final Program program;
  private final List<TableSource> cases;
  private final Grounder.Memory earlier;
  private final Cancellation cancellation;
  private final Report report = new Report();
  private final TableReader tables;
  private Optional<GroundLibrary> soundLibrary;
  private TableReader.Memory tableMemory;

  GroundingRun(
      Path file,
      Sources sources,
      List<TableSource> cases,
      Grounder.Memory earlier,
      Cancellation cancellation) {
    this.program = Program.load(file, sources, earlier.files(), cancellation);
    this.cases = cases;
    this.earlier = earlier;
    this.cancellation = cancellation;
    this.tables = new TableReader(sources, earlier.tables(), report, cancellation);
    this.soundLibrary = earlier.library();
    this.tableMemory = earlier.tables();
  }

  /**
   * Keeps the last sound library through runs that fail, as they do while an example is being
   * typed.
   */
  Grounder.Memory memory() {
    return new Grounder.Memory(program.files(), soundLibrary, tableMemory);
  }

  Grounding ground() {
    program.diagnostics().forEach(report::add);
    if (report.hasErrors()) {
      return failure(Optional.empty());
    }
    Resolver resolver = new Resolver(program);
    Declarer declarer = new Declarer(resolver, report, cancellation);
    declarer.declareWrittenVariables();
    if (!TableVariables.declare(resolver, declarer, tables, cases, report)) {
      return failure(Optional.empty());
    }
    Environment environment = declarer.finish();
    boolean declared = !report.hasErrors();
    new NameCheck(environment, report).checkAll();
    GroundLibrary library = library(environment, declared);
    GroundModel.Contents contents = contents(environment, library, declared);
    if (report.hasErrors()) {
      if (!declared) {
        // What lacks its variables has no effect for no fault of its own.
        report.withdraw(Codes.NO_EFFECT);
      }
      return failure(declared ? Optional.of(environment.vocabulary()) : Optional.empty());
    }
    tableMemory = tables.memory();
    GroundModel model = new GroundModel(environment, library, contents, diagnostics(), files());
    return new Grounding(
        program,
        model.diagnostics(),
        model.files(),
        Optional.of(model.vocabulary()),
        Optional.of(model));
  }

  private GroundLibrary library(Environment environment, boolean declared) {
    Optional<GroundLibrary> same =
        earlier
            .library()
            .filter(old -> declared && old.basis().equals(GroundLibrary.Basis.of(environment)));
    if (same.isPresent()) {
      GroundLibrary library = same.get().movedTo(program);
      environment.adopt(library.problem().vocabulary());
      library.remarks().forEach(report::add);
      return library;
    }
    GroundLibrary library = GroundLibrary.ground(environment, report, cancellation);
    soundLibrary = report.hasErrors() ? soundLibrary : Optional.of(library);
    return library;
  }

  private GroundModel.Contents contents(
      Environment environment, GroundLibrary library, boolean declared) {
    boolean whole = !report.hasErrors();
    Interpreter interpreter = new Interpreter(environment, new Work(cancellation), report);
    InlineValues values = new InlineValues(interpreter);
    ExampleGrounder examples = new ExampleGrounder(interpreter, values, tables);
    Settings settings = new Settings(interpreter);
    List<Expectation> expectations = List.of();
    // Without all variables, a table would seem to have the wrong columns.
    if (declared) {
      examples.ground(program);
      Subjects subjects =
          new Subjects(
              interpreter,
              new ConstraintMaker(library.problem().constraints(), interpreter.work()),
              library.candidates());
      expectations =
          new ExpectationGrounder(interpreter, subjects, values, tables).ground(program, whole);
    }
    return new GroundModel.Contents(
        examples.examples(),
        settings.inference(program),
        List.copyOf(expectations),
        settings.conjectures(program),
        List.copyOf(examples.cases()));
  }

  private Grounding failure(Optional<Vocabulary> vocabulary) {
    return new Grounding(program, diagnostics(), files(), vocabulary, Optional.empty());
  }

  private List<Path> files() {
    return Stream.concat(program.paths().stream(), tables.files().stream()).distinct().toList();
  }

  private List<Diagnostic> diagnostics() {
    List<Path> files = files();
    Comparator<Location> order =
        Comparator.<Location>comparingInt(location -> files.indexOf(location.file()))
            .thenComparingInt(Location::offset);
    return report.diagnostics().stream()
        .sorted(Comparator.comparing(Diagnostic::location, order))
        .toList();
  }
}
