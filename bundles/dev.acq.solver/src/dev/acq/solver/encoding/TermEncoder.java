package dev.acq.solver.encoding;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Gives each condition an equivalent literal and each number a quantity; equal terms share theirs.
 */
final class TermEncoder {
  /** Unary arithmetic needs clauses for every pair of values. */
  private static final int UNARY_PAIRS = 5000;

  private final Gates gates;
  private final IntFunction<Quantity> variables;
  private final UnaryArithmetic unary;
  private final BinaryArithmetic binary;
  private final Map<Term, Integer> conditions = new HashMap<>();
  private final Map<Term, Quantity> quantities = new HashMap<>();

  TermEncoder(Gates gates, IntFunction<Quantity> variables) {
    this.gates = gates;
    this.variables = variables;
    this.unary = new UnaryArithmetic(gates);
    this.binary = new BinaryArithmetic(gates);
  }

  int condition(Term term) {
    Integer literal = conditions.get(term);
    if (literal == null) {
      literal = newCondition(term);
      conditions.put(term, literal);
    }
    return literal;
  }

  private int newCondition(Term term) {
    if (term instanceof Term.Compare compare) {
      int holds =
          compare(quantity(compare.left()), compare.comparison(), quantity(compare.right()));
      return gates.and(holds, operandsAreDefined(term));
    } else if (term instanceof Term.In in) {
      int member = isIn(quantity(in.subject()), in.set());
      return gates.and(in.negated() ? -member : member, operandsAreDefined(term));
    } else if (term instanceof Term.Apply apply) {
      List<Term> operands = apply.operands();
      return switch (apply.operator()) {
        case NOT -> -condition(operands.get(0));
        case AND -> gates.and(conditions(operands));
        case OR -> gates.or(conditions(operands));
        case IMPLIES -> gates.or(-condition(operands.get(0)), condition(operands.get(1)));
        case ALL_DIFFERENT -> gates.and(conditions(Terms.pairwiseUnequal(operands)));
        default -> throw new IllegalArgumentException(apply.operator() + " is no condition");
      };
    }
    return gates.and(quantity(term).is(1), operandsAreDefined(term));
  }

  private int[] conditions(List<Term> terms) {
    return terms.stream().mapToInt(this::condition).toArray();
  }

  /** That no divisor is zero, down to the conditions inside, which answer for their own. */
  private int operandsAreDefined(Term term) {
    return gates.and(term.operands().stream().mapToInt(this::isDefined).toArray());
  }

