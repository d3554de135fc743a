package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounding;
import dev.acq.ide.Document;
import dev.acq.ide.names.FileNames;
import dev.acq.ide.names.Importers;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.text.Span;
import dev.acq.language.Codes;
import dev.acq.language.parsing.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * All that the editor knows of a model after analysing one version of it. Immutable. While the text
 * has errors it keeps the last result, so the features that show one need not blank out.
 */
public final class Findings {
  private final Document document;
  private final Analyzer analyzer;
  private final List<Diagnostic> problems;
  private final List<Path> files;
  private final Optional<Vocabulary> vocabulary;
  private final Optional<Results> results;
  private final boolean problemsOnly;

  private Findings(Document document) {
    this.document = document;
    analyzer = new Analyzer(document.file());
    problems = List.of();
    files = List.of(document.file());
    vocabulary = Optional.empty();
    results = Optional.empty();
    problemsOnly = false;
  }

  private Findings(
      Findings earlier,
      Document document,
      List<Diagnostic> problems,
      List<Path> files,
      Optional<Vocabulary> vocabulary,
      Optional<Results> results,
      boolean problemsOnly) {
    this.problemsOnly = problemsOnly;
    this.document = document;
    analyzer = earlier.analyzer;
    this.problems = List.copyOf(problems);
    this.files = List.copyOf(files);
    this.vocabulary = vocabulary.or(() -> earlier.vocabulary);
    this.results = results.or(() -> earlier.results.map(Results::outdated));
  }

  /** Before the first analysis. */
  public static Findings none(Document document) {
    return new Findings(document);
  }

  /** As the other {@code update}, where only the models in the same folder could be importers. */
  public Findings update(Document current, Cancellation cancellation) {
    return update(current, () -> Importers.inFolderOf(current.file()), cancellation);
  }

  /**
   * Validates and learns a version of the same file, reusing what has not changed. This is the slow
   * step, for a background thread.
   *
   * @param models the project's models. They are asked for only if this one has nothing to learn,
   *     which is no error if one of them imports it
   */
  public Findings update(
      Document current, Supplier<? extends Collection<Path>> models, Cancellation cancellation) {
    return analyse(current, models, true, cancellation);
  }

  /**
   * As {@code update}, for a caller that wants only the problems: it mines no conjectures and
   * chooses no rules.
   */
  public Findings check(
      Document current, Supplier<? extends Collection<Path>> models, Cancellation cancellation) {
    return analyse(current, models, false, cancellation);
  }

  private Findings analyse(
      Document current,
      Supplier<? extends Collection<Path>> models,
      boolean mines,
      Cancellation cancellation) {
    Grounding grounding = analyzer.ground(current.sources(), cancellation);
    current.reuse(grounding.program());
    List<Diagnostic> found = new ArrayList<>(grounding.diagnostics());
    Set<Path> read = new LinkedHashSet<>(grounding.files());
    Optional<Diagnostic> nothingToLearn = grounding.model().flatMap(GroundModel::nothingToLearn);
    Optional<Results> learned = Optional.empty();
    boolean spared = false;
    if (nothingToLearn.isPresent()) {
      Collection<Path> others = models.get();
      read.addAll(others);
      if (Importers.of(current.file(), current, others).findAny().isEmpty()) {
        found.add(nothingToLearn.get());
      }
    } else if (grounding.model().isPresent()) {
      Analysis analysis = analyzer.learn(grounding.model().get(), cancellation);
      LearnedRules rules = LearnedRules.of(analysis, results.map(Results::rules));
      boolean isOffered = rules.areOffered();
      if (mines && isOffered) {
        rules.rows(cancellation);
      }
      spared =
          !mines
              && (analysis.predictions().hasConjectures()
                  || (isOffered && rules.knownRows().isEmpty()));
      Forecast forecast =
          spared
              ? Forecast.warningsOnly(analysis, cancellation)
              : Forecast.of(analysis, rules.analysis(), cancellation);
      Results fresh = Results.of(current, analysis, forecast, rules, cancellation);
      found.addAll(Problems.of(fresh, cancellation));
      learned = spared ? Optional.empty() : Optional.of(fresh);
    }
    return new Findings(
        this, current, found, List.copyOf(read), grounding.vocabulary(), learned, spared);
  }

  /** After an {@link #update} that ended in a fault of Acq's own, or ran out of memory. */
  public Findings failed(Document current, Throwable cause) {
    String reason =
        cause instanceof OutOfMemoryError ? "out of memory" : "internal error: " + cause;
    Diagnostic error =
        Diagnostic.error(Location.startOf(current.file()), "the analysis stopped (" + reason + ")");
    return new Findings(
        this, current, List.of(error), files, Optional.empty(), Optional.empty(), false);
  }

  /** Whether {@link #check} left out a result that {@code update} would give. */
  public boolean hasProblemsOnly() {
    return problemsOnly;
  }

  /** The version that was analysed. */
  public Document document() {
    return document;
  }

  /** In this model, its imports and its tables; located in the analysed texts. */
  public List<Diagnostic> problems() {
    return problems;
  }

  /** The files on which these findings depend, the model first. */
  public List<Path> files() {
    return files;
  }

  /** Where the analysed text names a table or an import, or the import that leads to it. */
  public Optional<Span> mentionOf(Path file) {
    return FileNames.leadingTo(file, document.resolver().program())
        .map(path -> Span.of(Syntax.locate(path)));
  }

  /** The variables of the last version in which they could be declared. */
  public Optional<Vocabulary> vocabulary() {
    return vocabulary;
  }

  /** What was learned from the last version that could be learned from. */
  public Optional<Results> results() {
    return results;
  }

  /** What was learned from the very version that was analysed. */
  public Optional<Results> fresh() {
    return results.filter(found -> !found.isOutdated());
  }

  public Optional<Analysis> analysis() {
    return fresh().map(Results::analysis);
  }

  /** Whether the results are those of this text. */
  public boolean isCurrent(Document current) {
    return fresh().isPresent() && document.text().equals(current.text());
  }

  /** Why there is no fresh result, to follow "The model is". */
  public String excuse() {
    if (problems.stream()
        .anyMatch(each -> each.isError() && !each.code().equals(Codes.NOTHING_TO_LEARN))) {
      return "not learned while it has errors";
    }
    return vocabulary.isEmpty() ? "not learned yet" : "not learned: it has no candidates";
  }
}
