package dev.acq.export.minizinc;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Term;
import dev.acq.export.program.PlainArithmetic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes {@link Guards guarded} terms as MiniZinc expressions, and collects the constant arrays
 * that they need.
 */
final class MiniZincTerms {
  private static final int LONGEST_CHAIN = 4;

  private final MiniZincNames names;
  private final Map<ConstantArray, String> arrays = new HashMap<>();
  private final Map<Domain, String> orders = new HashMap<>();
  private final List<String> declarations = new ArrayList<>();

  MiniZincTerms(MiniZincNames names) {
    this.names = names;
  }

  /** Those that the terms written so far need. */
  List<String> declarations() {
    return declarations;
  }

  String write(Term term) {
    if (term instanceof Term.Var variable) {
      return names.variable(variable.index());
    } else if (term instanceof Term.Constant constant) {
      return names.value(constant.sort(), constant.value());
    } else if (term instanceof Term.Compare compare) {
      return comparison(compare);
    } else if (term instanceof Term.In in) {
      String test =
          in.subject().sort() == Sort.TRUTH
              ? "bool2int("
                  + write(in.subject())
                  + ") in "
                  + names.set(Domain.of(Sort.INTEGER, in.set().values().toArray()))
              : number(in.subject()) + " in " + names.set(in.set());
      return in.negated() ? "not (" + test + ")" : test;
    } else if (term instanceof Term.Rank rank) {
      return position(rank.symbol(), rank.order());
    } else if (term instanceof Term.Lookup lookup) {
      return lookup(lookup);
    }
    return operation((Term.Apply) term);
  }

  private String comparison(Term.Compare compare) {
    List<Term> sides = compare.operands();
    if (PlainArithmetic.ranksById(compare)) {
      sides = sides.stream().map(rank -> rank.operands().get(0)).toList();
    }
    String sign = compare.comparison() == Comparison.EQUAL ? "=" : compare.comparison().sign();
    return number(sides.get(0)) + " " + sign + " " + number(sides.get(1));
  }

  private String operation(Term.Apply apply) {
    List<Term> operands = apply.operands();
    return switch (apply.operator()) {
      case NEGATE -> "-" + tight(operands.get(0));
      case NOT -> "not " + tight(operands.get(0));
      case ADD, SUBTRACT, MULTIPLY, DIV, MOD, IMPLIES -> infix(operands, apply.operator().sign());
      case AND -> isChain(apply) ? infix(operands, "/\\") : call("forall", operands);
      case OR -> isChain(apply) ? infix(operands, "\\/") : call("exists", operands);
      case ABS -> "abs(" + write(operands.get(0)) + ")";
      case MIN, MAX, SUM, ALL_DIFFERENT -> call(apply.operator().sign(), operands);
      case COUNT -> call("sum", operands);
    };
  }

  private String lookup(Term.Lookup lookup) {
    ConstantArray array = lookup.array();
    StringJoiner text =
        new StringJoiner(", ", arrays.computeIfAbsent(array, this::declare) + "[", "]");
    for (int i = 0; i < array.axes().size(); i++) {
      Term index = lookup.operands().get(i);
      Domain axis = array.axes().get(i);
      text.add(names.isRange(axis) ? write(index) : position(index, axis));
    }
    return text.toString();
  }

  /** The position from 1 of a value in a set. */
  private String position(Term value, Domain set) {
    if (set.sort() == Sort.SYMBOL) {
      return orders.computeIfAbsent(set, this::declare) + "[" + write(value) + "]";
    }
    return IntStream.range(0, set.size())
        .mapToObj(
            i ->
                (i + 1)
                    + " * ("
                    + number(value)
                    + " = "
                    + names.value(set.sort(), set.value(i))
                    + ")")
        .collect(Collectors.joining(", ", "sum([", "])"));
  }

  private String declare(Domain order) {
    String name = names.fresh("position");
    List<String> positions =
        names.symbols().stream()
            .map(symbol -> Integer.toString(order.indexOf(symbol) + 1))
            .toList();
    declarations.add(
        "array[Symbol] of int: " + name + " = [" + String.join(", ", positions) + "];");
    return name;
  }

  private String declare(ConstantArray array) {
    String name = names.fresh(array.name());
    String axes = array.axes().stream().map(names::indexSet).collect(Collectors.joining(", "));
    String cells =
        array.cells().stream()
            .map(cell -> names.value(array.sort(), cell))
            .collect(Collectors.joining(", "));
    String type =
        array.sort() == Sort.SYMBOL ? "Symbol" : array.sort() == Sort.TRUTH ? "bool" : "int";
    declarations.add(
        "array["
            + axes
            + "] of "
            + type
            + ": "
            + name
            + " = array"
            + array.axes().size()
            + "d("
            + axes
            + ", ["
            + cells
            + "]);");
    return name;
  }

  private String call(String function, List<Term> operands) {
    return operands.stream()
        .map(this::write)
        .collect(Collectors.joining(", ", function + "([", "])"));
  }

  private String infix(List<Term> operands, String sign) {
    return operands.stream()
        .map(operand -> operand instanceof Term.Compare ? write(operand) : tight(operand))
        .collect(Collectors.joining(" " + sign + " "));
  }

  /** A side of a comparison. */
  private String number(Term term) {
    return term.sort() == Sort.TRUTH ? tight(term) : write(term);
  }

  /** In brackets unless it is a name, a natural number or a call. */
  private String tight(Term term) {
    boolean open =
        term instanceof Term.Compare
            || term instanceof Term.In
            || (term instanceof Term.Constant constant && constant.value() < 0);
    if (term instanceof Term.Apply apply) {
      open =
          switch (apply.operator()) {
            case NEGATE, NOT, ADD, SUBTRACT, MULTIPLY, DIV, MOD, IMPLIES -> true;
            case AND, OR -> isChain(apply);
            default -> false;
          };
    }
    return open ? "(" + write(term) + ")" : write(term);
  }

  private static boolean isChain(Term.Apply apply) {
    return apply.operands().size() >= 2 && apply.operands().size() <= LONGEST_CHAIN;
  }
}
