package dev.acq.grounder.expression;

import dev.acq.core.Sort;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Operator;
import dev.acq.language.acq.And;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Implication;
import dev.acq.language.acq.IntegerLiteral;
import dev.acq.language.acq.Minus;
import dev.acq.language.acq.Not;
import dev.acq.language.acq.Or;
import java.util.ArrayList;
import java.util.List;

/** Evaluates numbers, arithmetic and logic. */
final class Operators {
  private final Interpreter interpreter;

  Operators(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  Scalar operation(Expression node, Bindings bindings) {
    if (node instanceof And and) {
      return apply(Operator.AND, node, and.getOperands(), bindings);
    } else if (node instanceof Or or) {
      return apply(Operator.OR, node, or.getOperands(), bindings);
    } else if (node instanceof Not not) {
      return apply(Operator.NOT, node, List.of(not.getOperand()), bindings);
    } else if (node instanceof Implication implication) {
      return apply(
          Operator.IMPLIES,
          node,
          List.of(implication.getPremise(), implication.getConclusion()),
          bindings);
    } else if (node instanceof Minus minus) {
      return Quantities.apply(
          Operator.NEGATE, List.of(quantity(minus.getOperand(), bindings)), node);
    }
    throw Interpreter.setAsValue(node);
  }

  private Scalar apply(
      Operator operator, Expression node, List<Expression> operands, Bindings bindings) {
    List<Scalar> values = new ArrayList<>(operands.size());
    long size = 0;
    for (Expression operand : operands) {
      Scalar value = Types.require(operator.sort(), interpreter.value(operand, bindings), operand);
      size += value.size();
      Work.checkSize(size, node);
      values.add(value);
    }
    return Operations.apply(operator, values, node);
  }

  Scalar arithmetic(Arithmetic node, Bindings bindings) {
    List<Expression> operands = node.getOperands();
    Scalar result = quantity(operands.get(0), bindings);
    for (int i = 1; i < operands.size(); i++) {
      Operator operator =
          switch (node.getOperators().get(i - 1)) {
            case "+" -> Operator.ADD;
            case "-" -> Operator.SUBTRACT;
            case "*" -> Operator.MULTIPLY;
            case "div" -> Operator.DIV;
            default -> Operator.MOD;
          };
      result =
          Quantities.apply(operator, List.of(result, quantity(operands.get(i), bindings)), node);
    }
    return result;
  }

  private Scalar quantity(Expression node, Bindings bindings) {
    return Types.quantity(interpreter.scalar(node, bindings), interpreter.environment(), node);
  }

  static Scalar integer(IntegerLiteral literal) {
    String digits = literal.getDigits();
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      value = value * 10 + digits.charAt(i) - '0';
      if (value > Bounds.LIMIT) {
        throw Operations.overflow(literal, "is too large");
      }
    }
    return Scalar.constant(Sort.INTEGER, (int) value);
  }
}
