package dev.acq.learner.reduce;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Problem;
import dev.acq.core.term.Comparison;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Drops a comparison that two others imply through a third variable, as in {@code a < b <= c}. */
final class Transitivity {
  /** Says that {@code low} is less than, at most, or equal to {@code high}. */
  private record Link(int low, Comparison comparison, int high) {}

  private record Droppable(int candidate, Link link, int between) {}

  private final Problem problem;
  private final Comparisons comparisons;
  private final Graph atMost;
  private final Graph less;

  Transitivity(Problem problem, Comparisons comparisons) {
    this.problem = problem;
    this.comparisons = comparisons;
    atMost = new Graph(problem.vocabulary().size());
    less = new Graph(problem.vocabulary().size());
  }

  void dropImplied(BitSet kept, Cancellation cancellation) {
    problem.givens().forEach(given -> addAll(given.constraint().parts()));
    kept.stream().forEach(id -> addAll(partsOf(id)));
    List<Droppable> links = new ArrayList<>();
    for (int id = kept.nextSetBit(0); id >= 0; id = kept.nextSetBit(id + 1)) {
      cancellation.check();
      Optional<Link> link = partsOf(id).size() == 1 ? linkOf(partsOf(id).get(0)) : Optional.empty();
      if (link.isPresent()) {
        int between =
            Graph.inCommon(atMost.after(link.get().low()), atMost.before(link.get().high()));
        links.add(new Droppable(id, link.get(), between));
      }
    }
    // The longest jumps go first, while the steps that they jump over are still there.
    links.sort(
        Comparator.comparingInt((Droppable each) -> -each.between())
            .thenComparingInt(each -> -Math.abs(each.link().high() - each.link().low())));
    for (Droppable each : links) {
      cancellation.check();
      if (isImplied(each.link())) {
        set(each.link(), false);
        kept.clear(each.candidate());
      }
    }
  }

  private List<Part> partsOf(int candidate) {
    return problem.candidates().get(candidate).constraint().parts();
  }

  private void addAll(List<Part> parts) {
    parts.forEach(part -> linkOf(part).ifPresent(link -> set(link, true)));
  }

  private Optional<Link> linkOf(Part part) {
    int[] scope = part.scope();
    return comparisons
        .of(part.relation())
        .filter(comparison -> comparison != Comparison.UNEQUAL)
        .map(
            comparison ->
                comparison == Comparison.GREATER || comparison == Comparison.AT_LEAST
                    ? new Link(scope[1], comparison.mirrored(), scope[0])
                    : new Link(scope[0], comparison, scope[1]));
  }

  private void set(Link link, boolean present) {
    atMost.set(link.low(), link.high(), present);
    if (link.comparison() == Comparison.EQUAL) {
      atMost.set(link.high(), link.low(), present);
    } else if (link.comparison() == Comparison.LESS) {
      less.set(link.low(), link.high(), present);
    }
  }

  private boolean isImplied(Link link) {
    int low = link.low();
    int high = link.high();
    if (link.comparison() == Comparison.LESS) {
      return less.after(low).intersects(atMost.before(high))
          || atMost.after(low).intersects(less.before(high));
    }
    return atMost.after(low).intersects(atMost.before(high))
        && (link.comparison() == Comparison.AT_MOST
            || atMost.after(high).intersects(atMost.before(low)));
  }
}
