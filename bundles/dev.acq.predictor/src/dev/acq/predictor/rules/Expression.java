package dev.acq.predictor.rules;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Arithmetic on some numbers of a row, in one of the shapes that spreadsheets commonly have. */
public final class Expression {
  /** How the operands, each multiplied by its weight, are combined. */
  public enum Shape {
    /** {@code a + b + ... + constant}. */
    SUM,
    /** {@code constant * a * b * ...}. */
    PRODUCT,
    /** {@code constant * a / b}. */
    QUOTIENT,
    /** {@code a * ... * (1 + z)}. */
    MARKUP,
    /** {@code a * b + c}. */
    PRODUCT_PLUS,
    /** {@code constant * (a + b) * ...}. */
    SUM_TIMES
  }

  private final Shape shape;
  private final List<NumericVariable> operands;
  private final double[] weights;
  private final double constant;

  /** A weight is 1, -1, or a hundredth of either for a percentage without its sign. */
  public Expression(Shape shape, List<NumericVariable> operands, double... weights) {
    this(shape, operands, weights, shape == Shape.SUM ? 0 : 1);
  }

  private Expression(
      Shape shape, List<NumericVariable> operands, double[] weights, double constant) {
    this.shape = shape;
    this.operands = operands;
    this.weights = weights;
    this.constant = constant;
  }

  public Expression withConstant(double other) {
    return new Expression(shape, operands, weights, other);
  }

  public Shape shape() {
    return shape;
  }

  public List<NumericVariable> operands() {
    return operands;
  }

  public double weight(int operand) {
    return weights[operand];
  }

  public double constant() {
    return constant;
  }

  /** Not finite where it divides by zero. */
  public double value(int[] row) {
    int last = weights.length - 1;
    return switch (shape) {
      case SUM -> sum(row) + constant;
      case PRODUCT -> constant * product(row, 0, last);
      case QUOTIENT -> constant * operand(row, 0) / operand(row, 1);
      case MARKUP -> product(row, 0, last - 1) * (1 + operand(row, last));
      case PRODUCT_PLUS -> product(row, 0, 1) + operand(row, 2);
      case SUM_TIMES -> constant * (operand(row, 0) + operand(row, 1)) * product(row, 2, last);
    };
  }

  private double operand(int[] row, int at) {
    return weights[at] * operands.get(at).in(row);
  }

  private double sum(int[] row) {
    double sum = 0;
    for (int at = 0; at < weights.length; at++) {
      sum += operand(row, at);
    }
    return sum;
  }

  private double product(int[] row, int first, int last) {
    double product = 1;
    for (int at = first; at <= last; at++) {
      product *= operand(row, at);
    }
    return product;
  }

  /** With each variable under the name that the function gives it. */
  String text(IntFunction<String> names) {
    List<String> plain = operands.stream().map(each -> names.apply(each.variable())).toList();
    int last = plain.size() - 1;
    return switch (shape) {
      case SUM ->
          sumText(plain, last) + (constant == 0 ? "" : sign(constant) + number(Math.abs(constant)));
      case PRODUCT -> String.join(" * ", plain) + factorText();
      case QUOTIENT -> String.join(" / ", plain) + factorText();
      case MARKUP ->
          String.join(" * ", plain.subList(0, last))
              + " * (1"
              + sign(weights[last])
              + plain.get(last)
              + (Math.abs(weights[last]) < 1 ? " / 100)" : ")");
      case PRODUCT_PLUS -> plain.get(0) + " * " + plain.get(1) + sign(weights[2]) + plain.get(2);
      case SUM_TIMES ->
          "(" + sumText(plain, 1) + ")" + (last == 2 ? " * " + plain.get(2) : "") + factorText();
    };
  }

  /** What is added comes before what is subtracted. */
  private String sumText(List<String> names, int last) {
    List<String> added = new ArrayList<>();
    StringBuilder subtracted = new StringBuilder();
    for (int at = 0; at <= last; at++) {
      if (weights[at] > 0) {
        added.add(names.get(at));
      } else {
        subtracted.append(" - ").append(names.get(at));
      }
    }
    return (String.join(" + ", added) + subtracted).strip();
  }

  private String factorText() {
    if (constant == 1) {
      return "";
    }
    String inverse = number(1 / constant);
    return inverse.length() < number(constant).length()
        ? " / " + inverse
        : " * " + number(constant);
  }

  private static String sign(double number) {
    return number < 0 ? " - " : " + ";
  }

  private static String number(double number) {
    return new BigDecimal(number, new MathContext(12)).stripTrailingZeros().toPlainString();
  }
}
