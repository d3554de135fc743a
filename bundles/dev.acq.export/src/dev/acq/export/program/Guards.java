package dev.acq.export.program;

import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Spells out that a division by zero makes the nearest comparison false, since every solver has its
 * own view of that. Afterwards it does not matter what such a division yields, and every comparison
 * has an exact opposite.
 */
public final class Guards {
  private static final Term ZERO = Terms.integer(0);

  private final Program program;

  private Guards(Program program) {
    this.program = program;
  }

  /**
   * The conjuncts of a condition, guarded, with constants folded and {@code alldifferent} kept
   * whole.
   */
  public static List<Term> conjuncts(Term condition, Program program) {
    List<Term> conjuncts = new ArrayList<>();
    split(new Guards(program).condition(condition), conjuncts);
    return conjuncts;
  }

  private static void split(Term term, List<Term> conjuncts) {
    if (Terms.is(term, Operator.AND)) {
      term.operands().forEach(operand -> split(operand, conjuncts));
    } else if (!term.equals(Terms.truth(true))) {
      conjuncts.add(term);
    }
  }

  private Term condition(Term term) {
    if (Terms.is(term, Operator.ALL_DIFFERENT) && term.operands().size() < 2) {
      return Terms.truth(true);
    }
    Set<Term> guards = new LinkedHashSet<>();
    boolean logical = term instanceof Term.Apply && !Terms.is(term, Operator.ALL_DIFFERENT);
    Term body =
        folded(
            Terms.withOperands(
                term,
                term.operands().stream()
                    .map(operand -> logical ? condition(operand) : value(operand, guards))
                    .toList()));
    if (guards.isEmpty()) {
      return body;
    }
    guards.add(body);
    return guards.contains(Terms.truth(false))
        ? Terms.truth(false)
        : new Term.Apply(Operator.AND, List.copyOf(guards));
  }

  /** Adds to {@code guards} what must hold for the term to have a value. */
  private Term value(Term term, Set<Term> guards) {
    if (term.sort() == Sort.TRUTH && !(term instanceof Term.Lookup)) {
      return condition(term);
    }
    List<Term> operands = term.operands().stream().map(operand -> value(operand, guards)).toList();
    if ((Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD))
        && program.bounds(operands.get(1)).contains(0)) {
      if (program.bounds(operands.get(1)).isSingle()) {
        guards.add(Terms.truth(false));
        return ZERO;
      }
      guards.add(Terms.compare(operands.get(1), Comparison.UNEQUAL, ZERO));
    }
    // With a failed guard an index may be out of range, so that a lookup cannot be folded.
    return guards.contains(Terms.truth(false)) ? ZERO : folded(Terms.withOperands(term, operands));
  }

  private static Term folded(Term term) {
    if (term instanceof Term.Var
        || term instanceof Term.Rank
        || !term.operands().stream().allMatch(Term.Constant.class::isInstance)) {
      return term;
    }
    long value = Evaluator.constant(term);
    return new Term.Constant(term.sort(), value == Evaluator.UNDEFINED ? 0 : (int) value);
  }
}
