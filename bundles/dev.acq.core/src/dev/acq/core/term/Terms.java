package dev.acq.core.term;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Builds and takes apart terms. */
public final class Terms {
  private Terms() {}

  public static Term integer(int value) {
    return new Term.Constant(Sort.INTEGER, value);
  }

  /** A value of a domain's sort and unit. */
  public static Term.Constant value(Domain domain, int value) {
    return new Term.Constant(domain.sort(), value, domain.unit());
  }

  public static Term.Constant value(Unit unit, int value) {
    return new Term.Constant(Sort.INTEGER, value, unit);
  }

  public static Term truth(boolean value) {
    return new Term.Constant(Sort.TRUTH, value ? 1 : 0);
  }

  public static Term variable(Vocabulary vocabulary, int index) {
    return new Term.Var(vocabulary.domain(index).sort(), index);
  }

  public static Term apply(Operator operator, Term... operands) {
    return new Term.Apply(operator, List.of(operands));
  }

  public static Term compare(Term left, Comparison comparison, Term right) {
    return new Term.Compare(comparison, left, right);
  }

  public static boolean is(Term term, Operator operator) {
    return term instanceof Term.Apply apply && apply.operator() == operator;
  }

  /** Whether it is a count or a sum, which a partial example can violate through its bounds. */
  public static boolean isTotal(Term term) {
    return is(term, Operator.SUM) || is(term, Operator.COUNT);
  }

  /** The indices of its variables, ascending. */
  public static int[] scope(Term term) {
    BitSet found = new BitSet();
    collectVariables(term, found);
    int[] scope = new int[found.cardinality()];
    for (int i = 0, index = -1; i < scope.length; i++) {
      index = found.nextSetBit(index + 1);
      scope[i] = index;
    }
    return scope;
  }

  private static void collectVariables(Term term, BitSet found) {
    if (term instanceof Term.Var variable) {
      found.set(variable.index());
    }
    for (Term operand : term.operands()) {
      collectVariables(operand, found);
    }
  }

  /** The term with each variable replaced. */
  public static Term substitute(Term term, Function<Term.Var, Term> replacement) {
    if (term instanceof Term.Var variable) {
      return replacement.apply(variable);
    }
    List<Term> operands = new ArrayList<>(term.operands().size());
    for (Term operand : term.operands()) {
      operands.add(substitute(operand, replacement));
    }
    return withOperands(term, operands);
  }

  /** The term with variable {@code i} replaced by variable {@code variables[i]}. */
  public static Term rename(Term term, int[] variables) {
    return substitute(term, slot -> new Term.Var(slot.sort(), variables[slot.index()]));
  }

  public static Term withOperands(Term term, List<Term> operands) {
    if (term instanceof Term.Apply apply) {
      return new Term.Apply(apply.operator(), operands);
    } else if (term instanceof Term.Compare compare) {
      return new Term.Compare(compare.comparison(), operands.get(0), operands.get(1));
    } else if (term instanceof Term.In in) {
      return new Term.In(operands.get(0), in.set(), in.negated());
    } else if (term instanceof Term.Lookup lookup) {
      return new Term.Lookup(lookup.array(), operands);
    } else if (term instanceof Term.Rank rank) {
      return new Term.Rank(operands.get(0), rank.order());
    }
    return term;
  }

  /** The parts of a condition: {@code and} and {@code alldifferent} split, nothing else does. */
  public static List<Term> conjuncts(Term term) {
    if (is(term, Operator.ALL_DIFFERENT)) {
      return pairwiseUnequal(term.operands());
    }
    if (!is(term, Operator.AND)) {
      return List.of(term);
    }
    List<Term> parts = new ArrayList<>();
    for (Term operand : term.operands()) {
      parts.addAll(conjuncts(operand));
    }
    return parts;
  }

  public static List<Term> pairwiseUnequal(List<Term> terms) {
    List<Term> pairs = new ArrayList<>();
    for (int i = 0; i < terms.size(); i++) {
      for (int j = i + 1; j < terms.size(); j++) {
        pairs.add(compare(terms.get(i), Comparison.UNEQUAL, terms.get(j)));
      }
    }
    return pairs;
  }
}
