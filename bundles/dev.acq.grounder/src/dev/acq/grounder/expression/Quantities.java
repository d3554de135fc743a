package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Units;
import dev.acq.language.Codes;
import dev.acq.language.acq.DecimalLiteral;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Membership;
import dev.acq.tables.text.Amount;
import dev.acq.tables.text.Figure;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Calculates exactly with decimals, dates and times, by bringing them to common steps. */
final class Quantities {
  private Quantities() {}

  static Scalar decimal(DecimalLiteral literal) {
    return constant(new Amount(Unit.Kind.NUMBER, new BigDecimal(literal.getDigits())), literal);
  }

  /** A constant symbol such as {@code "09:30"} as what it spells; any other value as it is. */
  static Scalar spelled(Scalar value, Environment environment, Expression node) {
    if (value.sort() != Sort.SYMBOL || !(value.term() instanceof Term.Constant symbol)) {
      return value;
    }
    String text = environment.vocabulary().symbols().name(symbol.value());
    Optional<Amount> amount = Amount.written(text);
    if (amount.isEmpty()) {
      return value;
    }
    // Zeros and seconds that are written count, since they give a range its step.
    Amount exact = amount.get();
    if (exact.kind().isNumber()) {
      int decimals = Figure.of(text).orElseThrow().decimals('.') + (text.contains("%") ? 2 : 0);
      return constant(
          new Amount(
              exact.kind(), exact.value().setScale(Math.max(decimals, exact.value().scale()))),
          node);
    }
    Scalar moment = constant(exact, node);
    return text.indexOf(':') == text.lastIndexOf(':')
        ? moment
        : scaled(moment, Unit.SECONDS_A_MINUTE, false, node);
  }

  private static Scalar constant(Amount amount, Expression node) {
    Unit unit =
        Unit.holding(amount.kind(), List.of(amount.value()))
            .or(() -> Unit.holding(amount.kind(), List.of(amount.value().stripTrailingZeros())))
            .orElseThrow(() -> tooManyDigits(node));
    return Scalar.constant(unit, unit.value(amount.value()).orElseThrow());
  }

  /** Arithmetic on operands of the sort of integers. */
  static Scalar apply(Operator operator, List<Scalar> operands, Expression node) {
    if (arePlain(operands)) {
      return Operations.apply(operator, operands, node);
    }
    Unit.Kind kind = operands.get(0).unit().kind();
    if ((operator == Operator.NEGATE || operator == Operator.ABS) && kind.hasDate()) {
      throw Fault.at(node, Codes.TYPE, Fault.quote(node) + " needs a number, but is given a date");
    }
    checkKinds(operator, operands, node);
    if (operator != Operator.MULTIPLY) {
      return Operations.apply(operator, aligned(operands, node), node);
    } else if ((long) operands.get(0).unit().steps() * operands.get(1).unit().steps()
        > Bounds.LIMIT) {
      throw tooManyDigits(node);
    }
    return Operations.apply(operator, operands, node);
  }

  /** Values that are to be compared with one another, in one step. */
  static List<Scalar> comparable(List<Scalar> values, Expression node) {
    if (arePlain(values)) {
      return values;
    }
    checkKinds(Operator.MIN, values, node);
    return aligned(values, node);
  }

  /** The two sides of a comparison, in one step. Millions compare with millionths too. */
  static List<Scalar> sides(Scalar left, Scalar right, Expression node) {
    return comparable(List.of(capped(left, right, node), capped(right, left, node)), node);
  }

  /**
   * Where the finer steps of the other side would overflow, a number is cut off just beyond that
   * side's bounds, which changes no comparison with it.
   */
  private static Scalar capped(Scalar value, Scalar other, Expression node) {
    long factor = other.unit().steps() / value.unit().steps();
    if (factor <= 1
        || other.isConstant()
        || !value.unit().kind().isNumber()
        || !other.unit().kind().isNumber()) {
      return value;
    }
    Scalar capped = value;
    if (value.bounds().max() * factor > Bounds.LIMIT) {
      int above = (int) Math.floorDiv(other.bounds().max(), factor) + 1;
      capped = apply(Operator.MIN, List.of(capped, Scalar.constant(value.unit(), above)), node);
    }
    if (value.bounds().min() * factor < -Bounds.LIMIT) {
      int below = (int) Math.floorDiv(other.bounds().min() - 1, factor);
      capped = apply(Operator.MAX, List.of(capped, Scalar.constant(value.unit(), below)), node);
    }
    return capped;
  }

