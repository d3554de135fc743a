package dev.acq.grounder;

import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.core.term.Terms;
import dev.acq.grounder.examples.ConjectureSettings;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.examples.PredictionCase;
import dev.acq.grounder.examples.SourcedExample;
import dev.acq.grounder.examples.Subjects;
import dev.acq.grounder.expression.Bindings;
import dev.acq.grounder.expression.Environment;
import dev.acq.grounder.expression.Interpreter;
import dev.acq.grounder.expression.Report;
import dev.acq.grounder.expression.Work;
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleFinder;
import dev.acq.grounder.instances.Drafts;
import dev.acq.grounder.library.Candidates;
import dev.acq.language.Codes;
import dev.acq.language.Spelling;
import dev.acq.language.names.Program;
import dev.acq.language.parsing.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A valid model, ground. Immutable and thread-safe. */
public final class GroundModel {
  /** Stands for the file in diagnostics about a constraint that a user typed. */
  private static final Path TYPED = Path.of("CONSTRAINT");

  /** What a model says beside its library. */
  record Contents(
      List<SourcedExample> examples,
      Inference inference,
      List<Expectation> expectations,
      Optional<ConjectureSettings> conjectures,
      List<PredictionCase> cases) {}

  private final Environment environment;
  private final GroundLibrary library;
  private final Candidates candidates;
  private final Problem problem;
  private final Optional<General> general;
  private final Supplier<Drafts> makeDrafts;
  private @Nullable Drafts drafts;
  private final Trace trace;
  private final Contents contents;
  private final List<Diagnostic> diagnostics;
  private final List<Path> files;

  GroundModel(
      Environment environment,
      GroundLibrary library,
      Contents contents,
      List<Diagnostic> diagnostics,
      List<Path> files,
      Supplier<Drafts> makeDrafts) {
    this.makeDrafts = makeDrafts;
    this.general = library.general();
    this.environment = environment;
    this.library = library;
    this.candidates = library.candidates();
    this.problem =
        library
            .problem()
            .withExamples(contents.examples().stream().map(SourcedExample::example).toList());
    this.trace =
        new Trace(
            library,
            general.map(each -> each.copies().locations()).orElse(environment.variableLocations()),
            contents.examples());
    this.contents = contents;
    this.diagnostics = diagnostics;
    this.files = files;
  }

  /** The model's own file, absolute and normalised. */
  public Path file() {
    return program().root();
  }

  public Program program() {
    return environment.resolver().program();
  }

  public Problem problem() {
    return problem;
  }

  public Vocabulary vocabulary() {
    return problem.vocabulary();
  }

  /** Present if it has inputs, holes, built-in patterns or decisions. */
  public Optional<General> general() {
    return general;
  }

  /** For reading plans as its examples are read. */
  public synchronized Drafts drafts() {
    if (drafts == null) {
      drafts = makeDrafts.get();
    }
    return drafts;
  }

  public Inference inference() {
    return contents.inference();
  }

  public Trace trace() {
    return trace;
  }

  /** In the order written. */
  public List<Expectation> expectations() {
    return contents.expectations();
  }

  public Optional<ConjectureSettings> conjectures() {
    return contents.conjectures();
  }

  /** The cases of the {@code predict} statements, in the order written. */
  public List<PredictionCase> cases() {
    return contents.cases();
  }

  /** The warnings and notes. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Every model and table that it was made from. */
  public List<Path> files() {
    return files;
  }

  /**
   * The error to show if it has neither candidates nor {@code conjectures}, unless it is only
   * imported by others.
   */
  public Optional<Diagnostic> nothingToLearn() {
    if (!problem.candidates().isEmpty() || conjectures().isPresent()) {
      return Optional.empty();
    }
    Optional<Diagnostic> cause = diagnostics.stream().filter(this::isAboutAnEntry).findFirst();
    String reason =
        cause
            .map(Diagnostic::message)
            .orElse("the model needs a `library` with at least one candidate, or `conjectures`");
    Location location = cause.map(Diagnostic::location).orElse(Location.startOf(file()));
    return Optional.of(
        Diagnostic.error(location, "there is nothing to learn: " + reason)
            .withCode(Codes.NOTHING_TO_LEARN));
  }

  private boolean isAboutAnEntry(Diagnostic warning) {
    return Stream.concat(trace.entries().stream(), trace.relations().stream())
        .anyMatch(entry -> entry.location().equals(warning.location()));
  }

  /**
   * The candidate that a user's text means: its name, its sentence, or an expression that merges
   * with it.
   *
   * @throws InvalidInputException if it means none. The locations lie in the text, as a file called
   *     CONSTRAINT
   */
  public Candidate candidate(String text) {
    Optional<Candidate> worded =
        general.flatMap(each -> new RuleFinder(each, candidates).worded(text));
    if (worded.isPresent()) {
      return worded.get();
    }
    Subjects.Subject subject = subject(text);
    if (subject.candidate().isEmpty()) {
      boolean alwaysTrue = subject.constraint().map(Constraint::isAlwaysTrue).orElse(true);
      throw typed(
          text,
          alwaysTrue
              ? " is always true, and so no candidate"
              : " is no candidate of this model's library");
    }
    return problem.candidates().get(subject.candidate().getAsInt());
  }

  /**
   * The constraint that a user's text means, which need not be a candidate.
   *
   * @throws InvalidInputException as {@link #candidate} does
   */
  public Constraint constraint(String text) {
    return subject(text).constraint().orElseGet(() -> problem.constraints().of(Terms.truth(true)));
  }

  private Subjects.Subject subject(String text) {
    Report report = new Report();
    Interpreter interpreter = new Interpreter(environment, new Work(Cancellation.NEVER), report);
    Subjects subjects = library.subjects(interpreter);
    String source = candidates.names().contains(text.strip()) ? Names.quoted(text.strip()) : text;
    List<Subjects.Subject> found = new ArrayList<>();
    if (!report.attempt(
        () ->
            found.addAll(subjects.of(SourceFile.parseExpression(TYPED, source), Bindings.NONE)))) {
      List<String> near = Spelling.nearest(text.strip(), candidates.names());
      boolean misspelt = !near.isEmpty() && report.diagnostics().get(0).code().equals(Codes.SYNTAX);
      throw misspelt
          ? typed(text, " is no candidate's name" + Spelling.didYouMean(near))
          : new InvalidInputException(report.diagnostics());
    } else if (found.size() != 1) {
      throw typed(
          text,
          " stands for "
              + found.size()
              + " constraints"
              + (found.isEmpty() ? "" : ", such as " + Spelling.code(found.get(0).title()))
              + "; name one");
    }
    return found.get(0);
  }

  private static InvalidInputException typed(String text, String complaint) {
    return new InvalidInputException(
        Diagnostic.error(
                new Location(TYPED, 1, 1, 0, text.length()), Spelling.code(text) + complaint)
            .withCode(Codes.NO_CANDIDATE));
  }
}
