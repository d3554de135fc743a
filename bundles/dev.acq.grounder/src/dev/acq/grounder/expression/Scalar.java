package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * A term with what the checks need to know of it.
 *
 * @param domain its possible values, if it is a variable whose domain is known or a cell that
 *     variables choose
 * @param isConstant whether it is free of variables. It is then a plain value, unless it divides by
 *     zero
 */
public record Scalar(
    Term term,
    Bounds bounds,
    @Nullable Domain domain,
    boolean isConstant,
    long size,
    int depth,
    Unit unit)
    implements Value {
  public static Scalar constant(Sort sort, int value) {
    return new Scalar(
        new Term.Constant(sort, value), Bounds.exactly(value), null, true, 1, 1, Unit.INTEGER);
  }

  public static Scalar constant(Unit unit, int value) {
    return new Scalar(Terms.value(unit, value), Bounds.exactly(value), null, true, 1, 1, unit);
  }

  /** A value of a domain's sort and unit. */
  public static Scalar constant(Domain domain, int value) {
    return domain.unit().isPlain()
        ? constant(domain.sort(), value)
        : constant(domain.unit(), value);
  }

  /**
   * A variable. An index beyond the vocabulary makes a placeholder for any variable of that domain.
   */
  public static Scalar variable(int index, Domain domain) {
    return new Scalar(
        new Term.Var(domain.sort(), index), Bounds.of(domain), domain, false, 1, 1, domain.unit());
  }

  /**
   * A placeholder for any integer variable within these bounds. What depends on its exact domain is
   * a fault.
   */
  public static Scalar anyInteger(int index, Bounds bounds) {
    return new Scalar(new Term.Var(Sort.INTEGER, index), bounds, null, false, 1, 1, Unit.INTEGER);
  }

  public Sort sort() {
    return term.sort();
  }

  /** The values that a symbol may take. */
  Domain symbols() {
    return domain != null ? domain : Domain.of(Sort.SYMBOL, (int) bounds.min());
  }
}
