package dev.acq.grounder;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Inference;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.grounder.examples.ExampleGrounder;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.examples.ExpectationGrounder;
import dev.acq.grounder.examples.InlineValues;
import dev.acq.grounder.examples.KnownValues;
import dev.acq.grounder.examples.PredictionCase;
import dev.acq.grounder.examples.Settings;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.grounder.examples.TableReader;
import dev.acq.grounder.examples.TableVariables;
import dev.acq.grounder.expression.Declarer;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.NameCheck;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.GeneralLibrary;
import dev.acq.grounder.instances.Copies;
import dev.acq.grounder.instances.Draft;
import dev.acq.grounder.instances.Drafts;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.grounder.instances.Instances;
import dev.acq.grounder.instances.Signature;
import dev.acq.grounder.library.Families;
import dev.acq.language.Codes;
import dev.acq.language.acq.DecisionStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.names.Program;
import dev.acq.language.names.Resolver;
import dev.acq.language.names.SoundParts;
import dev.acq.tables.options.TableSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One pass from a file to its {@link Grounding}: syntax, declarations, library, then examples and
 * expectations.
 */
final class GroundingRun {
  private final Program program;
  private final Sources sources;
  private final List<TableSource> cases;
  private final Grounder.Memory earlier;
  private final Cancellation cancellation;
  private final Report report = new Report();
  private final TableReader tables;
  private Optional<GroundLibrary> soundLibrary;
  private TableReader.Memory tableMemory;
  private KnownValues knownValues;
  private List<Path> alsoRead = List.of();

  GroundingRun(
      Path file,
      Sources sources,
      List<TableSource> cases,
      Grounder.Memory earlier,
      Cancellation cancellation) {
    this.program = Program.load(file, sources, earlier.files(), cancellation);
    this.sources = sources;
    this.cases = cases;
    this.earlier = earlier;
    this.cancellation = cancellation;
    this.tables = new TableReader(sources, earlier.tables(), report, cancellation);
    this.soundLibrary = earlier.library();
    this.tableMemory = earlier.tables();
    this.knownValues = earlier.values();
  }

  /**
   * Keeps the last sound library through runs that fail, as they do while an example is being
   * typed.
   */
  Grounder.Memory memory() {
    return new Grounder.Memory(program.files(), soundLibrary, tableMemory, knownValues);
  }

  Grounding ground() {
    program.diagnostics().forEach(report::add);
    if (report.hasErrors()) {
      SoundParts.of(program).map(this::errorsIn).ifPresent(errors -> errors.forEach(report::add));
      return failure(Optional.empty());
    }
    Resolver resolver = new Resolver(program);
    Signature signature = new Signature(resolver);
    Families families = new Families(resolver);
    if (signature.hasInputs()) {
      return withInputs(signature, families);
    }
    Declarer declarer = new Declarer(resolver, report, cancellation);
    declarer.declareWrittenVariables();
    if (!TableVariables.declare(resolver, declarer, tables, cases, report)) {
      return failure(Optional.empty());
    }
    Environment environment = declarer.finish();
    boolean declared = !report.hasErrors();
    new NameCheck(environment, report).checkAll();
    boolean isGeneral =
        families.entries().stream().anyMatch(Families::isGeneral)
            || !program.all(DecisionStatement.class).isEmpty();
    Optional<GroundLibrary> ordinary =
        isGeneral && declared
            ? Optional.empty()
            : Optional.of(library(environment, families, declared));
    int errors = report.errors();
    Interpreter interpreter = new Interpreter(environment, new Work(cancellation), report);
    InlineValues values = new InlineValues(interpreter);
    KnownValues known = knownValues.next(environment);
    ExampleGrounder examples = new ExampleGrounder(interpreter, values, tables, known);
    // Without all variables, a table would seem to have the wrong columns.
    if (declared) {
      examples.ground(program);
      knownValues = report.hasGivenUp() ? knownValues : known;
    }
    int ofExamples = report.errors() - errors;
    GroundLibrary library =
        ordinary.orElseGet(
            () -> generalLibrary(environment, signature, families, examples.examples()));
    List<Expectation> expectations =
        declared
            ? expectations(interpreter, values, library)
                .ground(program, report.errors() == ofExamples)
            : List.of();
    if (!declared) {
      // What lacks its variables has no effect for no fault of its own.
      report.withdraw(Codes.NO_EFFECT);
      return failure(Optional.empty());
    }
    return result(
        interpreter,
        library,
        examples.examples(),
        expectations,
        examples.cases(),
        () ->
            library
                .general()
                .map(General::instances)
                .orElseGet(
                    () -> new Instances(signature, environment, library.problem().constraints())));
  }

