package dev.acq.solver;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Symbols;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomTerms;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverTest {
  private static final int SEEDS = Integer.getInteger("acq.seeds", 300);

  @Test
  void enumeratesExactlyTheSolutionsOfRequirementsOfEveryKind() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Vocabulary vocabulary = RandomProblems.vocabulary(random);
      List<Constraint> drawn = draw(vocabulary, random, 5);
      Solver solver =
          new Solver(vocabulary).seed(seed).requireAny(drawn.subList(0, 2)).violate(drawn.get(2));
      solver.atMost(1, solver.holds(drawn.get(3)), -solver.holds(drawn.get(4)));
      Set<Assignment> expected =
          BruteForce.assignments(vocabulary).stream()
              .filter(row -> !drawn.get(0).isViolatedBy(row) || !drawn.get(1).isViolatedBy(row))
              .filter(drawn.get(2)::isViolatedBy)
              .filter(row -> drawn.get(3).isViolatedBy(row) || !drawn.get(4).isViolatedBy(row))
              .collect(Collectors.toSet());
      Set<Assignment> found = new HashSet<>();
      while (solve(solver) instanceof Outcome.Found next) {
        assertTrue(found.add(next.solution()), "seed " + seed);
        solver.exclude(next.solution());
      }
      assertEquals(expected, found, "seed " + seed);
    }
  }

  @Test
  void agreesWithTheEvaluatorOnWideDomains() {
    List<Domain> domains =
        List.of(
            Domain.range(-300, 300),
            Domain.range(0, 30_000),
            Domain.range(-1_000_000_000, 1_000_000_000),
            Domain.range(-1024, -513),
            Domain.range(-40, 60),
            Domain.range(-2, 3),
            Domain.of(Sort.INTEGER, -700, 0, 9, 1000));
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Vocabulary.Builder builder = new Vocabulary.Builder(new Symbols());
      Stream.of("a", "b", "c")
          .forEach(
              name ->
                  builder.declare(name, List.of(), domains.get(random.nextInt(domains.size()))));
      Vocabulary vocabulary = builder.build();
      Constraint constraint = draw(vocabulary, random, 1).get(0);
      Solver solver = new Solver(vocabulary);
      int holds = solver.holds(constraint);
      for (int probe = 0; probe < 8; probe++) {
        Assignment row =
            Assignment.of(
                IntStream.range(0, 3)
                    .map(each -> awkward(vocabulary.domain(each), random))
                    .toArray());
        int truth = constraint.isViolatedBy(row) ? -holds : holds;
        assertEquals(
            new Outcome.Found(row),
            solve(solver, with(solver.literalsOf(row), truth)),
            "seed " + seed);
        assertInstanceOf(
            Outcome.Infeasible.class,
            solve(solver, with(solver.literalsOf(row), -truth)),
            "seed " + seed);
      }
    }
  }

  @Test
  void aCoreIsInfeasibleByItself() {
    int cores = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Vocabulary vocabulary = RandomProblems.vocabulary(random);
      List<Constraint> drawn = draw(vocabulary, random, 5);
      Solver solver = new Solver(vocabulary);
      if (solve(solver, drawn.stream().mapToInt(solver::holds).toArray())
          instanceof Outcome.Infeasible none) {
        List<Constraint> core =
            drawn.stream().filter(each -> none.core().contains(solver.holds(each))).toList();
        assertTrue(
            BruteForce.assignments(vocabulary).stream()
                .allMatch(row -> core.stream().anyMatch(each -> each.isViolatedBy(row))),
            "seed " + seed);
        cores++;
      }
    }
    assertTrue(cores > SEEDS / 10);
  }

  @Test
  void staysNearTheHintAndKeepsPins() {
    Vocabulary vocabulary = RandomProblems.integers(6, Domain.range(1, 9));
    Solver solver =
        new Solver(vocabulary)
            .require(allDifferent(vocabulary))
            .stayNear(Assignment.of(9, 3, 5, 1, 7, 2));
    assertEquals(new Outcome.Found(Assignment.of(9, 3, 5, 1, 7, 2)), solve(solver));
    solver.pin(Assignment.of(Assignment.blank(6)).with(0, 3));
    Assignment moved = solve(solver).found().orElseThrow();
    assertEquals(Assignment.of(3, moved.get(1), 5, 1, 7, 2), moved);
  }

  @Test
  void aSeedDecidesWhichSolutionIsFound() {
    Vocabulary vocabulary = RandomProblems.integers(8, Domain.range(1, 9));
    List<Outcome> found =
        IntStream.of(1, 1, 2)
            .mapToObj(
                seed -> solve(new Solver(vocabulary).require(allDifferent(vocabulary)).seed(seed)))
            .toList();
    assertEquals(found.get(0), found.get(1));
    assertNotEquals(found.get(0), found.get(2));
  }

  @Test
  void seesThatThereAreTooFewValuesWithoutSearching() {
    Vocabulary vocabulary = RandomProblems.integers(21, Domain.range(1, 20));
    assertInstanceOf(
        Outcome.Infeasible.class,
        new Solver(vocabulary).require(allDifferent(vocabulary)).solve(Budget.of(1000, NEVER)));
  }

  @Test
  void seesThatPinsLeaveTooFewValuesForSomeOfTheVariables() {
    Vocabulary vocabulary = RandomProblems.integers(22, Domain.range(1, 40));
    Solver solver = new Solver(vocabulary).require(allDifferent(vocabulary));
    cells(vocabulary)
        .skip(3)
        .map(cell -> Terms.compare(cell, Comparison.AT_MOST, Terms.integer(21)))
        .map(new Constraints(vocabulary)::of)
        .forEach(solver::require);
    assertInstanceOf(
        Outcome.Found.class,
        solver.solve(Budget.of(2000, NEVER), solver.is(0, 7), solver.is(1, 2), solver.is(2, 22)));
    assertInstanceOf(
        Outcome.Infeasible.class,
        solver.solve(Budget.of(2000, NEVER), solver.is(0, 7), solver.is(1, 2), solver.is(2, 21)));
  }

  @Test
  void countingArgumentsLoseNoSolution() {
    for (int seed = 0; seed < SEEDS / 10; seed++) {
      Random random = new Random(seed * 7919L);
      Vocabulary vocabulary = RandomProblems.integers(7, Domain.range(1, 8));
      List<Domain> allowed =
          Stream.generate(
                  () -> Domain.of(Sort.INTEGER, random.ints(4, 1, random.nextInt(7, 10)).toArray()))
              .limit(7)
              .toList();
      Solver solver = new Solver(vocabulary).require(allDifferent(vocabulary));
      for (int cell = 0; cell < allowed.size(); cell++) {
        solver.require(
            new Constraints(vocabulary)
                .of(new Term.In(Terms.variable(vocabulary, cell), allowed.get(cell), false)));
      }
      Solutions solutions = new Solutions(solver, List.of(), NEVER);
      assertEquals(
          matchings(allowed, 0),
          Stream.generate(solutions::next).takeWhile(Optional::isPresent).count(),
          "seed " + seed);
    }
  }

  private static long matchings(List<Domain> allowed, int taken) {
    return allowed.isEmpty()
        ? 1
        : allowed
            .get(0)
            .values()
            .filter(value -> (taken >> value & 1) == 0)
            .mapToLong(value -> matchings(allowed.subList(1, allowed.size()), taken | 1 << value))
            .sum();
  }

  @Test
  void solvesManyQueensInFewSteps() {
    Vocabulary vocabulary = RandomProblems.integers(40, Domain.range(1, 40));
    Constraints constraints = new Constraints(vocabulary);
    List<Term> queens = cells(vocabulary).toList();
    Solver solver = new Solver(vocabulary).seed(1).require(allDifferent(vocabulary));
    for (int left = 0; left < queens.size(); left++) {
      for (int right = left + 1; right < queens.size(); right++) {
        Term distance =
            Terms.apply(
                Operator.ABS, Terms.apply(Operator.SUBTRACT, queens.get(left), queens.get(right)));
        solver.require(
            constraints.of(
                Terms.compare(distance, Comparison.UNEQUAL, Terms.integer(right - left))));
      }
    }
    assertInstanceOf(Outcome.Found.class, solver.solve(Budget.of(15_000, NEVER)));
  }

  @Test
  void countsOverManyCellsAndResumesAfterAStop() {
    Vocabulary vocabulary = RandomProblems.integers(400, Domain.range(1, 3));
    Term twos =
        new Term.Apply(
            Operator.COUNT,
            cells(vocabulary)
                .map(cell -> Terms.compare(cell, Comparison.EQUAL, Terms.integer(2)))
                .toList());
    Solver solver =
        new Solver(vocabulary)
            .require(
                new Constraints(vocabulary)
                    .of(Terms.compare(twos, Comparison.EQUAL, Terms.integer(123))));
    assertFalse(solver.solve(Budget.of(1, NEVER)).found().isPresent());
    assertEquals(
        123,
        IntStream.of(solve(solver).found().orElseThrow().view())
            .filter(value -> value == 2)
            .count());
  }

  private static Outcome solve(Solver solver, int... assumptions) {
    return solver.solve(Budget.unlimited(NEVER), assumptions);
  }

  private static List<Constraint> draw(Vocabulary vocabulary, Random random, int count) {
    RandomTerms terms = new RandomTerms(vocabulary, random);
    Constraints constraints = new Constraints(vocabulary);
    return Stream.generate(() -> constraints.of(terms.condition(random.nextInt(4))))
        .limit(count)
        .toList();
  }

  /** An end of the domain, a value near zero, or any. */
  private static int awkward(Domain domain, Random random) {
    int value =
        List.of(
                domain.min(),
                domain.max(),
                random.nextInt(-3, 4),
                random.nextInt(-3, 4),
                Integer.MAX_VALUE)
            .get(random.nextInt(5));
    return domain.contains(value) ? value : domain.value(random.nextInt(domain.size()));
  }

  private static int[] with(int[] literals, int more) {
    return IntStream.concat(IntStream.of(literals), IntStream.of(more)).toArray();
  }

  private static Stream<Term> cells(Vocabulary vocabulary) {
    return IntStream.range(0, vocabulary.size())
        .mapToObj(index -> Terms.variable(vocabulary, index));
  }

  private static Constraint allDifferent(Vocabulary vocabulary) {
    return new Constraints(vocabulary)
        .of(new Term.Apply(Operator.ALL_DIFFERENT, cells(vocabulary).toList()));
  }
}
