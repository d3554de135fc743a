package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import dev.acq.core.term.TermPrinter;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A ground condition, split into parts. Constraints are equal if their parts are, which is when
 * candidates merge. Made by {@link Constraints}; immutable.
 */
public sealed class Constraint permits Deferred {
  /** A conjunction as written, and its parts. */
  private record Conjunction(Term written, List<Part> parts) {}

  // Its first part. Mostly that is the whole of it, and a large library is spared three objects per
  // candidate.
  private final Relation relation;
  private final int[] scope;
  private final @Nullable Conjunction conjunction;

  Constraint(Relation relation, int[] scope) {
    this.relation = relation;
    this.scope = scope;
    this.conjunction = null;
  }

  Constraint(List<Part> parts, Term written) {
    this.relation = parts.get(0).relation();
    this.scope = parts.get(0).scope();
    this.conjunction = new Conjunction(written, List.copyOf(parts));
  }

  /** One part as a constraint of its own. */
  public static Constraint of(Part part) {
    return new Constraint(part.relation(), part.scope());
  }

  /** Its conjuncts as written, each once; at least one. */
  public List<Part> parts() {
    return conjunction == null ? List.of(new Part(relation, scope)) : conjunction.parts();
  }

  /** The size of {@link #parts}. This and {@link #part} spare hot loops a list. */
  public int partCount() {
    return conjunction == null ? 1 : conjunction.parts().size();
  }

  public Part part(int index) {
    // One new object on all paths, so that the compiler can do without it.
    Part listed = conjunction == null ? null : conjunction.parts().get(index);
    return new Part(
        listed == null ? relation : listed.relation(), listed == null ? scope : listed.scope());
  }

  public Term term() {
    return conjunction == null ? Terms.rename(relation.term(), scope) : conjunction.written();
  }

  /** Its variables, ascending. The array may be shared and must not be changed. */
  public int[] scope() {
    return conjunction == null ? scope : Terms.scope(conjunction.written());
  }

  /** Its variables that bear on an example: with a copy of it for each instance, those of one. */
  public int[] scopeIn(int[] values) {
    return scope();
  }

  /** As a .acq expression that means this constraint in its model. */
  public String source(Vocabulary vocabulary) {
    return TermPrinter.print(term(), vocabulary);
  }

  public boolean isViolatedBy(Assignment example) {
    return isViolatedBy(example.view());
  }

  /** Whether some part is violated. Values may be {@link Assignment#MISSING}. */
  public boolean isViolatedBy(int[] values) {
    if (conjunction == null) {
      return relation.isViolated(values, scope);
    }
    List<Part> parts = conjunction.parts();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).isViolatedBy(values)) {
        return true;
      }
    }
    return false;
  }

  public boolean isAlwaysTrue() {
    for (int i = 0; i < partCount(); i++) {
      if (!part(i).relation().isAlwaysTrue()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constraint that
        && !(that instanceof Deferred)
        && partCount() == that.partCount()
        && (partCount() == 1
            ? part(0).equals(that.part(0))
            : parts().equals(that.parts()) || Set.copyOf(parts()).containsAll(that.parts()));
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int i = 0; i < partCount(); i++) {
      hash += part(i).hashCode();
    }
    return hash;
  }

  @Override
  public String toString() {
    return parts().toString();
  }
}