  /** The mistakes beside the syntax errors. Warnings would mostly be about what is left out. */
  private List<Diagnostic> errorsIn(Map<Path, String> soundParts) {
    GroundingRun rest =
        new GroundingRun(
            program.root(), sources.overlaid(soundParts), List.of(), memory(), cancellation);
    if (!rest.program.diagnostics().isEmpty()) {
      return List.of();
    }
    Grounding grounding = rest.ground();
    alsoRead = grounding.files();
    knownValues = rest.knownValues;
    return grounding.diagnostics().stream()
        .filter(found -> found.isError() && !found.code().equals(Codes.NO_EFFECT))
        .toList();
  }

  private Grounding withInputs(Signature signature, Families families) {
    GeneralRun run = new GeneralRun(signature, tables, report, cancellation);
    if (!run.read()) {
      return failure(run.instances().all().stream().findFirst().map(GroundInstance::vocabulary));
    }
    Map<Draft, Statement> drafts = run.examples();
    Copies copies = run.copies(drafts.keySet());
    List<SourcedExample> examples = new ArrayList<>();
    drafts.forEach(
        (draft, statement) ->
            examples.add(
                GeneralRun.sourced(
                    draft, statement, copies.lift(draft.instance(), draft.plan().values()))));
    GroundInstance smallest = copies.instances().get(0);
    new NameCheck(smallest.environment(), report).checkAll();
    GeneralLibrary rest =
        new GeneralLibrary(
            run.instances(),
            families,
            copies,
            List.copyOf(drafts.keySet()),
            examples,
            report,
            cancellation);
    GroundLibrary library =
        GroundLibrary.ground(
            smallest.environment(),
            families,
            copies.constraints(),
            Optional.of(rest),
            report,
            cancellation);
    Interpreter interpreter =
        new Interpreter(smallest.environment(), new Work(cancellation), report);
    List<Expectation> expectations =
        report.hasErrors()
            ? List.of()
            : expectations(interpreter, new InlineValues(interpreter), library)
                .ground(program, statement -> run.verdicts(statement, copies));
    return result(interpreter, library, examples, expectations, List.of(), run::instances);
  }

  private GroundLibrary library(Environment environment, Families families, boolean declared) {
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
    GroundLibrary library =
        GroundLibrary.ground(
            environment,
            families,
            new Constraints(environment.vocabulary()),
            Optional.empty(),
            report,
            cancellation);
    soundLibrary = report.hasErrors() ? soundLibrary : Optional.of(library);
    return library;
  }

  private GroundLibrary generalLibrary(
      Environment environment,
      Signature signature,
      Families families,
      List<SourcedExample> examples) {
    Instances instances =
        new Instances(signature, environment, new Constraints(environment.vocabulary()));
    GroundInstance only = instances.all().get(0);
    List<Draft> drafts = examples.stream().map(each -> Draft.of(each, only)).toList();
    GeneralLibrary rest =
        new GeneralLibrary(
            instances, families, Copies.of(only), drafts, examples, report, cancellation);
    return GroundLibrary.ground(
        environment, families, only.constraints(), Optional.of(rest), report, cancellation);
  }

  private ExpectationGrounder expectations(
      Interpreter interpreter, InlineValues values, GroundLibrary library) {
    return new ExpectationGrounder(interpreter, library.subjects(interpreter), values, tables);
  }

  private Grounding result(
      Interpreter interpreter,
      GroundLibrary library,
      List<SourcedExample> examples,
      List<Expectation> expectations,
      List<PredictionCase> toPredict,
      Supplier<Instances> instances) {
    Settings settings = new Settings(interpreter);
    // Entailment would ground each of the thousands of built-in candidates that survive by chance.
    Inference level =
        library.general().filter(General::hasBuiltIns).isPresent()
            ? Inference.BACKBONE
            : Inference.DEFAULT;
    GroundModel.Contents contents =
        new GroundModel.Contents(
            examples,
            settings.inference(program, level),
            List.copyOf(expectations),
            settings.conjectures(program),
            List.copyOf(toPredict));
    Environment environment = interpreter.environment();
    if (report.hasErrors()) {
      return failure(Optional.of(environment.vocabulary()));
    }
    tableMemory = tables.memory();
    List<TableReader.Use> uses = List.copyOf(tables.uses());
    GroundModel model =
        new GroundModel(
            environment,
            library,
            contents,
            diagnostics(),
            files(),
            () -> new Drafts(instances.get(), uses));
    return new Grounding(
        program,
        model.diagnostics(),
        model.files(),
        Optional.of(environment.vocabulary()),
        Optional.of(model));
  }

  private Grounding failure(Optional<Vocabulary> vocabulary) {
    return new Grounding(program, diagnostics(), files(), vocabulary, Optional.empty());
  }

  private List<Path> files() {
    return Stream.of(program.paths(), tables.files(), alsoRead)
        .flatMap(Collection::stream)
        .distinct()
        .toList();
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
