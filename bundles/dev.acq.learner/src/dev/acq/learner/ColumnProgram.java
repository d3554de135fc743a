package dev.acq.learner;

import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Evaluates a term on a block of examples with one tight loop per operator. For one thread. */
final class ColumnProgram {
  private static final int SIZE = ExampleBlock.SIZE;
  private static final Set<Operator> UNSUPPORTED =
      EnumSet.of(Operator.DIV, Operator.MOD, Operator.IMPLIES, Operator.ALL_DIFFERENT);

  private final Term term;
  private final ColumnProgram[] operands;
  private final int[] result;

  private ColumnProgram(Term term) {
    this.term = term;
    this.operands = term.operands().stream().map(ColumnProgram::new).toArray(ColumnProgram[]::new);
    this.result = new int[term instanceof Term.Var ? 0 : SIZE];
    if (term instanceof Term.Constant constant) {
      Arrays.fill(result, constant.value());
    }
  }

  /** Empty for the rarer terms, which the plain evaluator takes. */
  static Optional<ColumnProgram> of(Term condition) {
    return isSupported(condition) ? Optional.of(new ColumnProgram(condition)) : Optional.empty();
  }

  private static boolean isSupported(Term term) {
    boolean known =
        term instanceof Term.Apply apply
            ? !UNSUPPORTED.contains(apply.operator()) && !apply.operands().isEmpty()
            : term instanceof Term.Var
                || term instanceof Term.Constant
                || term instanceof Term.Compare;
    return known && term.operands().stream().allMatch(ColumnProgram::isSupported);
  }

  /** A bit for each row in which the condition holds; arbitrary where a value is missing. */
  long holding(int[][] columns, int[] scope) {
    if (term instanceof Term.Compare compare) {
      return compare(
          operands[0].run(columns, scope), compare.comparison(), operands[1].run(columns, scope));
    }
    int[] truths = run(columns, scope);
    long bits = 0;
    for (int row = 0; row < SIZE; row++) {
      bits |= (truths[row] & 1L) << row;
    }
    return bits;
  }

  private static long compare(int[] left, Comparison comparison, int[] right) {
    return switch (comparison) {
      case LESS -> less(left, right);
      case GREATER -> less(right, left);
      case UNEQUAL -> unequal(left, right);
      case EQUAL, AT_LEAST, AT_MOST -> ~compare(left, comparison.negated(), right);
    };
  }

  private static long less(int[] left, int[] right) {
    long bits = 0;
    for (int row = 0; row < SIZE; row++) {
      bits |= ((long) left[row] - right[row]) >>> 63 << row;
    }
    return bits;
  }

  private static long unequal(int[] left, int[] right) {
    long bits = 0;
    for (int row = 0; row < SIZE; row++) {
      long difference = left[row] ^ right[row];
      bits |= (difference | -difference) >>> 63 << row;
    }
    return bits;
  }

  private int[] run(int[][] columns, int[] scope) {
    if (term instanceof Term.Var variable) {
      return columns[scope[variable.index()]];
    } else if (term instanceof Term.Compare) {
      long bits = holding(columns, scope);
      for (int row = 0; row < SIZE; row++) {
        result[row] = (int) (bits >>> row) & 1;
      }
    } else if (term instanceof Term.Apply apply) {
      System.arraycopy(operands[0].run(columns, scope), 0, result, 0, SIZE);
      for (int i = 1; i < operands.length; i++) {
        combine(apply.operator(), operands[i].run(columns, scope));
      }
      finish(apply.operator());
    }
    return result;
  }

  private void combine(Operator operator, int[] next) {
    switch (operator) {
      case SUBTRACT -> {
        for (int row = 0; row < SIZE; row++) {
          result[row] -= next[row];
        }
      }
      case MULTIPLY, AND -> {
        for (int row = 0; row < SIZE; row++) {
          result[row] *= next[row];
        }
      }
      case MIN -> Arrays.setAll(result, row -> Math.min(result[row], next[row]));
      case MAX, OR -> Arrays.setAll(result, row -> Math.max(result[row], next[row]));
      default -> {
        for (int row = 0; row < SIZE; row++) {
          result[row] += next[row];
        }
      }
    }
  }

  private void finish(Operator operator) {
    if (operator == Operator.ABS) {
      for (int row = 0; row < SIZE; row++) {
        result[row] = Math.abs(result[row]);
      }
    } else if (operator == Operator.NEGATE || operator == Operator.NOT) {
      int origin = operator == Operator.NOT ? 1 : 0;
      for (int row = 0; row < SIZE; row++) {
        result[row] = origin - result[row];
      }
    }
  }
}
