package dev.acq.learner.reduce;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Family;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reduction keeps what is fixed in sight, and lists a bound once. */
class FixedLinesTest {
  @Test
  void theLinesThatAreShownAsFixedHaveTheSolutionsOfTheFixedNetwork() {
    int mixed = 0;
    for (int seed = 0; seed < 200; seed++) {
      Problem problem = seed % 2 == 0 ? RandomProblems.of(seed) : ladders(seed, 6);
      Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
      BruteForce truth = new BruteForce(problem);
      assertEquals(truth.fixed(Inference.ENTAILMENT), learned.fixed(), "seed " + seed);
      List<Constraint> all = new ArrayList<>();
      List<Constraint> sure = new ArrayList<>();
      for (Member line : Reducer.reduce(problem, learned.space().alive(), learned.fixed(), NEVER)) {
        Constraint constraint = problem.constraints().of(line.term(problem.vocabulary()));
        all.add(constraint);
        if (line.standing() != Member.Standing.OPEN) {
          sure.add(constraint);
        }
        line.fixedWithin().forEach(id -> sure.add(problem.candidates().get(id).constraint()));
        mixed += line.fixedWithin().size();
      }
      for (Assignment row : BruteForce.assignments(problem.vocabulary())) {
        assertEquals(rejects(learned.fixedNetwork(), row), rejects(sure, row), "seed " + seed);
        assertEquals(rejects(learned.learnedNetwork(), row), rejects(all, row), "seed " + seed);
      }
    }
    assertTrue(mixed > 10, mixed + " fixed candidates within open lines");
  }

  @Test
  void aLadderIsOneLineThatNamesItsTightestFixedBound() {
    Problem problem =
        ladders(0, 5000)
            .withExamples(
                List.of(
                    new Example("low", Label.POSITIVE, Assignment.of(1, 1, 1)),
                    new Example("high", Label.POSITIVE, Assignment.of(700, 700, 1)),
                    new Example("over", Label.NEGATIVE, Assignment.of(900, 5, 5))));
    Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
    assertTrue(learned.isExhaustive());
    List<Member> lines = Reducer.reduce(problem, learned.space().alive(), learned.fixed(), NEVER);
    assertEquals("x1 <= 700", lines.get(0).source(problem.vocabulary()));
    assertEquals(
        List.of("x1 <= 899"),
        lines.get(0).fixedWithin().stream()
            .map(id -> problem.candidates().get(id).title(problem.vocabulary()))
            .toList());
    assertEquals(2, lines.size());
  }

  @Test
  void boundsOfNoFamilyAreListedOnceHoweverTheyAreWritten() {
    Constraints constraints = new Constraints(RandomProblems.integers(2, Domain.range(0, 5000)));
    Term start = Terms.variable(constraints.vocabulary(), 0);
    Term end = Terms.variable(constraints.vocabulary(), 1);
    List<Term> terms =
        List.of(
            Terms.compare(
                Terms.apply(Operator.ADD, start, Terms.integer(10)), Comparison.AT_MOST, end),
            Terms.compare(
                Terms.apply(Operator.SUBTRACT, end, start), Comparison.GREATER, Terms.integer(29)),
            Terms.compare(
                Terms.apply(Operator.SUBTRACT, end, Terms.integer(20)), Comparison.AT_LEAST, start),
            Terms.compare(start, Comparison.LESS, end));
    List<Candidate> candidates =
        IntStream.range(0, terms.size())
            .mapToObj(id -> new Candidate(id, constraints.of(terms.get(id)), null))
            .toList();
    Problem problem = new Problem(constraints, candidates, List.of(), Rules.NONE, List.of());
    assertEquals(
        List.of(new Member.Single(candidates.get(1), Member.Standing.OPEN, List.of(2))),
        Reducer.reduce(
            problem,
            BitSet.valueOf(new long[] {0b1111}),
            BitSet.valueOf(new long[] {0b1101}),
            NEVER));
  }

  /**
   * The ladders {@code x1 <= k} and {@code x2 > x3 -> x2 <= k}, and rows that hidden rungs label.
   */
  private static Problem ladders(int seed, int values) {
    Constraints constraints = new Constraints(RandomProblems.integers(3, Domain.range(1, values)));
    List<Term> x =
        IntStream.range(0, 3)
            .mapToObj(index -> Terms.variable(constraints.vocabulary(), index))
            .toList();
    List<Candidate> candidates = new ArrayList<>();
    for (int ladder = 0; ladder < 2; ladder++) {
      Family family =
          new Family(
              Family.Kind.WRITTEN, "most", "", List.of("k"), new Family.Ordered(0, Side.AT_MOST));
      for (int k = 1; k < values; k++) {
        Term bound = Terms.compare(x.get(ladder), Comparison.AT_MOST, Terms.integer(k));
        Term term =
            ladder == 0
                ? bound
                : Terms.apply(
                    Operator.IMPLIES, Terms.compare(x.get(1), Comparison.GREATER, x.get(2)), bound);
        candidates.add(
            new Candidate(
                candidates.size(), constraints.of(term), null, family, List.of(Terms.integer(k))));
      }
    }
    Random random = new Random(seed * 7919L);
    List<Constraint> target =
        List.of(
            candidates.get(values / 2).constraint(),
            candidates.get(values - 1 + values / 2).constraint());
    List<Example> rows =
        Stream.generate(() -> Assignment.of(random.ints(3, 1, values + 1).toArray()))
            .limit(5)
            .map(
                row ->
                    new Example("row", rejects(target, row) ? Label.NEGATIVE : Label.POSITIVE, row))
            .toList();
    return new Problem(constraints, candidates, List.of(), Rules.NONE, rows);
  }

  private static boolean rejects(List<Constraint> network, Assignment row) {
    return network.stream().anyMatch(each -> each.isViolatedBy(row));
  }
}
