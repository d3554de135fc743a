package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One conjunct of a constraint: a relation on variables. Parts are equal if they mean the same on
 * the same scope.
 */
public final class Part {
  private final Relation relation;
  private final int[] scope;

  Part(Relation relation, int[] scope) {
    this.relation = relation;
    this.scope = scope;
  }

  public Relation relation() {
    return relation;
  }

  /** The variable in each slot, ascending. The array is shared and must not be changed. */
  public int[] scope() {
    return scope;
  }

  public Term term() {
    return Terms.rename(relation.term(), scope);
  }

  public boolean isAssigned(int[] values) {
    for (int variable : scope) {
      if (values[variable] == Assignment.MISSING) {
        return false;
      }
    }
    return true;
  }

  /** For values that assign the whole scope. */
  public boolean holds(int[] values) {
    return relation.holds(values, scope);
  }

  /** Whether it is assigned and false, or compares a count or sum that can no longer come right. */
  public boolean isViolatedBy(int[] values) {
    return relation.isViolated(values, scope);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Part that
        && Arrays.equals(scope, that.scope)
        && relation.meansTheSameAs(that.relation);
  }

  @Override
  public int hashCode() {
    int hash = relation.meaningHash();
    for (int variable : scope) {
      // A large multiplier, since with 31 the pairs of a few hundred variables collide all the
      // time.
      hash = (hash + variable) * 0x9E3779B1;
    }
    return hash ^ (hash >>> 15);
  }

  @Override
  public String toString() {
    return NormalForm.of(term());
  }
}
