package dev.acq.learner;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.learner.explain.Contribution;
import dev.acq.learner.explain.Core;
import dev.acq.learner.explain.Reasons;
import dev.acq.learner.explain.Satisfiability;
import dev.acq.learner.inference.CandidateSet;
import dev.acq.learner.inference.Findings;
import dev.acq.learner.inference.Theory;
import dev.acq.learner.repair.Repairs;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What the budget cannot decide is reported as undecided, and givens are blamed before examples.
 */
class HardProblemsTest {
  private static final int SEATS = 12;

  /**
   * Thirteen guests, each next to a seat of their own, in a form that hides the counting argument.
   */
  private static Problem crowdedTable() {
    Constraints constraints =
        new Constraints(RandomProblems.integers(SEATS + 1, Domain.range(1, SEATS)));
    List<Term> givens = new ArrayList<>();
    for (int one = 0; one <= SEATS; one++) {
      for (int other = 0; other < one; other++) {
        Term gap =
            Terms.apply(
                Operator.SUBTRACT, variable(constraints, one), variable(constraints, other));
        givens.add(Terms.compare(gap, Comparison.UNEQUAL, Terms.integer(0)));
      }
    }
    return problem(constraints, List.of(less(constraints, 0, 1)), givens);
  }

  @Test
  void aNegativeThatTheGivensMayExplainFixesNothingAndIsNoConflict() {
    Problem problem =
        crowdedTable()
            .with(example(Label.NEGATIVE, SEATS + 1, 5, 3))
            .with(example(Label.NEGATIVE, SEATS + 1, 3, 5))
            .with(example(Label.NEGATIVE, SEATS + 1, 4, 4));
    VersionSpace space = VersionSpace.of(problem, 0, NEVER);
    assertEquals(List.of(0, 1), space.undecidedExamples());
    assertTrue(space.isExplainedByGivens(2));
    assertEquals(List.of(), space.conflicts());

    Learned learned = Learner.learn(space, Inference.CLAUSES, Budget.of(0, NEVER));
    assertEquals(Status.OPEN, learned.status(0));
    assertFalse(learned.isExhaustive());
    assertEquals(Verdict.UNKNOWN, learned.verdict(problem.examples().get(1).values(), NEVER));
    Reasons reasons = new Reasons(learned);
    assertEquals(new Contribution.Undecided(), reasons.contribution(0, Budget.of(0, NEVER)));
    assertEquals(
        new Satisfiability.Undecided(),
        reasons.satisfiability(new BitSet(), Budget.of(500, NEVER)));
  }

  @Test
  void anyNumberOfEasyExamplesIsDecidedUnderTheSmallestBudget() {
    Constraints constraints = new Constraints(RandomProblems.integers(4, Domain.range(1, 60)));
    Problem problem =
        problem(
            constraints,
            List.of(less(constraints, 0, 1)),
            List.of(less(constraints, 0, 2), less(constraints, 2, 3), less(constraints, 3, 1)));
    List<Example> rows =
        IntStream.range(0, 3600)
            .mapToObj(i -> example(Label.NEGATIVE, 4, 1 + i / 60, 1 + i % 60))
            .toList();
    VersionSpace space = VersionSpace.of(problem.withExamples(rows), 0, NEVER);
    assertEquals(List.of(), space.undecidedExamples());
    assertEquals(
        IntStream.range(0, 3600).filter(i -> i / 60 + 3 <= i % 60).boxed().toList(),
        space.conflicts());
  }

  @Test
  void contradictoryGivensAreNamedAloneAndNoExampleIsRelabelled() {
    Constraints constraints = new Constraints(RandomProblems.integers(4, Domain.range(1, 9)));
    Problem problem =
        problem(
                constraints,
                List.of(less(constraints, 0, 3)),
                List.of(
                    less(constraints, 2, 1),
                    less(constraints, 0, 1),
                    less(constraints, 1, 3),
                    less(constraints, 3, 2)))
            .with(example(Label.POSITIVE, 4, 1, 4, 2, 6));
    for (Inference level : Inference.values()) {
      Reasons reasons = new Reasons(Learner.learn(problem, level, NEVER));
      assertEquals(
          new Satisfiability.Unsolvable(new Core(List.of(0, 2, 3), List.of(), true)),
          reasons.satisfiability(new BitSet(), Budget.of(5000, NEVER)));
      assertFalse(
          Repairs.of(reasons.exclusions(), Budget.of(5000, NEVER)).steps().get(0).relabel());
    }
  }

  @Test
  void aBackboneBeyondTheBudgetIsUndecided() {
    // Each of thirteen picks one of twelve, and two that pick the same give the last candidate.
    int goal = SEATS * (SEATS + 1);
    Constraints constraints =
        new Constraints(RandomProblems.integers(1, Domain.range(0, goal + 1)));
    List<Term> candidates =
        IntStream.rangeClosed(0, goal)
            .mapToObj(
                id ->
                    Terms.compare(variable(constraints, 0), Comparison.UNEQUAL, Terms.integer(id)))
            .toList();
    List<GroundRule> rules = new ArrayList<>();
    for (int one = 0; one < goal; one++) {
      for (int other = one + SEATS; other < goal; other += SEATS) {
        rules.add(new GroundRule("clash", List.of(one, other), goal));
      }
    }
    List<CandidateSet> clauses =
        IntStream.rangeClosed(0, SEATS)
            .mapToObj(
                guest ->
                    CandidateSet.of(IntStream.range(guest * SEATS, (guest + 1) * SEATS).toArray()))
            .toList();
    Problem problem =
        new Problem(
            constraints,
            problem(constraints, candidates, List.of()).candidates(),
            List.of(),
            Rules.of(rules),
            List.of());
    BitSet all = new BitSet();
    all.set(0, goal + 1);
    Findings findings =
        new Theory(problem, all, clauses, List.of())
            .infer(Inference.BACKBONE, all, Budget.of(0, NEVER));
    assertTrue(findings.fixed().isEmpty());
    assertTrue(findings.backboneSuspects().get(goal));
  }

  @Test
  void withNoCandidatesNothingIsSurelyPositive() {
    Constraints constraints = new Constraints(RandomProblems.integers(2, Domain.range(1, 3)));
    Learned learned =
        Learner.learn(
            problem(constraints, List.of(), List.of(less(constraints, 0, 1))),
            Inference.DEFAULT,
            NEVER);
    assertEquals(
        List.of(Verdict.UNKNOWN, Verdict.NEGATIVE),
        learned.verdicts(List.of(Assignment.of(1, 2), Assignment.of(2, 1)), NEVER));
  }

  private static Problem problem(
      Constraints constraints, List<Term> candidates, List<Term> givens) {
    return new Problem(
        constraints,
        IntStream.range(0, candidates.size())
            .mapToObj(id -> new Candidate(id, constraints.of(candidates.get(id)), null))
            .toList(),
        IntStream.range(0, givens.size())
            .mapToObj(id -> new Given(id, constraints.of(givens.get(id)), null))
            .toList(),
        Rules.NONE,
        List.of());
  }

  private static Example example(Label label, int variables, int... first) {
    int[] values = Assignment.blank(variables);
    System.arraycopy(first, 0, values, 0, first.length);
    return new Example("row", label, Assignment.of(values));
  }

  private static Term less(Constraints constraints, int low, int high) {
    return Terms.compare(variable(constraints, low), Comparison.LESS, variable(constraints, high));
  }

  private static Term variable(Constraints constraints, int index) {
    return Terms.variable(constraints.vocabulary(), index);
  }
}
