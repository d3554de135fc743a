package dev.acq.solver.optimize;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomTerms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OptimizerTest {
  @Test
  void theNativeLibraryLoads() {
    assertEquals(Optional.empty(), Optimizer.limitation());
  }

  @ParameterizedTest
  @EnumSource(Optimizer.class)
  void randomConditionsAndGoalsAgreeWithBruteForce(Optimizer optimizer) {
    int solvable = 0;
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      Vocabulary vocabulary = RandomProblems.vocabulary(random);
      RandomTerms terms = new RandomTerms(vocabulary, random);
      List<Term> conditions =
          Stream.generate(() -> terms.condition(random.nextInt(4)))
              .limit(random.nextInt(1, 4))
              .toList();
      // Counting conditions tests each in both directions.
      Term goal =
          new Term.Apply(
              Operator.COUNT, Stream.generate(() -> terms.condition(2)).limit(4).toList());
      solvable +=
          agrees(
                  optimizer,
                  vocabulary,
                  conditions,
                  seed % 4 == 0 ? Optional.empty() : Optional.of(goal))
              ? 1
              : 0;
    }
    assertTrue(solvable > 100 && solvable < 380, "solvable: " + solvable);
  }

  @Test
  void schedulesAgreeWithBruteForceAndStayGlobal() {
    Vocabulary vocabulary = RandomProblems.integers(4, Domain.range(0, 4));
    List<Term> starts =
        IntStream.range(0, 4).mapToObj(each -> Terms.variable(vocabulary, each)).toList();
    int globals = 0;
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      List<Term> ends =
          starts.stream()
              .map(
                  start ->
                      Terms.apply(
                          Operator.ADD,
                          start,
                          random.nextInt(6) == 0
                              ? starts.get(0)
                              : Terms.integer(random.nextInt(4))))
              .toList();
      Term rule =
          seed % 2 == 0 ? mostPairsApart(starts, ends, random) : cumulative(starts, ends, random);
      agrees(
          Optimizer.CP_SAT,
          vocabulary,
          List.of(rule),
          Optional.of(new Term.Apply(Operator.MAX, ends)));
      CpProgram program = new CpProgram();
      Unknowns unknowns = new Unknowns(program, Collections.nCopies(4, vocabulary.domain(0)));
      Schedules schedules = new Schedules(program, new CpTranslation(program, unknowns));
      globals +=
          schedules.takeCumulative(rule.operands())
                  || rule.operands().stream().anyMatch(schedules::takeDisjunction)
              ? 1
              : 0;
    }
    assertTrue(globals > 50, "globals: " + globals);
  }

  private static Term mostPairsApart(List<Term> starts, List<Term> ends, Random random) {
    List<Term> parts = new ArrayList<>();
    for (int one = 0; one < starts.size(); one++) {
      for (int other = 0; other < one; other++) {
        if (random.nextInt(5) > 0) {
          parts.add(
              Terms.apply(
                  Operator.OR,
                  atMost(ends.get(one), starts.get(other)),
                  atMost(ends.get(other), starts.get(one))));
        }
      }
    }
    return new Term.Apply(Operator.AND, parts);
  }

  private static Term cumulative(List<Term> starts, List<Term> ends, Random random) {
    int[] loads = random.ints(starts.size(), 0, 4).toArray();
    Term most = Terms.integer(random.nextInt(-1, 6));
    List<Term> parts = new ArrayList<>();
    for (Term moment : starts) {
      List<Term> running = new ArrayList<>();
      for (int at = 0; at < loads.length; at++) {
        Term covers =
            Terms.apply(
                Operator.AND,
                atMost(starts.get(at), moment),
                Terms.compare(moment, Comparison.LESS, ends.get(at)));
        running.add(
            Terms.apply(
                Operator.MULTIPLY, Terms.integer(loads[at]), Terms.apply(Operator.COUNT, covers)));
      }
      parts.add(atMost(new Term.Apply(Operator.SUM, running), most));
    }
    return new Term.Apply(Operator.AND, parts);
  }

  private static Term atMost(Term left, Term right) {
    return Terms.compare(left, Comparison.AT_MOST, right);
  }

  @ParameterizedTest
  @EnumSource(Optimizer.class)
  void aSearchThatIsOverIsUndecided(Optimizer optimizer) {
    Vocabulary vocabulary = RandomProblems.integers(30, Domain.range(0, 40));
    Term different =
        new Term.Apply(
            Operator.ALL_DIFFERENT,
            IntStream.range(0, 30).mapToObj(each -> Terms.variable(vocabulary, each)).toList());
    assertEquals(
        new Result.Stopped(),
        optimizer.solve(Task.of(vocabulary, List.of(different)), found -> true));
  }

  /** Returns whether there is a solution. */
  private static boolean agrees(
      Optimizer optimizer, Vocabulary vocabulary, List<Term> conditions, Optional<Term> goal) {
    Task task =
        new Task(
            vocabulary, conditions, goal, Assignment.of(Assignment.blank(vocabulary.size())), 0);
    int[] all = IntStream.range(0, vocabulary.size()).toArray();
    Evaluator whole = Evaluator.of(new Term.Apply(Operator.AND, conditions));
    OptionalLong least =
        BruteForce.assignments(vocabulary).stream()
            .filter(each -> whole.holds(each.view(), all))
            .mapToLong(each -> Optimizer.valueOf(task, each))
            .min();
    Result result = optimizer.solve(task, found -> false);
    Supplier<String> shown = () -> conditions + " with " + goal;
    if (least.isEmpty()) {
      assertEquals(new Result.Infeasible(), result, shown);
    } else {
      Result.Solved solved = assertInstanceOf(Result.Solved.class, result, shown);
      assertEquals(
          List.of(least.getAsLong(), least.getAsLong()),
          List.of(solved.value(), solved.bound()),
          shown);
    }
    return least.isPresent();
  }
}
