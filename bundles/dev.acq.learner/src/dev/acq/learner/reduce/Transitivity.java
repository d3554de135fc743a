package dev.acq.learner.reduce;

import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import dev.acq.learner.inference.proof.Orders;
import dev.acq.solver.sat.Meter;
import java.util.BitSet;
import java.util.List;

/** Drops a comparison that others imply through a third variable, as in {@code a < b <= c}. */
final class Transitivity {
  private final Problem problem;
  private final PlainComparisons comparisons;
  private final Orders orders = new Orders();

  /** With the givens and these candidates to rest on. */
  Transitivity(Problem problem, PlainComparisons comparisons, BitSet context) {
    this.problem = problem;
    this.comparisons = comparisons;
    problem.givens().forEach(given -> assume(given.constraint().parts()));
    context.stream().forEach(id -> assume(partsOf(id)));
  }

  void dropImplied(BitSet kept, Meter meter) {
    kept.stream().forEach(id -> assume(partsOf(id)));
    // The longest jumps go first, while the steps that they jump over are still there.
    long[] ranked =
        kept.stream()
            .filter(id -> partsOf(id).size() == 1)
            .mapToLong(id -> rank(id, meter))
            .filter(rank -> rank >= 0)
            .sorted()
            .toArray();
    for (int i = ranked.length - 1; i >= 0 && meter.tick(cost()); i--) {
      int id = Integer.MAX_VALUE - (int) ranked[i];
      Part part = partsOf(id).get(0);
      Comparison comparison = comparisons.of(part.relation()).orElseThrow();
      if (orders.followsInTwoSteps(part.scope()[0], comparison, part.scope()[1])) {
        orders.retract(part.scope()[0], comparison, part.scope()[1]);
        kept.clear(id);
      }
    }
  }

  /**
   * The variables between its two, their distance and its id in one number; -1 if it cannot be
   * implied. Counts of variables fit 15 bits, as {@link Reducer} sees to.
   */
  private long rank(int candidate, Meter meter) {
    Part part = partsOf(candidate).get(0);
    if (comparisons.of(part.relation()).isEmpty() || !meter.tick(cost())) {
      return -1;
    }
    int[] pair = part.scope();
    long between =
        Math.max(
            orders.between(pair[0], pair[1]).cardinality(),
            orders.between(pair[1], pair[0]).cardinality());
    return between == 0
        ? -1
        : (between << 15 | (pair[1] - pair[0])) << Integer.SIZE | (Integer.MAX_VALUE - candidate);
  }

  private long cost() {
    return 1L + problem.vocabulary().size() / Long.SIZE;
  }

  private List<Part> partsOf(int candidate) {
    return problem.candidates().get(candidate).constraint().parts();
  }

  private void assume(List<Part> parts) {
    for (Part part : parts) {
      comparisons
          .of(part.relation())
          .ifPresent(comparison -> orders.assume(part.scope()[0], comparison, part.scope()[1]));
    }
  }
}
