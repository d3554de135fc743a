package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;

/** A rule, and the row as it stood when the rule gave it a value or found it wrong. */
public record RuleUse(TableRule rule, Assignment row) {
  /** What the rule says of the row, with the evidence for that. */
  public String reason(Vocabulary vocabulary) {
    return rule.claim().instance(row.view(), vocabulary).orElseGet(() -> rule.sentence(vocabulary));
  }
}
