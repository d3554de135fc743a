package dev.acq.learner.compare;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.compare.Inclusion.Kind;
import dev.acq.learner.compare.Inclusion.Surplus;
import dev.acq.learner.explain.ClauseIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Intersection, subset and equality: Propositions 4 and 5 of Bessiere et al. 2005. Both version
 * spaces must be over the same library and givens; {@link Alignment} sees to that for problems that
 * were ground separately. A collapsed version space is the empty set.
 */
public final class VersionSpaces {
  private VersionSpaces() {}

  /** The networks in both. Its examples are the first's, then the second's. */
  public static VersionSpace intersection(
      VersionSpace first, VersionSpace second, Cancellation cancellation) {
    requireOneLibrary(first, second);
    List<Example> examples = new ArrayList<>(first.problem().examples());
    examples.addAll(second.problem().examples());
    return first.updatedTo(first.problem().withExamples(examples), cancellation);
  }

  /** Whether every network of the first is in the second. */
  public static boolean isSubset(
      VersionSpace first, VersionSpace second, Cancellation cancellation) {
    requireOneLibrary(first, second);
    return first.isCollapsed()
        || (!second.isCollapsed() && surplus(second, first, cancellation).isEmpty());
  }

  public static boolean areEqual(
      VersionSpace first, VersionSpace second, Cancellation cancellation) {
    return isSubset(first, second, cancellation) && isSubset(second, first, cancellation);
  }

  public static Inclusion compare(
      VersionSpace first, VersionSpace second, Cancellation cancellation) {
    List<Integer> conflicts = intersection(first, second, cancellation).conflicts();
    if (first.isCollapsed() || second.isCollapsed()) {
      Kind kind = kindOf(first.isCollapsed(), second.isCollapsed(), true);
      return new Inclusion(kind, Surplus.NONE, Surplus.NONE, conflicts);
    }
    Surplus own = surplus(first, second, cancellation);
    Surplus other = surplus(second, first, cancellation);
    Kind kind = kindOf(other.isEmpty(), own.isEmpty(), conflicts.isEmpty());
    return new Inclusion(kind, own, other, conflicts);
  }

  private static Kind kindOf(boolean subset, boolean superset, boolean meet) {
    if (subset) {
      return superset ? Kind.EQUAL : Kind.SUBSET;
    }
    if (superset) {
      return Kind.SUPERSET;
    }
    return meet ? Kind.OVERLAPPING : Kind.DISJOINT;
  }

  private static Surplus surplus(VersionSpace own, VersionSpace other, Cancellation cancellation) {
    BitSet excluded = own.excluded();
    excluded.and(other.alive());
    ClauseIndex known = new ClauseIndex(other);
    List<Clause> clauses = new ArrayList<>();
    for (Clause clause : new ClauseIndex(own).distinct()) {
      cancellation.check();
      if (known.shortestWithin(clause.candidates()).isEmpty()) {
        clauses.add(clause);
      }
    }
    return new Surplus(excluded.stream().boxed().toList(), List.copyOf(clauses));
  }

  private static void requireOneLibrary(VersionSpace first, VersionSpace second) {
    if (!first.problem().candidates().equals(second.problem().candidates())
        || !first.problem().givens().equals(second.problem().givens())) {
      throw new IllegalArgumentException("The version spaces are not over one library");
    }
  }
}
