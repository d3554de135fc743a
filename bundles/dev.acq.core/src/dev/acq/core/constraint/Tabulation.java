package dev.acq.core.constraint;

import dev.acq.core.Domain;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tuples that a relation allows, numbered by position in the domains with the last slot
 * fastest.
 *
 * @param evaluations about how many it took to find them
 */
record Tabulation(TupleSet allowed, int evaluations) {
  /** For a condition, which may be just this comparison of its two slots. */
  static Tabulation of(
      Term condition,
      Evaluator evaluator,
      @Nullable Comparison comparison,
      List<Domain> domains,
      Predicate<Domain> ascending) {
    if (comparison != null && ascending.test(domains.get(1))) {
      return byStretches(domains.get(0), comparison, domains.get(1).values().toArray());
    }
    Optional<Tabulation> bound = Optional.empty();
    if (condition instanceof Term.Compare compare && domains.size() == 1) {
      Domain domain = domains.get(0);
      bound =
          asBound(compare.left(), compare.comparison(), compare.right(), domain, ascending)
              .or(
                  () ->
                      asBound(
                          compare.right(),
                          compare.comparison().mirrored(),
                          compare.left(),
                          domain,
                          ascending));
    }
    return bound.orElseGet(() -> byTuples(evaluator, domains));
  }

  /**
   * If it compares the variable with a constant, in the order in which the domain lists its values.
   */
  private static Optional<Tabulation> asBound(
      Term subject, Comparison comparison, Term limit, Domain domain, Predicate<Domain> ascending) {
    if (subject instanceof Term.Var
        && limit instanceof Term.Constant bound
        && ascending.test(domain)) {
      return Optional.of(byBound(domain, comparison, bound.value()));
    }
    if (subject instanceof Term.Rank own
        && own.symbol() instanceof Term.Var
        && own.order().equals(domain)
        && limit instanceof Term.Rank other
        && other.symbol() instanceof Term.Constant bound) {
      return Optional.of(
          byBound(
              Domain.range(0, domain.size() - 1),
              comparison,
              other.order().indexOf(bound.value())));
    }
    return Optional.empty();
  }

  private static Tabulation byBound(Domain domain, Comparison comparison, int bound) {
    int at = 0;
    for (int end = domain.size(); at < end; ) {
      int middle = (at + end) >>> 1;
      if (domain.value(middle) < bound) {
        at = middle + 1;
      } else {
        end = middle;
      }
    }
    int above = domain.contains(bound) ? at + 1 : at;
    return new Tabulation(
        TupleSet.ofRuns(domain.size(), at, above, run -> comparison.test(run, 1)), Integer.SIZE);
  }

  /** Among ascending values, those below, at and above another are three stretches. */
  private static Tabulation byStretches(Domain left, Comparison comparison, int[] right) {
    BitSet allowed = new BitSet(left.size() * right.length);
    for (int row = 0; row < left.size(); row++) {
      int found = Arrays.binarySearch(right, left.value(row));
      int start = row * right.length;
      int at = start + (found >= 0 ? found : -found - 1);
      int above = found >= 0 ? at + 1 : at;
      allowed.set(start, at, comparison.test(1, 0));
      allowed.set(at, above, comparison.test(0, 0));
      allowed.set(above, start + right.length, comparison.test(0, 1));
    }
    // A byte of the table counts as one, so that a limit on work also bounds memory.
    return new Tabulation(
        TupleSet.of(allowed, left.size() * right.length),
        3 * left.size() + allowed.size() / Byte.SIZE);
  }

  private static Tabulation byTuples(Evaluator condition, List<Domain> domains) {
    int tuples = domains.stream().mapToInt(Domain::size).reduce(1, Math::multiplyExact);
    int[] slots = IntStream.range(0, domains.size()).toArray();
    int[] positions = new int[slots.length];
    int[] values = domains.stream().mapToInt(domain -> domain.value(0)).toArray();
    BitSet allowed = new BitSet(tuples);
    for (int tuple = 0; tuple < tuples; tuple++) {
      if (condition.holds(values, slots)) {
        allowed.set(tuple);
      }
      for (int slot = slots.length - 1; slot >= 0; slot--) {
        Domain domain = domains.get(slot);
        positions[slot] = positions[slot] + 1 == domain.size() ? 0 : positions[slot] + 1;
        values[slot] = domain.value(positions[slot]);
        if (positions[slot] > 0) {
          break;
        }
      }
    }
    return new Tabulation(TupleSet.of(allowed, tuples), tuples);
  }
}
