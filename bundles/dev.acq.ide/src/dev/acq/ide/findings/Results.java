package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.ExplainedRepair;
import dev.acq.analysis.explain.Sentence;
import dev.acq.core.Cancellation;
import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.general.General;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.Document;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Tone;
import dev.acq.learner.Learned;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An analysis, with the text that it came from and the editor's short notes on it. Immutable. */
public final class Results {
  private final Document document;
  private final Analysis analysis;
  private final Forecast forecast;
  private final Optional<ExplainedRepair> repair;
  private final Notes notes;
  private final LearnedRules rules;
  private final boolean outdated;

  private Results(
      Document document,
      Analysis analysis,
      Forecast forecast,
      Optional<ExplainedRepair> repair,
      Notes notes,
      LearnedRules rules,
      boolean outdated) {
    this.rules = rules;
    this.document = document;
    this.analysis = analysis;
    this.forecast = forecast;
    this.repair = repair;
    this.notes = notes;
    this.outdated = outdated;
  }

  /** Does all that takes a solver, so that annotations and hovers never wait for one. */
  static Results of(
      Document document,
      Analysis analysis,
      Forecast forecast,
      LearnedRules rules,
      Cancellation cancellation) {
    Notes notes = new Notes(analysis, forecast, rules, cancellation);
    Optional<ExplainedRepair> repair = analysis.explainer().repair(cancellation);
    return new Results(document, analysis, forecast, repair, notes, rules, false);
  }

  Results outdated() {
    return new Results(document, analysis, forecast, repair, notes, rules, true);
  }

  /** Whether a later version was analysed, and could not be learned from. */
  boolean isOutdated() {
    return outdated;
  }

  public Document document() {
    return document;
  }

  public Analysis analysis() {
    return analysis;
  }

  public GroundModel model() {
    return analysis.model();
  }

  public Vocabulary vocabulary() {
    return analysis.vocabulary();
  }

  public Learned learned() {
    return analysis.learned();
  }

  public Forecast forecast() {
    return forecast;
  }

  /** The fewest examples to change; empty unless the model has collapsed. */
  public Optional<ExplainedRepair> repair() {
    return repair;
  }

  /** What the repair says of each example that it changes, by position; the most telling first. */
  public Map<Integer, Sentence> suspects() {
    Map<Integer, Sentence> suspects = new LinkedHashMap<>();
    repair.ifPresent(
        found -> {
          for (int i = 0; i < found.steps().size(); i++) {
            suspects.put(found.steps().get(i).example(), found.explanation().reasons().get(i));
          }
        });
    return suspects;
  }

  public Notes notes() {
    return notes;
  }

  public LearnedRules rules() {
    return rules;
  }

  /** Whether it has inputs, holes or built-in patterns, and so is read by its rules. */
  public boolean isGeneral() {
    return !analysis.rules().isListed();
  }

  /**
   * Whether an example could settle something. Built-in candidates are too many to ground for one.
   */
  public boolean hasExampleQuestions() {
    return !learned().state().isBroken()
        && counts().open() > 0
        && model().general().filter(General::hasBuiltIns).isEmpty();
  }

  /** The known rules that the library entries at these offsets could have made. */
  public List<RuleRow> rulesAt(List<Integer> starts) {
    return rules.knownRows(
        candidates(
            entries().stream()
                .filter(entry -> starts.contains(entry.location().offset()))
                .flatMapToInt(LibraryEntry::candidates)));
  }

  /** The known rules that speak of a variable or an input. */
  public List<RuleRow> rulesOn(String name) {
    Pattern word = Pattern.compile("(?U)(?<!\\w)" + Pattern.quote(Names.quoted(name)) + "(?!\\w)");
    return rules.knownRows().stream()
        .filter(row -> row.rule().filter(rule -> word.matcher(rule.source()).find()).isPresent())
        .toList();
  }

  /** An expectation for each draft that the model verifies. */
  public Stream<Expectation.Verified> drafts() {
    return model().expectations().stream()
        .filter(Expectation.Verified.class::isInstance)
        .map(Expectation.Verified.class::cast);
  }

  public Counts counts() {
    return Counts.of(learned());
  }

  public Tone status(Candidate candidate) {
    return Tone.of(learned().status(candidate.id()));
  }

  public Stream<Candidate> candidates(IntStream ids) {
    return ids.mapToObj(analysis.problem().candidates()::get);
  }

  /** The library entries of the model's own file. */
  public List<LibraryEntry> entries() {
    return model().trace().entries().stream()
        .filter(entry -> entry.location().file().equals(document.file()))
        .toList();
  }

  /** Whether a place is where the statement at this offset of the model's own file starts. */
  public boolean startsAt(Location location, int offset) {
    return location.offset() == offset && location.file().equals(document.file());
  }

  /** The positions of the examples that the statement at an offset holds or reads. */
  public IntStream examplesAt(int offset) {
    return IntStream.range(0, analysis.problem().examples().size())
        .filter(position -> startsAt(model().trace().exampleStatement(position), offset));
  }
}
