package dev.acq.export.minizinc.general;

import dev.acq.core.Sort;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Units;
import dev.acq.export.minizinc.general.Typed.Level;
import dev.acq.export.minizinc.general.Typed.ValueType;
import dev.acq.export.minizinc.general.Typed.Values;
import dev.acq.language.acq.And;
import dev.acq.language.acq.Arithmetic;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Implication;
import dev.acq.language.acq.Membership;
import dev.acq.language.acq.Minus;
import dev.acq.language.acq.Not;
import dev.acq.language.acq.Or;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Translates logic, comparisons and arithmetic. */
final class Operators {
  private final Context context;
  private final Translator translator;

  Operators(Context context, Translator translator) {
    this.context = context;
    this.translator = translator;
  }

  Typed logic(Expression node, Map<String, Typed> scope) {
    if (node instanceof And and) {
      return chain(and.getOperands(), " /\\ ", Level.AND, Level.AND, scope);
    } else if (node instanceof Or or) {
      return chain(or.getOperands(), " \\/ ", Level.OR, Level.COMPARISON, scope);
    } else if (node instanceof Implication rule) {
      return chain(
          List.of(rule.getPremise(), rule.getConclusion()),
          " -> ",
          Level.IMPLICATION,
          Level.OR,
          scope);
    } else if (node instanceof Not not) {
      Typed operand = translator.of(not.getOperand(), scope);
      return Typed.scalar(
          "not " + operand.within(Level.ATOM),
          Level.COMPARISON,
          ValueType.TRUTH,
          operand.isVariable());
    }
    Typed operand = translator.of(((Minus) node).getOperand(), scope).asNumber();
    return Typed.scalar(
        "-" + operand.within(Level.ATOM), Level.SIGNED, operand.type(), operand.isVariable());
  }

  private Typed chain(
      List<Expression> nodes,
      String sign,
      Level level,
      Level ofOperands,
      Map<String, Typed> scope) {
    List<Typed> operands = nodes.stream().map(each -> translator.of(each, scope)).toList();
    return Typed.scalar(
        operands.stream().map(each -> each.within(ofOperands)).collect(Collectors.joining(sign)),
        level,
        ValueType.TRUTH,
        anyVariable(operands));
  }

  static boolean anyVariable(List<Typed> values) {
    return values.stream().anyMatch(Typed::isVariable);
  }

  Typed compared(Compared node, Map<String, Typed> scope) {
    List<Typed> sides =
        Typed.aligned(
            List.of(translator.of(node.getLeft(), scope), translator.of(node.getRight(), scope)));
    String sign = node.getOperator().replace("==", "=");
    if (translator.common(sides).sort() == Sort.SYMBOL && sign.matches("[<>]=?")) {
      context.needSymbolOrder(false);
    }
    return sides
        .get(sides.get(0).isList() ? 0 : 1)
        .with(
            sides.get(0).within(Level.SUM) + " " + sign + " " + sides.get(1).within(Level.SUM),
            Level.COMPARISON,
            ValueType.TRUTH,
            anyVariable(sides));
  }

  Typed member(Membership node, Map<String, Typed> scope) {
    Typed element = translator.of(node.getElement(), scope);
    Values set = translator.set(node.getSet(), element.type().sort() == Sort.INTEGER, scope);
    String text = set.text();
    if (element.type().sort() == Sort.TRUTH) {
      text = translator.members(set).asSet().replaceFirst("\\w+", "bool2int($0)");
      element =
          element.with(
              "bool2int(" + element.text() + ")",
              Level.ATOM,
              ValueType.INTEGER,
              element.isVariable());
    } else if (!set.type().equals(element.type())) {
      List<Typed> finer = Typed.aligned(List.of(element, translator.members(set)));
      translator.common(finer);
      element = finer.get(0);
      text =
          set.isRange()
              ? finer.get(1).call("min") + ".." + finer.get(1).call("max")
              : finer.get(1).asSet();
    }
    String test = element.within(Level.SUM) + " in " + text;
    return element.with(
        node.isNegated() ? "not (" + test + ")" : test,
        Level.COMPARISON,
        ValueType.TRUTH,
        element.isVariable());
  }

  Typed arithmetic(Arithmetic node, Map<String, Typed> scope) {
    Typed result = translator.of(node.getOperands().get(0), scope).asNumber();
    for (int at = 1; at < node.getOperands().size(); at++) {
      String sign = node.getOperators().get(at - 1);
      Operator operator =
          switch (sign) {
            case "+" -> Operator.ADD;
            case "-" -> Operator.SUBTRACT;
            case "*" -> Operator.MULTIPLY;
            case "div" -> Operator.DIV;
            default -> Operator.MOD;
          };
      List<Typed> sides =
          List.of(result, translator.of(node.getOperands().get(at), scope).asNumber());
      sides = operator == Operator.MULTIPLY ? sides : Typed.aligned(sides);
      boolean isSum = operator == Operator.ADD || operator == Operator.SUBTRACT;
      Level level = isSum ? Level.SUM : Level.PRODUCT;
      result =
          Typed.scalar(
              sides.get(0).within(level)
                  + " "
                  + sign
                  + " "
                  + sides.get(1).within(isSum ? Level.PRODUCT : Level.ATOM),
              level,
              new ValueType(
                  Sort.INTEGER,
                  Units.result(operator, sides.get(0).type().unit(), sides.get(1).type().unit())),
              anyVariable(sides));
    }
    return result;
  }
}