  /** {@code in}, for a set in another unit. A range also holds what lies between its steps. */
  static Scalar contain(Scalar element, Domain set, boolean isRange, Membership node) {
    IntStream members = isRange ? IntStream.of(set.min(), set.max()) : set.values();
    List<Scalar> all = new ArrayList<>(List.of(element));
    members.forEach(each -> all.add(Scalar.constant(set, each)));
    List<Scalar> aligned = comparable(all, node);
    int[] values =
        aligned.stream().skip(1).mapToInt(each -> Interpreter.constant(each, node)).toArray();
    Domain finer = isRange ? Domain.range(values[0], values[1]) : Domain.of(Sort.INTEGER, values);
    Term test = new Term.In(aligned.get(0).term(), finer.in(common(aligned)), node.isNegated());
    return Operations.build(test, aligned.subList(0, 1), null, node);
  }

  /** The unit of {@link #comparable} values. */
  static Unit common(List<Scalar> values) {
    return values.stream()
        .map(Scalar::unit)
        .reduce((a, b) -> Units.result(Operator.MIN, a, b))
        .orElse(Unit.INTEGER);
  }

  private static boolean arePlain(List<Scalar> values) {
    for (Scalar value : values) {
      if (!value.unit().isPlain()) {
        return false;
      }
    }
    return true;
  }

  private static void checkKinds(Operator operator, List<Scalar> operands, Expression node) {
    Unit.Kind kind = operands.get(0).unit().kind();
    for (Scalar operand : operands.subList(1, operands.size())) {
      Unit.Kind next = operand.unit().kind();
      Optional<Unit.Kind> both = Units.kind(operator, kind, next);
      if (both.isEmpty()) {
        String hint =
            operator != Operator.MIN
                    || operands.stream()
                        .noneMatch(each -> each.isConstant() && each.unit().kind().isNumber())
                ? ""
                : "; a date or a time stands in double quotes, as \"2024-03-01\" or \"09:30\"";
        throw Fault.at(
            node,
            Codes.TYPE,
            Fault.quote(node)
                + " has no meaning for "
                + kind.noun()
                + " and "
                + next.noun()
                + hint);
      }
      kind = both.get();
    }
  }

  private static List<Scalar> aligned(List<Scalar> values, Expression node) {
    boolean clock = values.stream().anyMatch(each -> each.unit().kind().hasClock());
    BigInteger steps = BigInteger.ONE;
    for (Scalar value : values) {
      BigInteger own = BigInteger.valueOf(value.unit().steps());
      steps = steps.multiply(own).divide(steps.gcd(own));
    }
    if (steps.compareTo(BigInteger.valueOf(Bounds.LIMIT)) > 0) {
      throw tooManyDigits(node);
    }
    List<Scalar> aligned = new ArrayList<>(values.size());
    for (Scalar value : values) {
      boolean date = value.unit().kind() == Unit.Kind.DATE;
      if (date && !clock && steps.intValue() > 1) {
        throw Fault.at(node, Codes.TYPE, Fault.quote(node) + " moves a date by a part of a day");
      }
      aligned.add(scaled(value, steps.intValue(), date && clock, node));
    }
    return aligned;
  }

  /** The same amount in so many steps to the number 1 or the minute. */
  private static Scalar scaled(Scalar value, int steps, boolean daysToMinutes, Expression node) {
    long factor = (long) steps / value.unit().steps() * (daysToMinutes ? Units.MINUTES_A_DAY : 1);
    if (factor == 1) {
      return value;
    }
    Bounds bounds = value.bounds();
    if (factor > Bounds.LIMIT || !new Bounds(bounds.min() * factor, bounds.max() * factor).fits()) {
      throw tooManyDigits(node);
    }
    Term.Constant scale = Units.scale((int) factor);
    return Operations.apply(
        Operator.MULTIPLY, List.of(value, Scalar.constant(scale.unit(), scale.value())), node);
  }

  static Fault tooManyDigits(Expression node) {
    return Fault.at(
        node,
        Codes.OVERFLOW,
        Fault.quote(node)
            + " needs more than nine digits, decimals included, to be exact; the solver holds no"
            + " more");
  }
}
