package dev.acq.ide.questions;

import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Optional;

/** Whether a sentence is a rule. A skipped one leaves no trace in the model. */
record RuleQuery(RuleQuestion question, List<StyledLine> details, Counts progress)
    implements Query {
  static String wording(RuleQuestion question) {
    return "Is this a rule? " + question.rule().sentence() + ".";
  }

  @Override
  public String wording() {
    return wording(question);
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
  public Reply reply(Answer answer) {
    return answer == Answer.SKIP
        ? new Reply.Passed(wording())
        : new Reply.Added(question.statement(answer == Answer.YES));
  }
}
