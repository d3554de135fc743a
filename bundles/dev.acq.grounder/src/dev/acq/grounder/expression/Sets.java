package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.language.Codes;
import dev.acq.language.acq.AllVariables;
import dev.acq.language.acq.BoolSet;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Name;
import dev.acq.language.acq.Range;
import dev.acq.language.acq.SetLiteral;
import dev.acq.language.names.Definition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates what stands where a set may: a set proper, or a list. */
public final class Sets {
  private final Interpreter interpreter;

  Sets(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /**
   * The set that a range, braces, {@code bool} or a domain's name stands for; null for any other
   * expression.
   */
  @Nullable Domain proper(Expression node, Bindings bindings) {
    if (node instanceof Range range) {
      return range(range, bindings);
    } else if (node instanceof SetLiteral literal) {
      List<Scalar> items = new ArrayList<>();
      for (Expression item : literal.getItems()) {
        Scalar value = interpreter.scalar(item, bindings);
        if (!value.isConstant()) {
          throw Fault.at(
              item,
              Codes.NOT_CONSTANT,
              "a set holds constants, and "
                  + Fault.quote(item)
                  + " is none; list variables in square brackets");
        }
        items.add(value);
      }
      return of(items, node);
    } else if (node instanceof Name name && bindings.find(name.getText()) == null) {
      return interpreter.environment().domain(name.getText());
    }
    return node instanceof BoolSet ? Domain.TRUTH : null;
  }

  /** A set, or the values of a constant list. */
  public Domain constant(Expression node, Bindings bindings) {
    Domain set = proper(node, bindings);
    if (set != null) {
      return set;
    }
    Value value = list(node, bindings);
    if (!(value instanceof Items)) {
      throw Fault.at(
          node,
          Codes.SHAPE,
          Fault.quote(node)
              + " is a single value, but a set is needed here, such as `1..9` or `{a, b}`");
    }
    return of(interpreter.flatten(value, node), node);
  }

  static Domain of(List<Scalar> items, Expression node) {
    Sort sort = items.isEmpty() ? Sort.INTEGER : Types.common(items, node);
    List<Scalar> aligned = Quantities.comparable(items, node);
    int[] values = new int[items.size()];
    Arrays.setAll(values, i -> Interpreter.constant(aligned.get(i), node));
    return Domain.of(sort, values).in(Quantities.common(aligned));
  }

  /** A set of texts such as {@code "09:30"} as what they spell; any other set as it is. */
  Domain spelled(Domain set, Expression node) {
    if (set.sort() != Sort.SYMBOL) {
      return set;
    }
    List<Scalar> items =
        set.values().mapToObj(each -> spelled(Scalar.constant(set, each), node)).toList();
    return items.stream().allMatch(each -> each.sort() == Sort.INTEGER) ? of(items, node) : set;
  }

  private Scalar spelled(Scalar value, Expression node) {
    return Quantities.spelled(value, interpreter.environment(), node);
  }

  /** Whether a set is written as a range, and so holds the decimals between its members too. */
  boolean isRange(Expression set) {
    return set instanceof Range
        || (set instanceof Name name
            && interpreter
                .environment()
                .resolver()
                .resolve(name)
                .filter(
                    found ->
                        found.statement() instanceof DomainStatement domain
                            && domain.getValues() instanceof Range
                            && found.kind() == Definition.Kind.DOMAIN)
                .isPresent());
  }

  private Domain range(Range range, Bindings bindings) {
    Scalar low = interpreter.scalar(range.getLow(), bindings);
    Scalar high = interpreter.scalar(range.getHigh(), bindings);
    if (!interpreter.environment().orders().has(low)
        || !interpreter.environment().orders().has(high)) {
      List<Scalar> ends = List.of(spelled(low, range), spelled(high, range));
      if (ends.stream().allMatch(each -> each.sort() == Sort.INTEGER)) {
        ends = Quantities.comparable(ends, range);
        return Domain.range(
                Interpreter.constant(ends.get(0), range.getLow()),
                Interpreter.constant(ends.get(1), range.getHigh()))
            .in(Quantities.common(ends));
      }
    }
    int from = Interpreter.constant(low, range.getLow());
    int to = Interpreter.constant(high, range.getHigh());
    if (Types.common(List.of(low, high), range) == Sort.TRUTH) {
      throw Fault.at(range, Codes.TYPE, "truth values have no order; write `bool`");
    }
    return interpreter.environment().orders().between(from, to, range);
  }

  /** An expression's value, where a set counts as the list of its members. */
  public Value valueOrMembers(Expression node, Bindings bindings) {
    Domain set = proper(node, bindings);
    return set == null ? list(node, bindings) : members(set, node);
  }

  private Value list(Expression node, Bindings bindings) {
    return node instanceof AllVariables
        ? Items.of(List.copyOf(interpreter.environment().variables(node)))
        : interpreter.value(node, bindings);
  }

  Items members(Domain set, Expression node) {
    Work.checkSize(set.size(), node);
    interpreter.work().spend(set.size(), node);
    List<Value> members = new ArrayList<>(set.size());
    for (int position = 0; position < set.size(); position++) {
      members.add(Scalar.constant(set, set.value(position)));
    }
    return Items.of(members);
  }
}
