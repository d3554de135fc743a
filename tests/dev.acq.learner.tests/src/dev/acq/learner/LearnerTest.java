package dev.acq.learner;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearnerTest {
  private static final int SEEDS = Integer.getInteger("acq.seeds", 300);

  @Test
  void everyLevelAgreesWithBruteForce() {
    Set<State> states = EnumSet.noneOf(State.class);
    Set<Inference> decisive = EnumSet.noneOf(Inference.class);
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = RandomProblems.of(seed);
      BruteForce truth = new BruteForce(problem);
      for (Inference level : Inference.values()) {
        Learned learned = Learner.learn(problem, level, NEVER);
        String where = "seed " + seed + " at " + level;
        assertEquals(truth.alive(), learned.space().alive(), where);
        assertEquals(truth.fixed(level), learned.fixed(), where);
        assertEquals(truth.state(level), learned.state().word(), where);
        assertTrue(learned.isExhaustive(), where);
        states.add(learned.state());
        learned.fixed().stream().forEach(id -> decisive.add(learned.fixedAt(id).orElseThrow()));
      }
    }
    assertEquals(EnumSet.allOf(State.class), states);
    assertEquals(EnumSet.allOf(Inference.class), decisive);
  }

  @Test
  void verdictsAgreeWithBruteForce() {
    for (int seed = 0; seed < SEEDS / 5; seed++) {
      Problem problem = RandomProblems.of(seed);
      BruteForce truth = new BruteForce(problem);
      Inference level = Inference.values()[seed % 4];
      BitSet fixed = truth.fixed(level);
      List<Assignment> rows = BruteForce.partialAssignments(problem.vocabulary());
      assertEquals(
          rows.stream().map(row -> truth.verdict(row, fixed)).toList(),
          Learner.learn(problem, level, NEVER).verdicts(rows, NEVER).stream()
              .map(Verdict::word)
              .toList(),
          "seed " + seed);
    }
  }

  @Test
  void eachOpenCandidateHasAWitnessAndEachFixedOneItsLevel() {
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Problem problem = RandomProblems.of(seed);
      BruteForce truth = new BruteForce(problem);
      Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
      List<BitSet> levels = Arrays.stream(Inference.values()).map(truth::fixed).toList();
      for (Candidate candidate : problem.candidates()) {
        int id = candidate.id();
        Optional<Assignment> witness = learned.witness(id);
        assertEquals(
            learned.status(id) == Status.OPEN && !learned.isUnsatisfiable(),
            witness.isPresent(),
            "seed " + seed);
        witness.ifPresent(
            row ->
                assertTrue(
                    truth.solutions().contains(row) && candidate.constraint().isViolatedBy(row)));
        assertEquals(
            Arrays.stream(Inference.values())
                .filter(level -> levels.get(level.ordinal()).get(id))
                .findFirst(),
            learned.fixedAt(id));
        assertEquals(
            learned.fixedAt(id).equals(Optional.of(Inference.RULES)),
            learned.ruleFor(id).isPresent());
      }
    }
  }

  @Test
  void theOrderOfExamplesAndCandidatesChangesNoStatus() {
    for (int seed = 0; seed < SEEDS / 3; seed++) {
      Problem problem = RandomProblems.of(seed);
      List<Candidate> order = shuffled(problem.candidates(), seed);
      int[] moved = new int[order.size()];
      IntStream.range(0, moved.length).forEach(id -> moved[order.get(id).id()] = id);
      List<GroundRule> rules =
          new BruteForce(problem)
              .rules().stream()
                  .map(
                      rule ->
                          new GroundRule(
                              rule.name(),
                              rule.premises().stream().map(id -> moved[id]).toList(),
                              moved[rule.conclusion()]))
                  .toList();
      List<Candidate> candidates =
          order.stream()
              .map(each -> new Candidate(moved[each.id()], each.constraint(), null))
              .toList();
      Problem other =
          new Problem(
              problem.constraints(),
              candidates,
              problem.givens(),
              Rules.of(rules),
              shuffled(problem.examples(), seed));
      for (Inference level : Inference.values()) {
        Learned one = Learner.learn(problem, level, NEVER);
        Learned two = Learner.learn(other, level, NEVER);
        for (int id = 0; id < moved.length; id++) {
          assertEquals(one.status(id), two.status(moved[id]), "seed " + seed);
        }
      }
    }
  }

  @Test
  void aSmallBudgetLeavesCandidatesUndecidedButNeverWrong() {
    int undecided = 0;
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      BitSet entailed = new BruteForce(problem).fixed(Inference.ENTAILMENT);
      Learned learned =
          Learner.learn(
              VersionSpace.of(problem, NEVER), Inference.ENTAILMENT, Budget.of(seed % 6, NEVER));
      for (int id : learned.space().alive().stream().toArray()) {
        assertTrue(
            learned.undecided().get(id) || entailed.get(id) == (learned.status(id) == Status.FIXED),
            "seed " + seed);
      }
      if (!learned.undecided().isEmpty()) {
        undecided++;
        assertFalse(learned.isExhaustive());
        assertFalse(learned.state() == State.CONVERGED);
      }
    }
    assertTrue(undecided > 0);
  }

  @Test
  void aSubsetOfClausesAndGivensForcesWhatItsOwnSolutionsSatisfy() {
    for (int seed = 0; seed < SEEDS / 5; seed++) {
      Problem problem = RandomProblems.of(seed);
      VersionSpace space = VersionSpace.of(problem, NEVER);
      List<Clause> clauses = space.clauses().subList(0, space.clauses().size() / 2);
      List<Given> givens = problem.givens().subList(0, problem.givens().size() / 2);
      List<Assignment> solutions =
          BruteForce.assignments(problem.vocabulary()).stream()
              .filter(
                  row -> givens.stream().noneMatch(given -> given.constraint().isViolatedBy(row)))
              .filter(
                  row ->
                      clauses.stream()
                          .noneMatch(clause -> clause.candidates().isWithin(space.violatedBy(row))))
              .toList();
      for (int id : space.alive().stream().toArray()) {
        Constraint candidate = problem.candidates().get(id).constraint();
        assertEquals(
            solutions.stream().noneMatch(candidate::isViolatedBy) ? Forced.YES : Forced.NO,
            Learner.forces(
                space, clauses, givens, id, Inference.ENTAILMENT, Budget.unlimited(NEVER)),
            "seed " + seed);
      }
    }
  }

  @Test
  void theLearnedNetworkAcceptsThePositivesAndTheFixedOneEverySolution() {
    for (int seed = 0; seed < SEEDS / 5; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      Learned learned = Learner.learn(problem, Inference.ENTAILMENT, NEVER);
      for (Example example : problem.examples()) {
        if (example.label() != Label.UNLABELLED) {
          boolean rejected =
              learned.learnedNetwork().stream()
                  .anyMatch(each -> each.isViolatedBy(example.values()));
          assertEquals(example.label() == Label.NEGATIVE, rejected, "seed " + seed);
        }
      }
      for (Assignment solution : new BruteForce(problem).solutions()) {
        assertTrue(
            learned.fixedNetwork().stream().noneMatch(each -> each.isViolatedBy(solution)),
            "seed " + seed);
      }
    }
  }

  @Test
  void stopsAtWhicheverPollSeesTheCancellationAndLeavesNoThread() {
    Set<Thread> threads = Thread.getAllStackTraces().keySet();
    for (int seed = 0; seed < 12; seed++) {
      Problem problem = RandomProblems.of(seed);
      AtomicInteger polls = new AtomicInteger();
      BitSet fixed =
          Learner.learn(problem, Inference.ENTAILMENT, () -> polls.incrementAndGet() < 0).fixed();
      for (int poll = 1; poll <= polls.get(); poll++) {
        AtomicInteger left = new AtomicInteger(poll);
        assertThrows(
            CancellationException.class,
            () -> Learner.learn(problem, Inference.ENTAILMENT, () -> left.decrementAndGet() == 0));
      }
      assertEquals(fixed, Learner.learn(problem, Inference.ENTAILMENT, NEVER).fixed());
    }
    assertTrue(threads.containsAll(Thread.getAllStackTraces().keySet()));
  }

  private static <T> List<T> shuffled(List<T> items, int seed) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled;
  }
}
