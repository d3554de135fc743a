package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A condition on numbered slots, compiled once for one combination of domains and shared by all
 * parts of that form. Within one {@link Constraints}, equal forms are the same object, so it may
 * key a cache. Immutable.
 */
public final class Relation {
  /**
   * Up to this many tuples a relation is tabulated, and so compared with others by what it allows.
   */
  public static final int TABLE_LIMIT = 100_000;

  private final Term term;
  private final List<Domain> domains;
  private final Evaluator evaluator;
  private final List<TotalBound> totals;
  private final @Nullable Comparison comparison;
  private final @Nullable TupleSet table;
  private final long tuples;
  private final int evaluations;
  private final Meaning meaning;
  private final int meaningHash;

  /**
   * What it allows, and the terms of its totals, since those decide what a partial example
   * violates.
   */
  private record Meaning(Object tableOrForm, List<List<String>> totals) {}

  Relation(Term term, List<Domain> domains, Predicate<Domain> ascending) {
    this.term = term;
    this.domains = List.copyOf(domains);
    evaluator = Evaluator.of(term);
    totals = TotalBound.of(term, domains);
    comparison = plainComparison(term);
    double product = 1;
    for (Domain domain : domains) {
      product *= domain.size();
    }
    tuples = (long) product;
    Tabulation tabulation =
        tuples <= TABLE_LIMIT
            ? Tabulation.of(term, evaluator, comparison, domains, ascending)
            : null;
    table = tabulation == null ? null : tabulation.allowed();
    evaluations = tabulation == null ? 0 : tabulation.evaluations();
    meaning =
        new Meaning(
            table == null ? NormalForm.of(term) : table,
            totals.isEmpty() ? List.of() : termsOfTotals(term));
    meaningHash = meaning.hashCode();
  }

  private static @Nullable Comparison plainComparison(Term term) {
    if (term instanceof Term.Compare compare
        && compare.left() instanceof Term.Var left
        && compare.right() instanceof Term.Var right
        && left.index() != right.index()) {
      return left.index() == 0 ? compare.comparison() : compare.comparison().mirrored();
    }
    return null;
  }

  private static List<List<String>> termsOfTotals(Term comparison) {
    return comparison.operands().stream()
        .filter(Terms::isTotal)
        .map(total -> NormalForm.sorted(total.operands()))
        .sorted(Comparator.comparing(Object::toString))
        .toList();
  }

  /** The condition, in which variable {@code i} is slot {@code i}. */
  public Term term() {
    return term;
  }

  public List<Domain> domains() {
    return domains;
  }

  public int arity() {
    return domains.size();
  }

  /** The product of the domains' sizes, at most {@link Long#MAX_VALUE}. */
  public long tuples() {
    return tuples;
  }

  /** If it is just slot 0 compared with slot 1, that comparison. */
  public Optional<Comparison> comparison() {
    return Optional.ofNullable(comparison);
  }

  /**
   * A copy of the allowed tuples, numbered by position in the domains with the last slot fastest,
   * if it is tabulated.
   */
  public Optional<BitSet> table() {
    return table == null ? Optional.empty() : Optional.of(table.toBitSet((int) tuples));
  }

  /**
   * The number of the first tuple from this one on that its {@link #table} lacks, if it has one and
   * there is such a tuple.
   */
  public OptionalInt nextForbidden(int tuple) {
    int next = table == null ? -1 : table.nextAbsent(tuple, (int) tuples);
    return next >= 0 && next < tuples ? OptionalInt.of(next) : OptionalInt.empty();
  }

  /**
   * Whether it compares a count or sum, so that a partial example can violate it through bounds.
   */
  public boolean hasTotal() {
    return !totals.isEmpty();
  }

  /** Certain where it is tabulated; beyond that, true only where bounds show it. */
  public boolean isAlwaysTrue() {
    return table != null
        ? table.nextAbsent(0, (int) tuples) == tuples
        : Bounds.of(term, slot -> Bounds.of(domains.get(slot))).min() == 1;
  }

  /**
   * Whether it holds where slot {@code i} is {@code values[scope[i]]}. All those must be assigned.
   */
  public boolean holds(int[] values, int[] scope) {
    if (comparison != null) {
      return comparison.test(values[scope[0]], values[scope[1]]);
    }
    if (table == null) {
      return evaluator.holds(values, scope);
    }
    int tuple = 0;
    for (int slot = 0; slot < scope.length; slot++) {
      Domain domain = domains.get(slot);
      tuple = tuple * domain.size() + domain.indexOf(values[scope[slot]]);
    }
    return table.contains(tuple);
  }

  boolean isViolated(int[] values, int[] scope) {
    for (int variable : scope) {
      if (values[variable] == Assignment.MISSING) {
        return !totals.isEmpty() && isOutOfReach(values, scope);
      }
    }
    return !holds(values, scope);
  }

  private boolean isOutOfReach(int[] values, int[] scope) {
    for (TotalBound total : totals) {
      if (total.isOutOfReach(values, scope)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the two make one part when put on the same scope. */
  public boolean meansTheSameAs(Relation other) {
    return this == other || (meaningHash == other.meaningHash && meaning.equals(other.meaning));
  }

  /** What its table cost. */
  int evaluations() {
    return evaluations;
  }

  int meaningHash() {
    return meaningHash;
  }
}
