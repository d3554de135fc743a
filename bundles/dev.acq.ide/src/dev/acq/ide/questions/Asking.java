package dev.acq.ide.questions;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.Wording;
import dev.acq.core.problem.Label;
import dev.acq.ide.Document;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Span;
import dev.acq.learner.questions.Question;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A question, and the edits that record an answer to it or take one back. */
public final class Asking implements Prompt {
  private final Question question;
  private final Results results;

  Asking(Question question, Results results) {
    this.question = question;
    this.results = results;
  }

  /** The sentence that yes and no answer. */
  public String wording() {
    return Wording.of(question);
  }

  public List<Grid> grids() {
    return Grid.of(question, results.vocabulary());
  }

  /** The known solution against which cells are marked as changed. */
  public Optional<String> nearness() {
    return Wording.nearness(question);
  }

  /** Lines that say which candidates the question tests, and what either answer settles. */
  public List<String> tests() {
    return Wording.why(question, results.vocabulary());
  }

  /** The statuses of all candidates before the answer. */
  public Counts progress() {
    return results.counts();
  }

  /** Adds the question as an example: labelled, or for a skip unlabelled. */
  public Outcome answer(Answer answer, Document current) {
    if (answer == Answer.SKIP && question.skippedBefore()) {
      return new Outcome.Refusal(
          "No other question is left, and this one is in the model already.");
    }
    String appendix = ExampleText.appendix(current.text(), statement(answer));
    return Outcome.Change.of(current.file(), Edit.insert(current.text().length(), appendix));
  }

  /** Removes the example that this answer added, wherever it is by now. */
  public Outcome undo(Answer answer, Document current) {
    String text = current.text();
    String asked = results.document().text();
    if (text.equals(asked + ExampleText.appendix(asked, statement(answer)))) {
      return remove(current, Span.between(asked.length(), text.length()));
    }
    String lines = statement(answer).lines().map(Pattern::quote).collect(Collectors.joining("\\R"));
    return Pattern.compile("(?m)^" + lines + "$\\R?")
        .matcher(text)
        .results()
        .reduce((earlier, later) -> later)
        .map(match -> remove(current, Span.between(match.start(), match.end())))
        .orElse(new Outcome.Refusal("That answer's example has been edited or removed since."));
  }

  private static Outcome remove(Document current, Span span) {
    return Outcome.Change.of(current.file(), new Edit(span, ""));
  }

  private String statement(Answer answer) {
    Label label =
        answer == Answer.SKIP ? Label.UNLABELLED : Wording.label(question, answer == Answer.YES);
    return ExampleText.of(label, question, results.vocabulary());
  }
}
