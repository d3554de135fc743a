package dev.acq.core.problem;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How hard the learner tries to fix a candidate. Each level includes those before it. */
public enum Inference {
  CLAUSES,
  RULES,
  BACKBONE,
  ENTAILMENT;

  public static final Inference DEFAULT = ENTAILMENT;

  public static Optional<Inference> named(String word) {
    return Arrays.stream(values()).filter(level -> level.word().equals(word)).findFirst();
  }

  /** As a model and the command line spell it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean includes(Inference other) {
    return compareTo(other) >= 0;
  }
}
