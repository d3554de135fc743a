package dev.acq.ide.fixes;

import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.rules.RuleRow;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.StyledLine;
import java.util.List;

/** Accepts or rejects a rule, by a statement at the end of the model. */
public record RuleFix(RuleQuestion question, boolean accepts) implements Fix {

  /** Accept and then Reject; neither for a rule that is sure. */
  public static List<Fix> of(RuleRow row) {
    return row.undecided()
        .map(rule -> List.<Fix>of(new RuleFix(rule, true), new RuleFix(rule, false)))
        .orElse(List.of());
  }

  public String verb() {
    return accepts ? "Accept" : "Reject";
  }

  /** Whether a line of a hover words its rule. */
  public boolean isAbout(StyledLine line) {
    return line.runs().stream().anyMatch(run -> run.text().equals(question.rule().sentence()));
  }

  @Override
  public String label() {
    return verb() + ": " + question.rule().sentence();
  }

  @Override
  public boolean isSlow() {
    return false;
  }

  /** A rule stays on offer until the model is learned again, so it may be chosen twice. */
  @Override
  public Outcome apply(Document current, Cancellation cancellation) {
    String source = question.rule().asWritten();
    return current
            .text()
            .lines()
            .anyMatch(
                List.of(
                        question.keyword(true) + " " + source,
                        question.keyword(false) + " " + source)
                    ::contains)
        ? new Outcome.Refusal("The model accepts or rejects that rule already.")
        : new Edits().append(current, question.statement(accepts)).change();
  }
}
