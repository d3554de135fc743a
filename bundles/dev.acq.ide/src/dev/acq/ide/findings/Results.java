package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.ExplainedRepair;
import dev.acq.analysis.explain.Sentence;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.source.Location;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.library.LibraryEntry;
import dev.acq.ide.Document;
import dev.acq.ide.text.Tone;
import dev.acq.learner.Learned;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An analysis, with the text that it came from and the editor's short notes on it. Immutable. */
public final class Results {
  private final Document document;
  private final Analysis analysis;
  private final Forecast forecast;
  private final Optional<ExplainedRepair> repair;
  private final Notes notes;
  private final boolean outdated;

  private Results(
      Document document,
      Analysis analysis,
      Forecast forecast,
      Optional<ExplainedRepair> repair,
      Notes notes,
      boolean outdated) {
    this.document = document;
    this.analysis = analysis;
    this.forecast = forecast;
    this.repair = repair;
    this.notes = notes;
    this.outdated = outdated;
  }

  /** Does all that takes a solver, so that annotations and hovers never wait for one. */
  static Results of(
      Document document, Analysis analysis, Forecast forecast, Cancellation cancellation) {
    Notes notes = new Notes(analysis, forecast, cancellation);
    Optional<ExplainedRepair> repair = analysis.explainer().repair(cancellation);
    return new Results(document, analysis, forecast, repair, notes, false);
  }

  Results outdated() {
    return new Results(document, analysis, forecast, repair, notes, true);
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
