package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The least and the greatest value that one term of a count or sum can still take. */
final class Extremes {
  /** A term that needs more is taken to reach the bounds that these leave. */
  private static final int EVALUATIONS = 100_000;

  private final Term term;
  private final Evaluator evaluator;
  private final int[] slots;
  private final int[] ownScope;
  private final List<Domain> domains;
  private volatile @Nullable BranchAndBound search;
  private volatile Optional<Bounds> unassigned = Optional.empty();

  /** For a term over some slots of a relation with these domains. */
  Extremes(Term term, List<Domain> relationDomains) {
    slots = Terms.scope(term);
    ownScope = IntStream.range(0, slots.length).toArray();
    domains = IntStream.of(slots).mapToObj(relationDomains::get).toList();
    this.term = Constraints.overSlots(term, slots);
    evaluator = Evaluator.of(this.term);
  }

  /** Empty if the term divides by zero whatever the missing values are. */
  Optional<Bounds> within(int[] values, int[] scope) {
    int[] own = new int[slots.length];
    int missing = 0;
    for (int i = 0; i < own.length; i++) {
      own[i] = values[scope[slots[i]]];
      missing += own[i] == Assignment.MISSING ? 1 : 0;
    }
    if (missing == 0) {
      long value = evaluator.evaluate(own, ownScope);
      return value == Evaluator.UNDEFINED ? Optional.empty() : Optional.of(Bounds.exactly(value));
    }
    if (missing < own.length) {
      return search(own);
    }
    Optional<Bounds> known = unassigned;
    if (known.isEmpty()) {
      known = search(own);
      unassigned = known;
    }
    return known;
  }

  private Optional<Bounds> search(int[] own) {
    BranchAndBound ready = search;
    if (ready == null) {
      ready = new BranchAndBound(term, domains);
      search = ready;
    }
    long greatest = ready.maximise(own, 1, Long.MIN_VALUE, EVALUATIONS).bound();
    return greatest == Long.MIN_VALUE
        ? Optional.empty()
        : Optional.of(
            new Bounds(-ready.maximise(own, -1, -greatest, EVALUATIONS).bound(), greatest));
  }
}
