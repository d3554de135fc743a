package dev.acq.grounder.expression;

import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.language.Codes;
import dev.acq.language.acq.Expression;
import java.util.List;

/** Checks that values are of the kind that their place needs. */
public final class Types {
  private Types() {}

  static Scalar scalar(Value value, Expression node) {
    if (value instanceof Scalar scalar) {
      return scalar;
    } else if (value instanceof Items list) {
      boolean conditions =
          list.leaves().stream()
              .findFirst()
              .filter(first -> first instanceof Scalar item && item.sort() == Sort.TRUTH)
              .isPresent();
      String hint =
          conditions
              ? " of conditions; put it into `all(...)`, `any(...)` or `count(...)`"
              : ", but a single value is needed here";
      throw Fault.at(node, Codes.SHAPE, Fault.quote(node) + " is a list" + hint);
    }
    throw Fault.at(node, Codes.SHAPE, "`_` stands only for a missing value in an example");
  }

  public static Scalar require(Sort sort, Value value, Expression node) {
    Scalar scalar = scalar(value, node);
    if (scalar.sort() != sort || !scalar.unit().isPlain()) {
      String hint =
          sort == Sort.INTEGER && scalar.sort() == Sort.TRUTH
              ? "; `count(...)` turns conditions into a number"
              : "";
      throw Fault.at(
          node,
          Codes.TYPE,
          Fault.quote(node)
              + " is "
              + one(scalar)
              + ", but "
              + one(sort)
              + " is needed here"
              + hint);
    }
    return scalar;
  }

  /** A number, a date or a time. */
  static Scalar quantity(Scalar value, Environment environment, Expression node) {
    if (environment.largeNumbers().has(value)) {
      throw Fault.at(
          node,
          Codes.TYPE,
          Fault.quote(node)
              + " has numbers of more than nine digits, which can be compared but not calculated"
              + " with");
    }
    Scalar spelled = Quantities.spelled(value, environment, node);
    return spelled.sort() == Sort.INTEGER ? spelled : require(Sort.INTEGER, value, node);
  }

  /** The sort of all these values, of which there is at least one. */
  static Sort common(List<Scalar> values, Expression node) {
    Sort sort = values.get(0).sort();
    for (Scalar value : values) {
      if (value.sort() != sort) {
        throw Fault.at(
            node,
            Codes.TYPE,
            Fault.quote(node) + " mixes " + many(sort) + " and " + many(value.sort()));
      }
    }
    return sort;
  }

  static String one(Scalar value) {
    Unit unit = value.unit();
    return unit.isPlain()
        ? one(value.sort())
        : unit.kind() == Unit.Kind.NUMBER ? "a decimal" : unit.kind().noun();
  }

  static String one(Sort sort) {
    return switch (sort) {
      case INTEGER -> "an integer";
      case TRUTH -> "a condition";
      case SYMBOL -> "a symbol";
    };
  }

  static String many(Sort sort) {
    return switch (sort) {
      case INTEGER -> "integers";
      case TRUTH -> "truth values";
      case SYMBOL -> "symbols";
    };
  }
}
