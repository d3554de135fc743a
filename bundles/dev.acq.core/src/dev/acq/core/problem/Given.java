package dev.acq.core.problem;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that is known to hold.
 *
 * @param id its position in {@link Problem#givens}
 * @param family shared by the givens of one statement
 * @param binding a value for each parameter of that statement
 */
public record Given(
    int id, Constraint constraint, @Nullable String name, Family family, List<Term> binding) {
  /** A given of no family. */
  public Given(int id, Constraint constraint, @Nullable String name) {
    this(id, constraint, name, Family.NONE, List.of());
  }

  /** Its name, or else its expression. */
  public String title(Vocabulary vocabulary) {
    return name == null ? constraint.source(vocabulary) : name;
  }
}
