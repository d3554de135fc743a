package dev.acq.core.term;

import dev.acq.core.Domain;
import java.util.List;

/**
 * A term prepared for repeated evaluation. One class with switches, not one class per operator, so
 * that its calls stay monomorphic.
 */
public final class Evaluator {
  /** The value of a number that divides by zero. */
  public static final long UNDEFINED = Long.MIN_VALUE;

  private final Term term;
  private final Evaluator[] operands;
  private final int slot;

  private Evaluator(Term term) {
    this.term = term;
    this.slot = term instanceof Term.Var variable ? variable.index() : -1;
    List<Term> inner = term.operands();
    this.operands = new Evaluator[inner.size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = new Evaluator(inner.get(i));
    }
  }

  public static Evaluator of(Term term) {
    return new Evaluator(term);
  }

  /** The value of a term with no variables, or {@link #UNDEFINED}. */
  public static long constant(Term term) {
    return of(term).evaluate(new int[0], new int[0]);
  }

  /**
   * The value, or {@link #UNDEFINED}, where the term's variable {@code i} is {@code
   * values[scope[i]]}.
   */
  public long evaluate(int[] values, int[] scope) {
    return slot >= 0 ? values[scope[slot]] : compound(values, scope);
  }

  private long compound(int[] values, int[] scope) {
    if (term instanceof Term.Compare compare) {
      long left = operands[0].evaluate(values, scope);
      long right = operands[1].evaluate(values, scope);
      return truth(
          left != UNDEFINED && right != UNDEFINED && compare.comparison().test(left, right));
    } else if (term instanceof Term.Apply apply) {
      return apply(apply.operator(), values, scope);
    } else if (term instanceof Term.Constant constant) {
      return constant.value();
    } else if (term instanceof Term.In in) {
      long subject = operands[0].evaluate(values, scope);
      return truth(subject != UNDEFINED && in.set().contains((int) subject) != in.negated());
    } else if (term instanceof Term.Rank rank) {
      long symbol = operands[0].evaluate(values, scope);
      return symbol == UNDEFINED ? UNDEFINED : rank.order().indexOf((int) symbol);
    }
    return lookUp(((Term.Lookup) term).array(), values, scope);
  }

  private long apply(Operator operator, int[] values, int[] scope) {
    return switch (operator) {
      case NOT -> truth(!operands[0].holds(values, scope));
      case AND -> truth(!any(false, values, scope));
      case OR -> truth(any(true, values, scope));
      case IMPLIES -> truth(!operands[0].holds(values, scope) || operands[1].holds(values, scope));
      case ALL_DIFFERENT -> truth(allDifferent(values, scope));
      // Both map UNDEFINED to itself.
      case NEGATE -> -operands[0].evaluate(values, scope);
      case ABS -> {
        long value = operands[0].evaluate(values, scope);
        yield value < 0 ? -value : value;
      }
      default -> fold(operator, values, scope);
    };
  }

  private long fold(Operator operator, int[] values, int[] scope) {
    long result = operands.length == 0 ? 0 : operands[0].evaluate(values, scope);
    for (int i = 1; i < operands.length && result != UNDEFINED; i++) {
      long next = operands[i].evaluate(values, scope);
      if (next == UNDEFINED) {
        return UNDEFINED;
      }
      result =
          switch (operator) {
            case SUBTRACT -> result - next;
            case MULTIPLY -> result * next;
            case DIV -> next == 0 ? UNDEFINED : result / next;
            case MOD -> next == 0 ? UNDEFINED : result % next;
            case MIN -> Math.min(result, next);
            case MAX -> Math.max(result, next);
            default -> result + next;
          };
    }
    return result;
  }

  /** Whether a condition is true; see {@link #evaluate}. */
  public boolean holds(int[] values, int[] scope) {
    return evaluate(values, scope) == 1;
  }

  private boolean any(boolean truth, int[] values, int[] scope) {
    for (Evaluator operand : operands) {
      if (operand.holds(values, scope) == truth) {
        return true;
      }
    }
    return false;
  }

  private boolean allDifferent(int[] values, int[] scope) {
    long[] seen = new long[operands.length];
    for (int i = 0; i < seen.length; i++) {
      seen[i] = operands[i].evaluate(values, scope);
      for (int j = 0; j < i; j++) {
        if (seen[i] == seen[j] || seen[i] == UNDEFINED || seen[j] == UNDEFINED) {
          return false;
        }
      }
    }
    return true;
  }

  private long lookUp(ConstantArray array, int[] values, int[] scope) {
    int offset = 0;
    for (int i = 0; i < operands.length; i++) {
      long index = operands[i].evaluate(values, scope);
      if (index == UNDEFINED) {
        return UNDEFINED;
      }
      Domain axis = array.axes().get(i);
      offset = offset * axis.size() + axis.indexOf((int) index);
    }
    return array.cells().get(offset);
  }

  private static long truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
