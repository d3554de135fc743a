package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Term;
import dev.acq.language.Codes;
import dev.acq.language.acq.Compared;
import dev.acq.language.acq.Expression;
import dev.acq.language.acq.Membership;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Evaluates comparisons and {@code in}. A list on one side gives a list of conditions. */
final class Comparisons {
  private static final Map<String, Comparison> BY_SIGN = new HashMap<>();

  static {
    for (Comparison comparison : Comparison.values()) {
      BY_SIGN.put(comparison.sign(), comparison);
    }
  }

  private final Interpreter interpreter;
  private final boolean choosy;

  Comparisons(Interpreter interpreter, boolean choosy) {
    this.interpreter = interpreter;
    this.choosy = choosy;
  }

  Value compare(Compared node, Bindings bindings) {
    Value left = interpreter.value(node.getLeft(), bindings);
    Value right = interpreter.value(node.getRight(), bindings);
    if (bindings.find(Bindings.HOLE) != null) {
      left = hole(left, right, node);
      right = hole(right, left, node);
    }
    return compare(node, left, right, bindings);
  }

  /** For {@code _}, a placeholder just beyond the vocabulary that fits the other side. */
  private Value hole(Value side, Value other, Compared node) {
    if (!(side instanceof Value.Missing)) {
      return side;
    }
    Scalar measure =
        interpreter.flatten(other, node).stream()
            .findFirst()
            .orElse(Scalar.constant(Sort.INTEGER, 0));
    if (measure.sort() != Sort.INTEGER) {
      throw Fault.at(
          node,
          Codes.TYPE,
          "`_` stands for a number, but "
              + Fault.quote(node)
              + " compares it with "
              + Types.one(measure));
    }
    Term placeholder = new Term.Var(Sort.INTEGER, interpreter.environment().vocabulary().size());
    return new Scalar(placeholder, measure.bounds(), null, false, 1, 1, measure.unit());
  }

  private Value compare(Compared node, Value left, Value right, Bindings bindings) {
    if (left instanceof Items && right instanceof Items) {
      throw Fault.at(
          node,
          Codes.SHAPE,
          "two lists cannot be compared; compare their cells, as in `all(a[i] == b[i] for i in"
              + " 1..n)`");
    } else if (left instanceof Items list) {
      Scalar other = Types.scalar(right, node.getRight());
      return each(list, node, item -> compare(node.getOperator(), item, other, node));
    } else if (right instanceof Items list) {
      Scalar other = Types.scalar(left, node.getLeft());
      return each(list, node, item -> compare(node.getOperator(), other, item, node));
    }
    Scalar a = Types.scalar(left, node.getLeft());
    Scalar b = Types.scalar(right, node.getRight());
    Scalar result = compare(node.getOperator(), a, b, node);
    if (bindings.isEmpty()
        && a.sort() == Sort.SYMBOL
        && b.sort() == Sort.SYMBOL
        && a.isConstant() != b.isConstant()
        && !node.getOperator().matches("[<>]=?")
        && !overlap(a, b)) {
      interpreter.report().warning(node, Codes.NO_EFFECT, neverEqual(node));
    }
    return result;
  }

  private Items each(Items list, Expression node, Function<Scalar, Scalar> test) {
    Work.checkSize(2 * list.size(), node);
    List<Value> conditions = new ArrayList<>();
    interpreter.flatten(list, node).forEach(item -> conditions.add(test.apply(item)));
    return Work.checked(Items.of(conditions), node);
  }

  Scalar compare(String sign, Scalar left, Scalar right, Expression node) {
    Comparison comparison = Objects.requireNonNull(BY_SIGN.get(sign));
    Environment environment = interpreter.environment();
    if (left.sort() == Sort.SYMBOL || right.sort() == Sort.SYMBOL) {
      LargeNumbers large = environment.largeNumbers();
      Optional<LargeNumbers.Bound> bound =
          large
              .bound(left, comparison, right)
              .or(() -> large.bound(right, comparison.mirrored(), left));
      if (bound.isPresent()) {
        return compare(
            bound.get().comparison(), large.has(left) ? left : right, bound.get().limit(), node);
      } else if (left.sort() == Sort.INTEGER || right.sort() == Sort.INTEGER) {
        return compare(
            comparison,
            Quantities.spelled(left, environment, node),
            Quantities.spelled(right, environment, node),
            node);
      }
    }
    return compare(comparison, left, right, node);
  }

