package dev.acq.ide.questions;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.QuestionInstance;
import dev.acq.analysis.questions.Wording;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Rung;
import dev.acq.grounder.general.CellPlace;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.findings.Results;
import dev.acq.ide.plan.PlanChoice;
import dev.acq.ide.text.Sentences;
import dev.acq.ide.text.StyledLine;
import dev.acq.ide.text.StyledLine.Style;
import dev.acq.learner.questions.Question;
import dev.acq.patterns.instances.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Whether some values are a solution, or break a rule by themselves. */
final class Asking implements Query {
  /** Each has a digit for its key. */
  private static final int MOST_RULES = 9;

  private static final int MOST_CHANGES = 6;

  private final Question question;
  private final Vocabulary vocabulary;
  private final Counts progress;

  private final List<Reply.Labelled> tested;

  Asking(Question question, Results results) {
    this.question = question;
    vocabulary = QuestionInstance.vocabulary(question, results.vocabulary());
    progress = results.counts();

    // Of the broken rungs of a ladder, the loosest holds if any does, so it stands for them all.
    tested =
        Rung.oneOfEachLadder(question.tested().stream(), Rung.TIGHTEST_FIRST.reversed()).stream()
            .limit(MOST_RULES)
            .map(
                each -> {
                  NetworkRule rule = results.analysis().rules().of(each);
                  return new Reply.Labelled(
                      rule.sentence() + where(each, results.model().drafts().instances().schema()),
                      new Reply.Added(new RuleQuestion(rule, true).statement(true)));
                })
            .toList();
  }

  /** The first row or day of a grid in which a candidate is broken. */
  private String where(Candidate candidate, Schema schema) {
    List<String> places =
        candidate.constraint().parts().stream()
            .filter(part -> part.isViolatedBy(question.values().view()))
            .flatMap(part -> CellPlace.of(part.scope(), vocabulary, schema).stream())
            .distinct()
            .toList();
    return places.isEmpty()
        ? ""
        : " ("
            + places.get(0)
            + (places.size() == 1 ? "" : "; " + Numerals.count(places.size() - 1, "more place"))
            + ")";
  }

  @Override
  public String wording() {
    return Wording.of(question);
  }

  @Override
  public Optional<String> label(Answer answer) {
    return Optional.of(
        switch (answer) {
          case YES -> question.partial() ? "Yes, one is broken" : "Yes, it is valid";
          case NO -> question.partial() ? "No, none is" : "No, it is not";
          case SKIP -> "Skip";
        });
  }

  @Override
  public List<Grid> grids() {
    return Grid.of(question, vocabulary);
  }

  /** The tested candidates, what either answer settles, and the changed cells. */
  @Override
  public List<StyledLine> details() {
    List<StyledLine> lines = new ArrayList<>();
    List<String> why = Wording.why(question, vocabulary);
    lines.add(StyledLine.of(0, why.get(0), Style.PLAIN));
    tested.forEach(rule -> lines.add(StyledLine.of(1, rule.label(), Style.PLAIN)));
    lines.addAll(Sentences.more(question.tested().size() - tested.size()));
    lines.add(StyledLine.of(0, why.get(why.size() - 1), Style.PLAIN));
    Wording.nearness(question)
        .ifPresent(near -> lines.add(StyledLine.of(0, near + ":", Style.PLAIN)));
    int[] changed =
        IntStream.range(0, question.values().size()).filter(question::isChanged).toArray();
    for (int variable : Arrays.copyOf(changed, Math.min(changed.length, MOST_CHANGES))) {
      lines.add(
          StyledLine.of(
              1,
              vocabulary.variable(variable).name()
                  + " is "
                  + text(question.values(), variable)
                  + ", was "
                  + text(question.near().orElseThrow().values(), variable),
              Style.PLAIN));
    }
    lines.addAll(Sentences.more(changed.length - MOST_CHANGES));
    return lines;
  }

  private String text(Assignment values, int variable) {
    return values.has(variable) ? vocabulary.text(variable, values.get(variable)) : "empty";
  }

  @Override
  public Optional<PlanChoice> plan() {
    return question.partial() || vocabulary.shapes().stream().allMatch(ArrayShape::isScalar)
        ? Optional.empty()
        : Optional.of(new PlanChoice.NextQuestion());
  }

  @Override
  public Counts progress() {
    return progress;
  }

  /** Adds the question as an example: labelled, or for a skip unlabelled. */
  @Override
  public Reply reply(Answer answer) {
    return answer == Answer.SKIP && question.skippedBefore()
        ? new Reply.Refused("No other question is left, and this one is in the model already.")
        : new Reply.Added(ExampleText.of(labelOf(answer), question, vocabulary));
  }

  @Override
  public Optional<Query> after(Answer answer) {
    return labelOf(answer) == Label.NEGATIVE && tested.size() > 1
        ? Optional.of(new CauseQuery(grids(), tested, progress))
        : Optional.empty();
  }

  private Label labelOf(Answer answer) {
    return answer == Answer.SKIP ? Label.UNLABELLED : Wording.label(question, answer == Answer.YES);
  }
}
