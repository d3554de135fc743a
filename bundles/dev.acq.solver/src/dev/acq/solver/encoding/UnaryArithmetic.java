package dev.acq.solver.encoding;

import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Arithmetic and comparisons on unary integers, value by value. */
final class UnaryArithmetic {
  private final Gates gates;

  UnaryArithmetic(Gates gates) {
    this.gates = gates;
  }

  Unary map(Unary operand, LongUnaryOperator function) {
    long[] images = new long[operand.size()];
    Arrays.setAll(images, i -> function.applyAsLong(operand.value(i)));
    long[] values = sortedSet(images);
    if (Arrays.equals(images, values)) {
      return operand.renumbered(values);
    }
    Unary result = Unary.over(gates, values);
    List<List<Integer>> supports = new ArrayList<>();
    for (long value : values) {
      supports.add(new ArrayList<>(List.of(-result.is(value))));
    }
    for (int i = 0; i < images.length; i++) {
      gates.clause(-operand.isAt(i), result.is(images[i]));
      supports.get(Arrays.binarySearch(values, images[i])).add(operand.isAt(i));
    }
    supports.forEach(
        support -> gates.clause(support.stream().mapToInt(literal -> literal).toArray()));
    return result;
  }

  /** Division by zero gives zero. */
  Unary apply(Operator operator, Unary left, Unary right) {
    LongBinaryOperator function = functionOf(operator);
    if (right.size() == 1) {
      return map(left, value -> function.applyAsLong(value, right.value(0)));
    } else if (left.size() == 1) {
      return map(right, value -> function.applyAsLong(left.value(0), value));
    } else if (operator == Operator.SUBTRACT) {
      return apply(Operator.ADD, left, right.negated());
    }
    boolean monotone =
        operator == Operator.ADD || operator == Operator.MIN || operator == Operator.MAX;
    return tabulate(left, right, function, monotone);
  }

  /**
   * In one table and not as a difference, whose bounds say little about a distance and cost much to
   * keep.
   */
  Unary distance(Unary left, Unary right) {
    return tabulate(left, right, (a, b) -> Math.abs(a - b), false);
  }

  /** A monotone function is stated on bounds, any other on values. */
  private Unary tabulate(Unary left, Unary right, LongBinaryOperator function, boolean monotone) {
    long[] images = new long[left.size() * right.size()];
    Arrays.setAll(
        images,
        i -> function.applyAsLong(left.value(i / right.size()), right.value(i % right.size())));
    Unary result = Unary.over(gates, sortedSet(images));
    for (int i = 0; i < left.size(); i++) {
      for (int j = 0; j < right.size(); j++) {
        long image = images[i * right.size() + j];
        if (monotone) {
          long a = left.value(i);
          long b = right.value(j);
          gates.clause(-left.isAtLeast(a), -right.isAtLeast(b), result.isAtLeast(image));
          gates.clause(left.isAtLeast(a + 1), right.isAtLeast(b + 1), -result.isAtLeast(image + 1));
        } else {
          gates.clause(-left.isAt(i), -right.isAt(j), result.is(image));
        }
      }
    }
    return result;
  }

  private static LongBinaryOperator functionOf(Operator operator) {
    return switch (operator) {
      case ADD -> Long::sum;
      case SUBTRACT -> (a, b) -> a - b;
      case MULTIPLY -> (a, b) -> a * b;
      case DIV -> (a, b) -> b == 0 ? 0 : a / b;
      case MOD -> (a, b) -> b == 0 ? 0 : a % b;
      case MIN -> Math::min;
      case MAX -> Math::max;
      default -> throw new IllegalArgumentException(operator + " is not binary arithmetic");
    };
  }

  int compare(Unary left, Comparison comparison, Unary right) {
    if (right.size() == 1) {
      long value = right.value(0);
      return switch (comparison) {
        case EQUAL -> left.is(value);
        case AT_LEAST -> left.isAtLeast(value);
        case GREATER -> left.isAtLeast(value + 1);
        case UNEQUAL, LESS, AT_MOST -> -compare(left, comparison.negated(), right);
      };
    } else if (left.size() == 1) {
      return compare(right, comparison.mirrored(), left);
    }
    int holds = gates.fresh();
    enforce(holds, left, comparison, right);
    enforce(-holds, left, comparison.negated(), right);
    return holds;
  }

  /** Makes the guard imply the comparison. */
  void enforce(int guard, Unary left, Comparison comparison, Unary right) {
    if (comparison == Comparison.GREATER || comparison == Comparison.AT_LEAST) {
      enforce(guard, right, comparison.mirrored(), left);
      return;
    }
    for (int i = 0; i < left.size(); i++) {
      long value = left.value(i);
      if (comparison.needsOrder()) {
        gates.clause(
            -guard,
            -left.isAtLeast(value),
            right.isAtLeast(comparison == Comparison.LESS ? value + 1 : value));
      } else {
        gates.clause(
            -guard,
            -left.isAt(i),
            comparison == Comparison.EQUAL ? right.is(value) : -right.is(value));
      }
    }
    if (comparison == Comparison.EQUAL) {
      IntStream.range(0, right.size())
          .forEach(j -> gates.clause(-guard, -right.isAt(j), left.is(right.value(j))));
    }
  }

  static long[] sortedSet(long[] values) {
    return LongStream.of(values).sorted().distinct().toArray();
  }
}
