package dev.acq.analysis.rules;

import dev.acq.learner.reduce.Member;

/** Whether something is a rule, which a person can answer at once. */
public record RuleQuestion(NetworkRule rule) {
  /** Whether it is outside the likely network, having nearly made it. */
  public boolean isRunnerUp() {
    return rule.standing() == Member.Standing.OPEN;
  }

  /** The answer as a statement, under its sentence as a comment. Lines are joined by LF. */
  public String statement(boolean accepts) {
    String comment =
        rule.sentence().equals(rule.source())
            ? ""
            : "// " + rule.sentence().replaceAll("[\\p{Cc}\\v]+", " ") + ".\n";
    return comment + (accepts ? "accept " : "reject ") + rule.source();
  }
}
