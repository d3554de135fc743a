package dev.acq.learner.reduce;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReducerTest {
  @Test
  void theReducedNetworkHasTheSameSolutions() {
    int dropped = 0;
    for (int seed = 0; seed < 300; seed++) {
      Problem problem = RandomProblems.of(seed);
      BitSet network = new BruteForce(problem).alive();
      dropped += network.cardinality() + problem.givens().size() - check(problem, network).size();
    }
    assertTrue(dropped > 300);
  }

  @Test
  void ordersAndCliquesKeepTheirSolutions() {
    Constraints constraints = integers(5, 4);
    Problem problem = comparisons(constraints, List.of(Comparison.values()), (x, y) -> true);
    Random random = new Random(0);
    int cliques = 0;
    for (int round = 0; round < 150; round++) {
      Assignment solution = Assignment.of(random.ints(5, 1, 5).toArray());
      BitSet network = new BitSet();
      int share = random.nextInt(1, 5);
      for (Candidate candidate : problem.candidates()) {
        boolean unequal = candidate.id() % 6 == Comparison.UNEQUAL.ordinal();
        boolean wanted = (unequal && round % 2 == 0) || random.nextInt(share * share) == 0;
        network.set(candidate.id(), wanted && !candidate.constraint().isViolatedBy(solution));
      }
      cliques +=
          (int) check(problem, network).stream().filter(Member.Clique.class::isInstance).count();
    }
    assertTrue(cliques > 20);
  }

  @Test
  void aSudokuReadsAs27Lines() {
    Problem problem =
        comparisons(
            integers(81, 9),
            List.of(Comparison.UNEQUAL),
            (x, y) ->
                x / 9 == y / 9 || x % 9 == y % 9 || (x / 27 == y / 27 && x % 9 / 3 == y % 9 / 3));
    assertEquals(810, problem.candidates().size());
    BitSet fixed = all(problem);
    fixed.clear(809);
    List<Member> members = Reducer.reduce(problem, all(problem), fixed, NEVER);
    assertEquals(27, members.size());
    assertEquals(
        "alldifferent(x1, x2, x3, x4, x5, x6, x7, x8, x9)",
        members.get(0).source(problem.vocabulary()));
    assertTrue(members.stream().allMatch(member -> member.candidates().size() == 36));
    assertEquals(2, members.stream().filter(m -> m.standing() == Member.Standing.OPEN).count());
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 1_000_000})
  void aTotalOrderReadsAsAChain(int values) {
    List<Comparison> signs = List.of(Comparison.UNEQUAL, Comparison.AT_MOST, Comparison.LESS);
    assertEquals(
        List.of("x1 < x2", "x2 < x3", "x3 < x4"),
        sources(comparisons(integers(4, values), signs, (x, y) -> true)));
  }

  @Test
  void ofBoundsOnOneLargeTotalOnlyTheTightestStay() {
    Constraints constraints = integers(30, 5);
    Term sum =
        new Term.Apply(
            Operator.SUM,
            IntStream.range(0, 30)
                .mapToObj(v -> Terms.variable(constraints.vocabulary(), v))
                .toList());
    Problem problem =
        problemOf(
            constraints,
            List.of(
                Terms.compare(sum, Comparison.AT_MOST, Terms.integer(90)),
                Terms.compare(Terms.integer(80), Comparison.GREATER, sum),
                Terms.compare(sum, Comparison.UNEQUAL, Terms.integer(80)),
                Terms.compare(sum, Comparison.UNEQUAL, Terms.integer(79)),
                Terms.compare(sum, Comparison.AT_LEAST, Terms.integer(40))));
    assertEquals(
        List.of(1, 3, 4),
        Reducer.reduce(problem, all(problem), new BitSet(), NEVER).stream()
            .map(member -> member.candidates().get(0))
            .toList());
  }

  private static List<Member> check(Problem problem, BitSet network) {
    List<Member> members = Reducer.reduce(problem, network, new BitSet(), NEVER);
    List<Constraint> whole = new ArrayList<>();
    problem.givens().forEach(given -> whole.add(given.constraint()));
    network.stream().forEach(id -> whole.add(problem.candidates().get(id).constraint()));
    List<Constraint> reduced =
        members.stream().map(m -> problem.constraints().of(m.term(problem.vocabulary()))).toList();
    for (Assignment row : BruteForce.assignments(problem.vocabulary())) {
      assertEquals(
          whole.stream().anyMatch(each -> each.isViolatedBy(row)),
          reduced.stream().anyMatch(each -> each.isViolatedBy(row)),
          () -> row + " in " + whole + " and " + reduced);
    }
    assertTrue(members.stream().flatMap(m -> m.candidates().stream()).allMatch(network::get));
    return members;
  }

  private static List<String> sources(Problem problem) {
    return Reducer.reduce(problem, all(problem), new BitSet(), NEVER).stream()
        .map(member -> member.source(problem.vocabulary()))
        .toList();
  }

  private static Constraints integers(int variables, int values) {
    return new Constraints(RandomProblems.integers(variables, Domain.range(1, values)));
  }

  private static Problem comparisons(
      Constraints constraints, List<Comparison> signs, BiPredicate<Integer, Integer> pairs) {
    Vocabulary vocabulary = constraints.vocabulary();
    List<Term> terms = new ArrayList<>();
    for (int x = 0; x < vocabulary.size(); x++) {
      for (int y = x + 1; y < vocabulary.size(); y++) {
        for (Comparison sign : pairs.test(x, y) ? signs : List.<Comparison>of()) {
          terms.add(
              Terms.compare(Terms.variable(vocabulary, x), sign, Terms.variable(vocabulary, y)));
        }
      }
    }
    return problemOf(constraints, terms);
  }

  private static Problem problemOf(Constraints constraints, List<Term> terms) {
    List<Candidate> candidates = new ArrayList<>();
    terms.forEach(
        term -> candidates.add(new Candidate(candidates.size(), constraints.of(term), null)));
    return new Problem(constraints, candidates, List.of(), Rules.NONE, List.of());
  }

  private static BitSet all(Problem problem) {
    BitSet all = new BitSet();
    all.set(0, problem.candidates().size());
    return all;
  }
}
