package dev.acq.core.problem;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that may belong to the network.
 *
 * @param id its position in {@link Problem#candidates}, and its bit in every set of candidates
 * @param name what its caption or pattern calls it: {@code gap[cut,weld,2]}
 */
public record Candidate(int id, Constraint constraint, @Nullable String name) {
  /** Its name, or else its expression. */
  public String title(Vocabulary vocabulary) {
    return name == null ? constraint.source(vocabulary) : name;
  }
}
