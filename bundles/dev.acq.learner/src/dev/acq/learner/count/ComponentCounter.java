package dev.acq.learner.count;

import dev.acq.core.Budget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Counts models by branching, splitting what is left into independent components, and caching their
 * counts. A step is one literal read, so the budget bounds the cache as well. Components that the
 * budget does not reach contribute an upper bound.
 */
final class ComponentCounter {
  /** Keeps the recursion well within a default thread stack. */
  private static final int MAX_DEPTH = 500;

  private final Budget budget;
  private final Map<Cnf, ModelCount> cache = new HashMap<>();

  ComponentCounter(Budget budget) {
    this.budget = budget;
  }

  ModelCount count(Cnf formula) {
    return count(Residual.of(formula), 0);
  }

  private ModelCount count(Optional<Residual> branch, int depth) {
    if (branch.isEmpty()) {
      return ModelCount.NONE;
    }
    Cnf rest = branch.get().formula();
    int free = rest.atoms() - branch.get().assignedAtoms();
    Map<Cnf, Integer> shapes = new LinkedHashMap<>();
    for (Cnf component : rest.components()) {
      shapes.merge(component, 1, Integer::sum);
      free -= component.atoms();
    }
    ModelCount product = ModelCount.free(0);
    for (Map.Entry<Cnf, Integer> shape : shapes.entrySet()) {
      ModelCount one = component(shape.getKey(), depth);
      product = product.times(new ModelCount(one.models().pow(shape.getValue()), one.exact()));
    }
    return product.times(ModelCount.free(free));
  }

  private ModelCount component(Cnf formula, int depth) {
    ModelCount count = cache.get(formula);
    if (count == null) {
      boolean stop =
          formula.clauses().length == 1 || depth >= MAX_DEPTH || !budget.spend(formula.literals());
      count = stop ? formula.upperBound() : branch(formula, depth + 1);
      cache.put(formula, count);
    }
    return count;
  }

  /** Either some of the twins hold, in any of their combinations, or none does. */
  private ModelCount branch(Cnf formula, int depth) {
    int[] twins = busiestTwins(formula);
    ModelCount some = count(Residual.of(formula, twins), depth);
    ModelCount none =
        count(Residual.of(formula, Arrays.stream(twins).map(each -> -each).toArray()), depth);
    ModelCount both = some.times(new ModelCount(Cnf.waysToSatisfy(twins.length), true)).plus(none);
    return both.exact()
        ? both
        : new ModelCount(both.models().min(formula.upperBound().models()), false);
  }

  /**
   * A literal of the most frequent atom and, if that has one sign throughout, the other such
   * literals that stand in exactly the same clauses. Long clauses consist mostly of these.
   */
  private static int[] busiestTwins(Cnf formula) {
    int[][] occurrences = formula.occurrences();
    int busiest = 1;
    int most = 0;
    for (int atom = 1; atom <= formula.atoms(); atom++) {
      int plain = occurrences[formula.slot(atom)].length;
      int negated = occurrences[formula.slot(-atom)].length;
      if (plain + negated > most) {
        most = plain + negated;
        busiest = plain > 0 ? atom : -atom;
      }
    }
    int[] clauses = occurrences[formula.slot(busiest)];
    if (clauses.length < most) {
      return new int[] {busiest};
    }
    // A twin cannot also stand negated, or it would be more frequent still.
    return IntStream.of(formula.clauses()[clauses[0]])
        .filter(literal -> Arrays.equals(occurrences[formula.slot(literal)], clauses))
        .toArray();
  }
}
