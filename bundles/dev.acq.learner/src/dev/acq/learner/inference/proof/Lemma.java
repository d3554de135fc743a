package dev.acq.learner.inference.proof;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A claim about a few variables, which are numbered from 0. The same lemma recurs all over a
 * regular model, and is decided once.
 */
record Lemma(List<Domain> domains, List<Premise> premises, Atom conclusion) {
  /** All atoms of at least one alternative hold. */
  record Premise(List<List<Atom>> alternatives) {}

  /** A relation on some of the lemma's variables. */
  static final class Atom {
    private final Relation relation;
    private final int[] scope;

    /** For a part within these ascending variables. */
    Atom(Part part, int[] variables) {
      relation = part.relation();
      scope = new int[part.scope().length];
      Arrays.setAll(scope, slot -> Arrays.binarySearch(variables, part.scope()[slot]));
    }

    int[] scope() {
      return scope;
    }

    boolean holds(int[] values) {
      return relation.holds(values, scope);
    }

    Term term() {
      return Terms.rename(relation.term(), scope);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Atom that
          && relation.equals(that.relation)
          && Arrays.equals(scope, that.scope);
    }

    @Override
    public int hashCode() {
      return 31 * relation.hashCode() + Arrays.hashCode(scope);
    }
  }
}
