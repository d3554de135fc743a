package dev.acq.core.problem;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that is known to hold.
 *
 * @param id its position in {@link Problem#givens}
 */
public record Given(int id, Constraint constraint, @Nullable String name) {
  /** Its name, or else its expression. */
  public String title(Vocabulary vocabulary) {
    return name == null ? constraint.source(vocabulary) : name;
  }
}
