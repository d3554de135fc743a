package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.core.term.Units;
import dev.acq.language.Codes;
import dev.acq.language.acq.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds terms from well-typed operands. It folds constants, and refuses what could overflow. */
final class Operations {
  private static final Bounds TRUTH = new Bounds(0, 1);

  /**
   * An empty conjunction, as the last inner family of {@code all(all(...) for ...)} often is. It
   * adds no part to a conjunction around it, and its depth tells it from a written {@code true}.
   */
  private static final Scalar NO_PARTS =
      new Scalar(Terms.truth(true), Bounds.exactly(1), null, true, 1, 0, Unit.INTEGER);

  private Operations() {}

  static Scalar apply(Operator operator, List<Scalar> operands, Expression node) {
    // Generators over all pairs make `x != a or x != a`, which is to be read as `x != a`.
    if (operator == Operator.OR
        && operands.size() == 2
        && isPlainComparison(operands.get(0))
        && operands.get(0).equals(operands.get(1))) {
      return operands.get(0);
    } else if (operator == Operator.ALL_DIFFERENT && operands.isEmpty()) {
      return NO_PARTS;
    } else if (operator == Operator.AND) {
      return conjunction(operands.stream().filter(each -> !each.equals(NO_PARTS)).toList(), node);
    }
    return build(new Term.Apply(operator, terms(operands)), operands, null, node);
  }

  private static Scalar conjunction(List<Scalar> operands, Expression node) {
    return operands.isEmpty()
        ? NO_PARTS
        : build(new Term.Apply(Operator.AND, terms(operands)), operands, null, node);
  }

  private static boolean isPlainComparison(Scalar value) {
    return value.term() instanceof Term.Compare && value.depth() == 2;
  }

  static List<Term> terms(List<Scalar> values) {
    Term[] terms = new Term[values.size()];
    for (int i = 0; i < terms.length; i++) {
      terms[i] = values.get(i).term();
    }
    return List.of(terms);
  }

  /** For a term whose operands are those given. */
  static Scalar build(Term term, List<Scalar> operands, @Nullable Domain domain, Expression node) {
    long size =
        1
            + (Terms.is(term, Operator.ALL_DIFFERENT)
                ? (long) operands.size() * (operands.size() - 1) / 2
                : 0);
    int depth = 0;
    boolean isConstant = true;
    for (Scalar operand : operands) {
      size += operand.size();
      depth = Math.max(depth, operand.depth());
      isConstant &= operand.isConstant();
    }
    Work.checkSize(size, node);
    long value = isConstant ? Evaluator.constant(term) : Evaluator.UNDEFINED;
    Bounds bounds =
        value != Evaluator.UNDEFINED ? Bounds.exactly(value) : bounds(term, operands, domain);
    Unit unit =
        term.sort() == Sort.INTEGER
            ? Units.combine(term, operands.stream().map(Scalar::unit).toList())
            : Unit.INTEGER;
    if (!bounds.fits() && !unit.isPlain()) {
      throw Quantities.tooManyDigits(node);
    } else if (!bounds.fits()) {
      long extreme = bounds.max() > Bounds.LIMIT ? bounds.max() : bounds.min();
      throw overflow(
          node, String.format(Locale.ROOT, "%s %,d", isConstant ? "is" : "can reach", extreme));
    }
    if (value != Evaluator.UNDEFINED) {
      return unit.isPlain()
          ? Scalar.constant(term.sort(), (int) value)
          : Scalar.constant(unit, (int) value);
    }
    return Work.checked(new Scalar(term, bounds, domain, isConstant, size, depth + 1, unit), node);
  }

  private static Bounds bounds(Term term, List<Scalar> operands, @Nullable Domain domain) {
    if (domain != null) {
      return Bounds.of(domain);
    } else if (term.sort() == Sort.TRUTH) {
      return TRUTH;
    }
    List<Bounds> inner = new ArrayList<>(operands.size());
    operands.forEach(operand -> inner.add(operand.bounds()));
    return Bounds.combine(term, inner);
  }

  static Fault overflow(Expression node, String finding) {
    String range =
        String.format(
            Locale.ROOT, "; the solver holds integers only up to %,d either way", Bounds.LIMIT);
    return Fault.at(node, Codes.OVERFLOW, Fault.quote(node) + " " + finding + range);
  }
}
