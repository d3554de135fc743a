package dev.acq.learner.reduce;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import dev.acq.learner.inference.proof.Orders;
import dev.acq.solver.sat.Meter;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Drops a comparison that others imply through a third variable, as in {@code a < b <= c}. */
final class Transitivity {
  private static final Comparison[] COMPARISONS = Comparison.values();

  private final Problem problem;
  private final PlainComparisons comparisons;
  private final int variables;
  private final Orders orders;

  /**
   * With the givens and these candidates to rest on, for at most {@link
   * Reducer#MAX_GRAPH_VARIABLES}.
   */
  Transitivity(Problem problem, PlainComparisons comparisons, BitSet context) {
    this.problem = problem;
    this.comparisons = comparisons;
    variables = problem.vocabulary().size();
    orders = new Orders(variables);
    problem.givens().forEach(given -> assume(given.constraint()));
    context.stream().forEach(id -> assume(constraintOf(id)));
  }

  void dropImplied(BitSet kept, Meter meter) {
    kept.stream().forEach(id -> assume(constraintOf(id)));
    int[] links = kept.stream().map(this::linkOf).toArray();
    // The longest jumps go first, while the steps that they jump over are still there.
    long[] ranked =
        IntStream.of(links)
            .filter(link -> link >= 0 && meter.tick(cost()))
            .mapToLong(link -> (long) between(link) << Integer.SIZE | link)
            .filter(rank -> rank >> Integer.SIZE > 0)
            .sorted()
            .toArray();
    BitSet implied = new BitSet();
    for (int i = ranked.length - 1; i >= 0 && meter.tick(cost()); i--) {
      int link = (int) ranked[i];
      Comparison comparison = COMPARISONS[link % COMPARISONS.length];
      if (orders.followsInTwoSteps(first(link), comparison, second(link))) {
        orders.retract(first(link), comparison, second(link));
        implied.set(link);
      }
    }
    for (int id = kept.nextSetBit(0), i = 0; id >= 0; id = kept.nextSetBit(id + 1), i++) {
      kept.set(id, links[i] < 0 || !implied.get(links[i]));
    }
  }

  /**
   * The distance of its two variables, the first of them and its comparison in one number; -1 if it
   * is no plain comparison.
   */
  private int linkOf(int candidate) {
    Constraint constraint = constraintOf(candidate);
    Optional<Comparison> comparison =
        constraint.partCount() == 1
            ? comparisons.of(constraint.part(0).relation())
            : Optional.empty();
    if (comparison.isEmpty()) {
      return -1;
    }
    int[] pair = constraint.part(0).scope();
    return ((pair[1] - pair[0]) * variables + variables - 1 - pair[0]) * COMPARISONS.length
        + comparison.get().ordinal();
  }

  private int first(int link) {
    return variables - 1 - link / COMPARISONS.length % variables;
  }

  private int second(int link) {
    return first(link) + link / COMPARISONS.length / variables;
  }

  private int between(int link) {
    return Math.max(
        orders.between(first(link), second(link)).cardinality(),
        orders.between(second(link), first(link)).cardinality());
  }

  private long cost() {
    return 1L + variables / Long.SIZE;
  }

  private Constraint constraintOf(int candidate) {
    return problem.candidates().get(candidate).constraint();
  }

  private void assume(Constraint constraint) {
    for (Part part : constraint.parts()) {
      comparisons
          .of(part.relation())
          .ifPresent(comparison -> orders.assume(part.scope()[0], comparison, part.scope()[1]));
    }
  }
}
