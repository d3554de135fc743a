package dev.acq.core.constraint;

import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A text that is equal for terms that differ only by mirrored comparisons, the order of commutative
 * operands, or the direction of a distance.
 */
final class NormalForm {
  private static final Set<Operator> ASSOCIATIVE =
      EnumSet.of(
          Operator.ADD, Operator.MULTIPLY, Operator.AND, Operator.OR, Operator.MIN, Operator.MAX);
  private static final Set<Operator> UNORDERED =
      EnumSet.of(Operator.SUM, Operator.COUNT, Operator.ALL_DIFFERENT);

  private NormalForm() {}

  static String of(Term term) {
    if (term instanceof Term.Var variable) {
      return "$" + variable.index();
    } else if (term instanceof Term.Constant constant) {
      return Integer.toString(constant.value());
    } else if (term instanceof Term.Compare compare) {
      return comparison(compare);
    } else if (term instanceof Term.Apply apply) {
      return operation(apply);
    } else if (term instanceof Term.In in) {
      String set =
          in.set().isInterval()
              ? in.set().min() + ".." + in.set().max()
              : in.set().values().sorted().boxed().toList().toString();
      return (in.negated() ? "not in " : "in ") + set + inOrder(term.operands());
    } else if (term instanceof Term.Rank rank) {
      return rank.order().toString() + inOrder(term.operands());
    }
    return "@" + ((Term.Lookup) term).array().name() + inOrder(term.operands());
  }

  private static String comparison(Term.Compare compare) {
    Comparison comparison = compare.comparison();
    return switch (comparison) {
      case EQUAL, UNEQUAL -> comparison.sign() + sorted(compare.operands());
      case LESS, AT_MOST -> comparison.sign() + inOrder(compare.operands());
      case GREATER, AT_LEAST ->
          comparison.mirrored().sign() + inOrder(List.of(compare.right(), compare.left()));
    };
  }

  private static String operation(Term.Apply apply) {
    Operator operator = apply.operator();
    if (operator == Operator.ABS && Terms.is(apply.operands().get(0), Operator.SUBTRACT)) {
      return "distance" + sorted(apply.operands().get(0).operands());
    }
    if (ASSOCIATIVE.contains(operator)) {
      List<Term> flat = new ArrayList<>();
      flatten(apply, operator, flat);
      return operator.name() + sorted(flat);
    }
    return operator.name()
        + (UNORDERED.contains(operator) ? sorted(apply.operands()) : inOrder(apply.operands()));
  }

  private static void flatten(Term term, Operator operator, List<Term> flat) {
    if (Terms.is(term, operator)) {
      term.operands().forEach(operand -> flatten(operand, operator, flat));
    } else {
      flat.add(term);
    }
  }

  private static List<String> inOrder(List<Term> terms) {
    List<String> forms = new ArrayList<>();
    for (Term term : terms) {
      forms.add(of(term));
    }
    return forms;
  }

  static List<String> sorted(List<Term> terms) {
    List<String> forms = inOrder(terms);
    Collections.sort(forms);
    return forms;
  }
}
