package dev.acq.core.constraint;

import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint that can be shown and tested as it is, and is ground only when its parts or its term
 * are first asked for. It equals only itself. Thread-safe.
 */
public abstract non-sealed class Deferred extends Constraint {
  private static final Part NOTHING =
      new Constraints(new Vocabulary.Builder(new Symbols()).build()).of(Terms.truth(true)).part(0);

  private volatile @Nullable Constraint ground;

  protected Deferred() {
    super(NOTHING.relation(), NOTHING.scope());
  }

  protected abstract Constraint unfold();

  /** With its quantifiers. */
  @Override
  public abstract String source(Vocabulary vocabulary);

  /** All variables that it may mention. */
  @Override
  public abstract int[] scope();

  @Override
  public abstract boolean isViolatedBy(int[] values);

  public final Constraint ground() {
    Constraint known = ground;
    if (known == null) {
      known = unfold();
      ground = known;
    }
    return known;
  }

  @Override
  public final List<Part> parts() {
    return ground().parts();
  }

  @Override
  public final int partCount() {
    return ground().partCount();
  }

  @Override
  public final Part part(int index) {
    return ground().part(index);
  }

  @Override
  public final Term term() {
    return ground().term();
  }

  /** That is not known without grounding it. */
  @Override
  public final boolean isAlwaysTrue() {
    return false;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return System.identityHashCode(this);
  }
}
