package dev.acq.export.xcsp3;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.export.program.Cells;
import dev.acq.export.program.Negations;
import java.util.List;
import java.util.stream.Collectors;

/** Writes {@link PlainArithmetic plain} terms in XCSP3's functional form. */
final class Xcsp3Terms {
  private final Cells cells;

  Xcsp3Terms(Cells cells) {
    this.cells = cells;
  }

  String variable(int variable) {
    return cells.counted(variable, "][");
  }

  String condition(Term condition) {
    Term term = Negations.outermostPushed(condition);
    if (term instanceof Term.In in) {
      return membership(value(in.subject()), in.set(), !in.negated());
    }
    if (term instanceof Term.Compare compare) {
      return word(compare.comparison()) + "(" + list(term.operands(), ",") + ")";
    }
    return term.operands().stream()
        .map(this::condition)
        .collect(Collectors.joining(",", Terms.is(term, Operator.AND) ? "and(" : "or(", ")"));
  }

  String value(Term term) {
    if (term instanceof Term.Var variable) {
      return variable(variable.index());
    } else if (term instanceof Term.Constant constant) {
      return Integer.toString(constant.value());
    } else if (term.sort() == Sort.TRUTH) {
      return condition(term);
    }
    Operator operator = ((Term.Apply) term).operator();
    String operands = list(term.operands(), ",");
    boolean idle =
        term.operands().size() == 1 && operator != Operator.NEGATE && operator != Operator.ABS;
    return idle ? operands : word(operator) + "(" + operands + ")";
  }

  String list(List<Term> terms, String separator) {
    return terms.stream().map(this::value).collect(Collectors.joining(separator));
  }

  static String numbers(Domain set, String separator) {
    return set.values().sorted().mapToObj(Integer::toString).collect(Collectors.joining(separator));
  }

  static String word(Comparison comparison) {
    return switch (comparison) {
      case EQUAL -> "eq";
      case UNEQUAL -> "ne";
      case LESS -> "lt";
      case AT_MOST -> "le";
      case GREATER -> "gt";
      case AT_LEAST -> "ge";
    };
  }

  private static String word(Operator operator) {
    return switch (operator) {
      case NEGATE -> "neg";
      case ADD, SUM, COUNT -> "add";
      case SUBTRACT -> "sub";
      case MULTIPLY -> "mul";
      default -> operator.sign();
    };
  }

  private static String membership(String subject, Domain set, boolean inside) {
    if (set.size() == 0) {
      return (inside ? "ne(" : "eq(") + subject + "," + subject + ")";
    } else if (set.isInterval() && set.size() > 2) {
      String form = inside ? "and(ge(%1$s,%2$s),le(%1$s,%3$s))" : "or(lt(%1$s,%2$s),gt(%1$s,%3$s))";
      return form.formatted(subject, set.min(), set.max());
    }
    return (inside ? "in(" : "notin(") + subject + ",set(" + numbers(set, ",") + "))";
  }
}