  private int isDefined(Term term) {
    if (term.operands().isEmpty() || isLogical(term)) {
      return Gates.TRUE;
    }
    boolean divides = Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD);
    return gates.and(
        operandsAreDefined(term), divides ? -quantity(term.operands().get(1)).is(0) : Gates.TRUE);
  }

  private static boolean isLogical(Term term) {
    return term instanceof Term.Compare
        || term instanceof Term.In
        || (term instanceof Term.Apply && term.sort() == Sort.TRUTH);
  }

  private int compare(Quantity left, Comparison comparison, Quantity right) {
    if (left instanceof Unary a && right instanceof Unary b) {
      return unary.compare(a, comparison, b);
    }
    return switch (comparison) {
      case EQUAL -> left.inBinary().isEqualTo(right.inBinary());
      case LESS -> left.inBinary().isLessThan(right.inBinary());
      case GREATER -> right.inBinary().isLessThan(left.inBinary());
      case UNEQUAL, AT_LEAST, AT_MOST -> -compare(left, comparison.negated(), right);
    };
  }

  private int isIn(Quantity subject, Domain set) {
    if (set.size() > 1 && set.isInterval()) {
      return gates.and(
          compare(subject, Comparison.AT_LEAST, Unary.over(gates, set.min())),
          compare(subject, Comparison.AT_MOST, Unary.over(gates, set.max())));
    }
    return gates.or(set.values().map(subject::is).toArray());
  }

  /** Its value is arbitrary where the term divides by zero. */
  private Quantity quantity(Term term) {
    if (term instanceof Term.Var variable) {
      return variables.apply(variable.index());
    }
    Quantity quantity = quantities.get(term);
    if (quantity == null) {
      quantity = newQuantity(term);
      quantities.put(term, quantity);
    }
    return quantity;
  }

  private Quantity newQuantity(Term term) {
    if (term instanceof Term.Constant constant) {
      return Unary.over(gates, constant.value());
    } else if (isLogical(term)) {
      return Unary.indicator(gates, condition(term));
    } else if (term instanceof Term.Rank rank) {
      return unary.map(
          (Unary) quantity(rank.symbol()), symbol -> rank.order().indexOf((int) symbol));
    } else if (term instanceof Term.Lookup lookup) {
      return lookUp(lookup.array(), lookup.operands().stream().map(this::quantity).toList());
    }
    Operator operator = ((Term.Apply) term).operator();
    return switch (operator) {
      case NEGATE -> signed(operator, term.operands().get(0));
      case ABS -> absolute(term.operands().get(0));
      case SUM, COUNT -> fold(Operator.ADD, term.operands());
      default -> fold(operator, term.operands());
    };
  }

  private Quantity absolute(Term operand) {
    if (Terms.is(operand, Operator.SUBTRACT)
        && operand.operands().get(0) instanceof Term.Var left
        && operand.operands().get(1) instanceof Term.Var right) {
      if (left.index() > right.index()) {
        // Both spellings of a distance share one quantity.
        return quantity(Terms.apply(Operator.ABS, Terms.apply(Operator.SUBTRACT, right, left)));
      } else if (quantity(left) instanceof Unary a
          && quantity(right) instanceof Unary b
          && a.size() * (long) b.size() <= 4 * UNARY_PAIRS) {
        return unary.distance(a, b);
      }
    }
    return signed(Operator.ABS, operand);
  }

  private Quantity signed(Operator operator, Term operand) {
    Quantity quantity = quantity(operand);
    if (quantity instanceof Unary few) {
      return operator == Operator.ABS ? unary.map(few, Math::abs) : few.negated();
    }
    return binary.apply(operator, quantity.inBinary());
  }

  /** As a balanced tree; only associative operators have more than two operands. */
  private Quantity fold(Operator operator, List<Term> operands) {
    if (operands.size() <= 1) {
      return operands.isEmpty() ? Unary.over(gates, 0) : quantity(operands.get(0));
    }
    Quantity left = fold(operator, operands.subList(0, operands.size() / 2));
    Quantity right = fold(operator, operands.subList(operands.size() / 2, operands.size()));
    return left instanceof Unary a
            && right instanceof Unary b
            && (long) a.size() * b.size() <= UNARY_PAIRS
        ? unary.apply(operator, a, b)
        : binary.apply(operator, left.inBinary(), right.inBinary());
  }

  private Quantity lookUp(ConstantArray array, List<Quantity> indices) {
    List<Integer> cells = array.cells();
    if (indices.size() == 1 && indices.get(0) instanceof Unary index) {
      // A quantity may list values that it never takes, and these need not lie on the axis.
      return unary.map(
          index, value -> cells.get(Math.max(0, array.axes().get(0).indexOf((int) value))));
    }
    Unary result =
        Unary.over(
            gates, UnaryArithmetic.sortedSet(cells.stream().mapToLong(cell -> cell).toArray()));
    int[][] selectors =
        IntStream.range(0, indices.size())
            .mapToObj(axis -> array.axes().get(axis).values().map(indices.get(axis)::is).toArray())
            .toArray(int[][]::new);
    for (int cell = 0; cell < cells.size(); cell++) {
      int[] clause = new int[selectors.length + 1];
      for (int axis = selectors.length - 1, rest = cell; axis >= 0; axis--) {
        clause[axis] = -selectors[axis][rest % selectors[axis].length];
        rest /= selectors[axis].length;
      }
      clause[selectors.length] = result.is(cells.get(cell));
      gates.clause(clause);
    }
    return result;
  }
}