  private Scalar compare(Comparison comparison, Scalar left, Scalar right, Expression node) {
    if (left.sort() != right.sort()) {
      throw Fault.at(
          node,
          Codes.TYPE,
          Fault.quote(node)
              + " compares "
              + Types.one(left)
              + " with "
              + Types.one(right)
              + hint(left, right));
    } else if (left.sort() == Sort.TRUTH && comparison.needsOrder()) {
      throw Fault.at(
          node,
          Codes.TYPE,
          Fault.quote(node) + " orders truth values, which have no order; use `->` or `==`");
    }
    if (!left.unit().isPlain() || !right.unit().isPlain()) {
      List<Scalar> sides = sides(left, right, node);
      return Operations.build(
          new Term.Compare(comparison, sides.get(0).term(), sides.get(1).term()),
          sides,
          null,
          node);
    }
    Term a = left.term();
    Term b = right.term();
    LargeNumbers large = interpreter.environment().largeNumbers();
    if (large.has(left) && (large.has(right) || (right.isConstant() && overlap(left, right)))) {
      if (comparison.needsOrder()) {
        Domain order =
            right.isConstant() ? left.symbols() : large.order(left.symbols(), right.symbols());
        a = new Term.Rank(a, order);
        b = new Term.Rank(b, order);
      }
    } else if (left.sort() == Sort.SYMBOL) {
      if (choosy && !overlap(left, right) && !(left.isConstant() && right.isConstant())) {
        throw Fault.at(node, Codes.TYPE, neverEqual(node));
      }
      if (comparison.needsOrder()) {
        if (choosy
            && !left.isConstant()
            && !right.isConstant()
            && !sameValues(left.symbols(), right.symbols())) {
          throw Fault.at(
              node, Codes.TYPE, Fault.quote(node) + " orders variables of different domains");
        }
        Domain order =
            interpreter.environment().orders().covering(left.symbols(), right.symbols(), node);
        a = new Term.Rank(a, order);
        b = new Term.Rank(b, order);
      }
    }
    return Operations.build(new Term.Compare(comparison, a, b), List.of(left, right), null, node);
  }

  private List<Scalar> sides(Scalar left, Scalar right, Expression node) {
    try {
      return Quantities.sides(left, right, node);
    } catch (Fault fault) {
      // Seconds and far dates have no common step; other pairs of variables may well have one.
      throw choosy ? Fault.of(fault.diagnostic().orElseThrow().withCode(Codes.TYPE)) : fault;
    }
  }

  private String hint(Scalar left, Scalar right) {
    LargeNumbers large = interpreter.environment().largeNumbers();
    if (large.has(left) || large.has(right)) {
      return "; numbers of more than nine digits compare only with constants and with their like";
    }
    boolean truthAndNumber = left.sort() != Sort.SYMBOL && right.sort() != Sort.SYMBOL;
    return truthAndNumber ? "; conditions are not numbers, but `count(...)` makes one of them" : "";
  }

  private static String neverEqual(Expression node) {
    return "the two sides of " + Fault.quote(node) + " have no value in common";
  }

  private static boolean overlap(Scalar a, Scalar b) {
    if (a.domain() == null || b.domain() == null) {
      return a.domain() == null
          ? b.symbols().contains((int) a.bounds().min())
          : a.symbols().contains((int) b.bounds().min());
    }
    return a.symbols().values().anyMatch(b.symbols()::contains);
  }

  private static boolean sameValues(Domain a, Domain b) {
    return a.size() == b.size() && a.values().allMatch(b::contains);
  }

  Value contain(Membership node, Bindings bindings) {
    Value element = interpreter.value(node.getElement(), bindings);
    Domain set = interpreter.sets().constant(node.getSet(), bindings);
    return element instanceof Items list
        ? each(list, node, item -> contain(item, set, node))
        : contain(Types.scalar(element, node.getElement()), set, node);
  }

  private Scalar contain(Scalar element, Domain set, Membership node) {
    if (element.sort() == Sort.INTEGER
        && set.size() > 0
        && (set.sort() == Sort.SYMBOL || !set.unit().equals(element.unit()))) {
      Domain numbers = interpreter.sets().spelled(set, node);
      if (numbers.sort() == Sort.INTEGER) {
        return Quantities.contain(
            element, numbers, interpreter.sets().isRange(node.getSet()), node);
      }
    }
    if (set.size() > 0 && set.sort() != element.sort()) {
      throw Fault.at(
          node,
          Codes.TYPE,
          Fault.quote(node)
              + " looks for "
              + Types.one(element)
              + " among "
              + Types.many(set.sort()));
    }
    Domain typed = set.size() > 0 ? set : Domain.of(element.sort());
    return Operations.build(
        new Term.In(element.term(), typed, node.isNegated()), List.of(element), null, node);
  }
}
