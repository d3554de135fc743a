package dev.acq.learner.compare;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Decides whether constraints are candidates or intersections of candidates. */
final class Admissibility {
  /** Tuples times candidates that one item may cost. */
  private static final double MAX_EVALUATIONS = 50_000_000;

  private final Problem problem;
  private final List<Constraint> items;
  private final Cancellation cancellation;
  private final Map<List<Integer>, List<Constraint>> byScope = new HashMap<>();

  Admissibility(Problem problem, List<Constraint> items, Cancellation cancellation) {
    this.problem = problem;
    this.items = items;
    this.cancellation = cancellation;
    items.forEach(item -> byScope.put(scopeOf(item), new ArrayList<>()));
    for (Candidate candidate : problem.candidates()) {
      cancellation.check();
      List<Constraint> sameScope = byScope.get(scopeOf(candidate.constraint()));
      if (sameScope != null) {
        sameScope.add(candidate.constraint());
      }
    }
  }

  private static List<Integer> scopeOf(Constraint constraint) {
    return Arrays.stream(constraint.scope()).boxed().toList();
  }

  /** Only candidates on the item's own scope count, as in the paper. */
  Membership test(int position) {
    Constraint item = items.get(position);
    List<Constraint> wider = new ArrayList<>(byScope.getOrDefault(scopeOf(item), List.of()));
    if (item.isAlwaysTrue() || isMadeOf(item, wider)) {
      return new Membership.Belongs();
    }
    double evaluations = wider.size() + 1;
    for (int variable : item.scope()) {
      evaluations *= problem.vocabulary().domain(variable).size();
    }
    if (evaluations > MAX_EVALUATIONS) {
      return wider.isEmpty()
          ? new Membership.Inadmissible(position)
          : new Membership.TooLarge(position);
    }
    allTuples(
        item.scope(),
        tuple -> {
          if (!item.isViolatedBy(tuple)) {
            wider.removeIf(candidate -> candidate.isViolatedBy(tuple));
          }
          return true;
        });
    boolean exact =
        allTuples(
            item.scope(),
            tuple ->
                !item.isViolatedBy(tuple)
                    || wider.stream().anyMatch(candidate -> candidate.isViolatedBy(tuple)));
    return exact ? new Membership.Belongs() : new Membership.Inadmissible(position);
  }

  private static boolean isMadeOf(Constraint item, List<Constraint> candidates) {
    Set<Part> parts = new HashSet<>(item.parts());
    Set<Part> found = new HashSet<>();
    for (Constraint candidate : candidates) {
      if (parts.containsAll(candidate.parts())) {
        found.addAll(candidate.parts());
      }
    }
    return found.size() == parts.size();
  }

  private boolean allTuples(int[] scope, Predicate<int[]> test) {
    int[] values = Assignment.blank(problem.vocabulary().size());
    int[] positions = new int[scope.length];
    for (int variable : scope) {
      values[variable] = problem.vocabulary().domain(variable).value(0);
    }
    while (test.test(values)) {
      cancellation.check();
      int slot = 0;
      for (; slot < scope.length; slot++) {
        Domain domain = problem.vocabulary().domain(scope[slot]);
        positions[slot] = (positions[slot] + 1) % domain.size();
        values[scope[slot]] = domain.value(positions[slot]);
        if (positions[slot] > 0) {
          break;
        }
      }
      if (slot == scope.length) {
        return true;
      }
    }
    return false;
  }
}
