package dev.acq.solver.optimize;

import dev.acq.core.Domain;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Terms on so few variables that their values can be tried. */
final class SmallScope {
  private static final int[] SLOTS = {0, 1};

  private SmallScope() {}

  /** The variables of a term; none if there are more than so many. */
  static int[] of(Term term, int most) {
    List<Integer> found = new ArrayList<>();
    return collect(term, found, most)
        ? found.stream().mapToInt(each -> each).toArray()
        : new int[0];
  }

  private static boolean collect(Term term, List<Integer> found, int most) {
    if (term instanceof Term.Var variable && !found.contains(variable.index())) {
      found.add(variable.index());
    }
    for (Term operand : term.operands()) {
      if (!collect(operand, found, most)) {
        return false;
      }
    }
    return found.size() <= most;
  }

  /** The values for which a condition on one variable holds. */
  static int[] satisfying(Term condition, Domain domain) {
    Evaluator evaluator =
        Evaluator.of(Terms.substitute(condition, each -> new Term.Var(each.sort(), 0)));
    return domain.values().filter(value -> evaluator.holds(new int[] {value}, SLOTS)).toArray();
  }

  /** For a condition on two variables: the values of the second that go with one of the first. */
  static IntFunction<int[]> supports(Term condition, int first, Domain second) {
    Evaluator evaluator =
        Evaluator.of(
            Terms.substitute(
                condition, each -> new Term.Var(each.sort(), each.index() == first ? 0 : 1)));
    return own ->
        second.values().filter(other -> evaluator.holds(new int[] {own, other}, SLOTS)).toArray();
  }
}
