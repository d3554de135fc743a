package dev.acq.analysis.rules;

import dev.acq.core.constraint.Constraint;
import dev.acq.grounder.general.Written;
import dev.acq.learner.reduce.Member;
import dev.acq.patterns.Rule;
import org.jspecify.annotations.Nullable;

/**
 * One line of a network.
 *
 * @param constraint on the variables of the model's own problem
 */
public record NetworkRule(
    Rule rule, Member.Standing standing, Constraint constraint, @Nullable String name) {
  /** As an expression that can follow {@code given}. */
  public String source() {
    return rule.source();
  }

  /** The same with the quantifiers that the model gives it, where {@link #source} unrolls them. */
  public String asWritten() {
    return Written.readable(rule);
  }

  /** Its name, or else its expression; for a built-in rule, its sentence. */
  public String title() {
    return Written.nameOf(rule);
  }

  /** In the model's own words, without a full stop. That of a written rule starts with its name. */
  public String sentence() {
    return rule.sentence();
  }

  public boolean isWorded() {
    return !(rule.statistic() instanceof Written);
  }

  public Member member() {
    return new Member.Chosen(constraint, name, standing);
  }
}
