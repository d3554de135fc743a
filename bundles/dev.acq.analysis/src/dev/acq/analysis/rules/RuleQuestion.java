package dev.acq.analysis.rules;

import dev.acq.learner.reduce.Member;

/**
 * Whether something is a rule, which a person can answer at once.
 *
 * @param fixes whether a yes makes it a given, from which the exact learner goes on: it is an open
 *     line of listed candidates, so no positive example breaks it
 */
public record RuleQuestion(NetworkRule rule, boolean fixes) {
  /** Whether it is outside the likely network, having nearly made it. */
  public boolean isRunnerUp() {
    return rule.standing() == Member.Standing.OPEN;
  }

  /** The answer as a statement, under its sentence as a comment. Lines are joined by LF. */
  public String statement(boolean accepts) {
    String source = rule.asWritten();
    String comment =
        rule.sentence().equals(source)
            ? ""
            : "// " + rule.sentence().replaceAll("[\\p{Cc}\\v]+", " ") + ".\n";
    return comment + keyword(accepts) + " " + source;
  }

  public String keyword(boolean accepts) {
    return !accepts ? "reject" : fixes ? "given" : "accept";
  }
}
