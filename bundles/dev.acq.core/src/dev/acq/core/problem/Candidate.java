package dev.acq.core.problem;

import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that may belong to the network.
 *
 * @param id its position in {@link Problem#candidates}, and its bit in every set of candidates
 * @param name what its caption or pattern calls it: {@code gap[cut,weld,2]}
 * @param family of the first entry that makes it
 * @param binding a constant or a variable for each of the family's parameters
 */
public record Candidate(
    int id, Constraint constraint, @Nullable String name, Family family, List<Term> binding) {
  /** A candidate of no family. */
  public Candidate(int id, Constraint constraint, @Nullable String name) {
    this(id, constraint, name, Family.NONE, List.of());
  }

  /** Its name, or else its expression. */
  public String title(Vocabulary vocabulary) {
    return name == null ? constraint.source(vocabulary) : name;
  }

  /** With the quantifiers that its entry has, which its constraint has lost; if it has an entry. */
  public Optional<String> asWritten(Vocabulary vocabulary) {
    return family.body().source(binding, vocabulary);
  }

  public Candidate named(String other) {
    return new Candidate(id, constraint, other, family, binding);
  }

  /** Present if its family has an ordered parameter, and that is bound to a number. */
  public Optional<Rung> rung() {
    Family.Ordered ordered = family.ordered();
    if (ordered == null
        || !(binding.get(ordered.parameter()) instanceof Term.Constant bound)
        || bound.sort() != Sort.INTEGER) {
      return Optional.empty();
    }
    List<Term> others = new ArrayList<>(binding);
    others.remove(ordered.parameter());
    return Optional.of(new Rung(new Rung.Ladder(family, ordered.side(), others), bound.value()));
  }
}
