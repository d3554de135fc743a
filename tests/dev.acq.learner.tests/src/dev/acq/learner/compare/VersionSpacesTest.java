package dev.acq.learner.compare;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Terms;
import dev.acq.learner.VersionSpace;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VersionSpacesTest {
  private static final int CANDIDATES = 9;

  @Test
  void comparisonAndIntersectionAgreeWithEnumeration() {
    Set<Inclusion.Kind> seen = EnumSet.noneOf(Inclusion.Kind.class);
    for (int seed = 0; seed < 400; seed++) {
      Problem problem = small(seed);
      Random random = new Random(seed * 7919L);
      Problem first = someExamples(problem, random);
      Problem second = someExamples(problem, random);
      Set<Integer> one = networks(first);
      Set<Integer> other = networks(second);
      Set<Integer> both = new HashSet<>(one);
      both.retainAll(other);
      VersionSpace left = VersionSpace.of(first, NEVER);
      VersionSpace right = VersionSpace.of(second, NEVER);

      Inclusion.Kind kind = VersionSpaces.compare(left, right, NEVER).kind();

      assertEquals(expected(one, other, both), kind, "seed " + seed);
      assertEquals(other.containsAll(one), VersionSpaces.isSubset(left, right, NEVER));
      assertEquals(one.equals(other), VersionSpaces.areEqual(left, right, NEVER));
      assertEquals(both, models(VersionSpaces.intersection(left, right, NEVER)), "seed " + seed);
      seen.add(kind);
    }
    assertEquals(EnumSet.allOf(Inclusion.Kind.class), seen);
  }

  @Test
  void membershipAgreesWithEnumeration() {
    int members = 0;
    for (int seed = 0; seed < 30; seed++) {
      Problem problem = someExamples(small(seed), new Random(seed * 7919L));
      VersionSpace space = VersionSpace.of(problem, NEVER);
      Set<Integer> models = models(space);
      for (int mask = 0; mask < 1 << problem.candidates().size(); mask++) {
        boolean belongs = Membership.test(space, network(problem, mask), NEVER).belongs();
        assertEquals(models.contains(mask), belongs, "seed " + seed);
        members += belongs ? 1 : 0;
      }
    }
    assertTrue(members > 0);
  }

  @Test
  void anItemIsAdmissibleIfCandidatesOnItsScopeIntersectToIt() {
    Constraints constraints = new Constraints(RandomProblems.integers(2, Domain.range(1, 4)));
    Function<Comparison, Constraint> compare =
        sign ->
            constraints.of(
                Terms.compare(
                    Terms.variable(constraints.vocabulary(), 0),
                    sign,
                    Terms.variable(constraints.vocabulary(), 1)));
    List<Candidate> library =
        List.of(
            new Candidate(0, compare.apply(Comparison.AT_MOST), null),
            new Candidate(1, compare.apply(Comparison.UNEQUAL), null));
    VersionSpace space =
        VersionSpace.of(new Problem(constraints, library, List.of(), Rules.NONE, List.of()), NEVER);
    List<Constraint> items =
        List.of(compare.apply(Comparison.LESS), compare.apply(Comparison.GREATER));
    assertEquals(new Membership.Belongs(), Membership.test(space, items.subList(0, 1), NEVER));
    assertEquals(new Membership.Inadmissible(1), Membership.test(space, items, NEVER));
  }

  private static Inclusion.Kind expected(Set<Integer> one, Set<Integer> other, Set<Integer> both) {
    if (one.equals(both)) {
      return other.equals(both) ? Inclusion.Kind.EQUAL : Inclusion.Kind.SUBSET;
    } else if (other.equals(both)) {
      return Inclusion.Kind.SUPERSET;
    }
    return both.isEmpty() ? Inclusion.Kind.DISJOINT : Inclusion.Kind.OVERLAPPING;
  }

  private static Problem small(int seed) {
    Problem problem = RandomProblems.of(seed);
    List<Candidate> few = problem.candidates().stream().limit(CANDIDATES).toList();
    return new Problem(
        problem.constraints(), few, problem.givens(), Rules.NONE, problem.examples());
  }

  private static Problem someExamples(Problem problem, Random random) {
    return problem.withExamples(
        problem.examples().stream().filter(example -> random.nextInt(4) == 0).toList());
  }

  /** The consistent sets of candidates, as bit masks, from the definition. */
  private static Set<Integer> networks(Problem problem) {
    BruteForce library = new BruteForce(problem.withExamples(List.of()));
    Set<Integer> networks =
        IntStream.range(0, 1 << problem.candidates().size()).boxed().collect(Collectors.toSet());
    for (Example example : problem.examples()) {
      int violated = library.violated(example.values()).stream().map(id -> 1 << id).sum();
      if (example.label() == Label.POSITIVE) {
        boolean breaks =
            problem.givens().stream().anyMatch(g -> g.constraint().isViolatedBy(example.values()));
        networks.removeIf(mask -> breaks || (mask & violated) != 0);
      } else if (example.label() == Label.NEGATIVE && !library.givensExplain(example.values())) {
        networks.removeIf(mask -> (mask & violated) == 0);
      }
    }
    return networks;
  }

  private static Set<Integer> models(VersionSpace space) {
    Set<Integer> models = new HashSet<>();
    for (int mask = 0; mask < 1 << space.problem().candidates().size(); mask++) {
      BitSet model = BitSet.valueOf(new long[] {mask});
      if (!space.isCollapsed()
          && !model.intersects(space.excluded())
          && space.clauses().stream().allMatch(clause -> clause.candidates().intersects(model))) {
        models.add(mask);
      }
    }
    return models;
  }

  private static List<Constraint> network(Problem problem, int mask) {
    return problem.candidates().stream()
        .filter(candidate -> (mask >> candidate.id() & 1) == 1)
        .map(Candidate::constraint)
        .toList();
  }
}
