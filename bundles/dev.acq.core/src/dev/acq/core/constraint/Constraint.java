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
public final class Constraint {
  private final List<Part> parts;
  // Null where the only part is the whole of it, which spares a large library a tree per candidate.
  private final @Nullable Term written;

  Constraint(List<Part> parts, @Nullable Term written) {
    this.parts = List.copyOf(parts);
    this.written = written;
  }

  /** One part as a constraint of its own. */
  public static Constraint of(Part part) {
    return new Constraint(List.of(part), null);
  }

  /** Its conjuncts as written, each once. */
  public List<Part> parts() {
    return parts;
  }

  public Term term() {
    return written == null ? parts.get(0).term() : written;
  }

  /** Its variables, ascending. The array may be shared and must not be changed. */
  public int[] scope() {
    return written == null ? parts.get(0).scope() : Terms.scope(written);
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
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).isViolatedBy(values)) {
        return true;
      }
    }
    return false;
  }

  public boolean isAlwaysTrue() {
    for (Part part : parts) {
      if (!part.relation().isAlwaysTrue()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constraint that
        && parts.size() == that.parts.size()
        && (parts.equals(that.parts)
            || (parts.size() > 1 && Set.copyOf(parts).containsAll(that.parts)));
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int i = 0; i < parts.size(); i++) {
      hash += parts.get(i).hashCode();
    }
    return hash;
  }

  @Override
  public String toString() {
    return parts.toString();
  }
}
