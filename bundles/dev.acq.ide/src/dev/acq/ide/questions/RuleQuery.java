package dev.acq.ide.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Optional;

/**
 * Whether a sentence is a rule. A skipped one leaves no trace in the model.
 *
 * @param next one that stays worth asking unless this rule is rejected
 */
record RuleQuery(
    RuleQuestion question,
    List<StyledLine> details,
    Counts progress,
    boolean hasExamples,
    Optional<Query> next)
    implements Query {
  /** The key that passes over every rule, for as long as an example can be asked about. */
  static final String ALL = "";

  static String key(RuleQuestion question) {
    return question.rule().sentence();
  }

  @Override
  public String wording() {
    return "Is this a rule?"
        + (question.isRunnerUp() && !question.fixes() ? " It may well be chance." : "");
  }

  @Override
  public Optional<String> label(Answer answer) {
    return Optional.of(
        switch (answer) {
          case YES -> "Yes, accept it";
          case NO -> "No, reject it";
          case SKIP -> "Skip";
        });
  }

  @Override
  public List<Grid> grids() {
    return List.of();
  }

  @Override
  public List<Reply.Labelled> options() {
    return hasExamples
        ? List.of(new Reply.Labelled("Ask about examples instead", new Reply.Passed(ALL)))
        : List.of();
  }

  @Override
  public Optional<Query> after(Answer answer) {
    return next.filter(unused -> answer != Answer.NO);
  }

  @Override
  public Reply reply(Answer answer) {
    return answer == Answer.SKIP
        ? new Reply.Passed(key(question))
        : new Reply.Added(question.statement(answer == Answer.YES));
  }
}
