package dev.acq.predictor;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * A given or a fixed candidate, which no prediction breaks.
 *
 * @param name its caption, if it has one
 */
public record HardConstraint(Constraint constraint, @Nullable String name) {
  /** Its name, or else its expression. */
  public String title(Vocabulary vocabulary) {
    return name == null ? constraint.source(vocabulary) : name;
  }
}
