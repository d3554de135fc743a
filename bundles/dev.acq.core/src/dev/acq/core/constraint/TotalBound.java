package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A count or sum compared with something, which a partial example breaks once no reachable total
 * will do.
 */
final class TotalBound {
  private final List<Extremes> terms;
  private final Comparison comparison;
  private final Evaluator other;
  private final int[] otherSlots;

  private TotalBound(Term total, Comparison comparison, Term other, List<Domain> domains) {
    this.terms = total.operands().stream().map(term -> new Extremes(term, domains)).toList();
    this.comparison = comparison;
    this.other = Evaluator.of(other);
    this.otherSlots = Terms.scope(other);
  }

  /** One for each side of a comparison that is a count or sum. */
  static List<TotalBound> of(Term term, List<Domain> domains) {
    List<TotalBound> bounds = new ArrayList<>();
    if (term instanceof Term.Compare compare) {
      if (Terms.isTotal(compare.left())) {
        bounds.add(new TotalBound(compare.left(), compare.comparison(), compare.right(), domains));
      }
      if (Terms.isTotal(compare.right())) {
        bounds.add(
            new TotalBound(
                compare.right(), compare.comparison().mirrored(), compare.left(), domains));
      }
    }
    return List.copyOf(bounds);
  }

  boolean isOutOfReach(int[] values, int[] scope) {
    for (int slot : otherSlots) {
      if (values[scope[slot]] == Assignment.MISSING) {
        return false;
      }
    }
    long limit = other.evaluate(values, scope);
    Bounds total = Bounds.exactly(0);
    for (Extremes term : terms) {
      Optional<Bounds> reach = term.within(values, scope);
      if (reach.isEmpty()) {
        return true;
      }
      total = total.plus(reach.get());
    }
    return limit == Evaluator.UNDEFINED || !comparison.isPossible(total, Bounds.exactly(limit));
  }
}
