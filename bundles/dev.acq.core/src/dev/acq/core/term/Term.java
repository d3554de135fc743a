package dev.acq.core.term;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import java.util.List;

/** A well-typed ground expression: no names, lists or generators are left in it. */
public sealed interface Term {
  Sort sort();

  /** The terms directly inside this one. */
  List<Term> operands();

  /** A value. */
  record Constant(Sort sort, int value, Unit unit) implements Term {
    public Constant(Sort sort, int value) {
      this(sort, value, Unit.INTEGER);
    }

    @Override
    public List<Term> operands() {
      return List.of();
    }
  }

  /** A variable by its index; inside a relation, a slot of the scope. */
  record Var(Sort sort, int index) implements Term {
    @Override
    public List<Term> operands() {
      return List.of();
    }
  }

  /** An operator on its operands. */
  record Apply(Operator operator, List<Term> operands) implements Term {
    public Apply {
      operands = List.copyOf(operands);
    }

    @Override
    public Sort sort() {
      return operator.sort();
    }
  }

  /** Compares two ints. Symbols are ordered by wrapping both sides in {@link Rank}. */
  record Compare(Comparison comparison, Term left, Term right) implements Term {
    @Override
    public Sort sort() {
      return Sort.TRUTH;
    }

    @Override
    public List<Term> operands() {
      return List.of(left, right);
    }
  }

  /**
   * {@code in} or {@code not in}. Both are comparisons, and so false where the subject divides by
   * zero.
   */
  record In(Term subject, Domain set, boolean negated) implements Term {
    @Override
    public Sort sort() {
      return Sort.TRUTH;
    }

    @Override
    public List<Term> operands() {
      return List.of(subject);
    }
  }

  /** A cell of a constant array, with one operand per axis that always lies within that axis. */
  record Lookup(ConstantArray array, List<Term> operands) implements Term {
    public Lookup {
      operands = List.copyOf(operands);
    }

    @Override
    public Sort sort() {
      return array.sort();
    }
  }

  /**
   * The position from 0 of a symbol in an order that has all its values. It is printed as the
   * symbol alone.
   */
  record Rank(Term symbol, Domain order) implements Term {
    @Override
    public Sort sort() {
      return Sort.INTEGER;
    }

    @Override
    public List<Term> operands() {
      return List.of(symbol);
    }
  }
}
