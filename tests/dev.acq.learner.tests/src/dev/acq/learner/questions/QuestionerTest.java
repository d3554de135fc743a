package dev.acq.learner.questions;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.settings.Settings;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionerTest {
  private static final int SEEDS = 150;

  private static Request request(boolean partial) {
    return partial ? Request.PARTIAL : Request.COMPLETE;
  }

  private static Suggestion next(Problem problem, Request request) {
    return new Questioner().next(VersionSpace.of(problem, NEVER), request, NEVER);
  }

  private static void assertDiscriminating(Problem problem, Question question, String message) {
    BruteForce meaning = new BruteForce(problem);
    Assignment values = question.values();
    assertEquals("unknown", meaning.verdict(values, meaning.fixed(Inference.ENTAILMENT)), message);
    assertTrue(question.partial() || values.isComplete(), message);
    assertEquals(
        meaning.violated(values).stream().boxed().collect(Collectors.toSet()),
        ids(question),
        message);
    for (Candidate tested : question.tested()) {
      assertTrue(
          tested.constraint().parts().stream()
              .anyMatch(part -> part.isAssigned(values.view()) && !part.holds(values.view())),
          message);
    }
  }

  private static Set<Integer> ids(Question question) {
    return question.tested().stream().map(Candidate::id).collect(Collectors.toSet());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void asksExactlyWhenSomethingIsOpen(boolean partial) {
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
      Problem problem = RandomProblems.of(seed);
      Suggestion suggestion = next(problem, request(partial));
      String state = suggestion instanceof Question ? "OPEN" : suggestion.toString();
      assertTrue(
          new BruteForce(problem).state(Inference.ENTAILMENT).equalsIgnoreCase(state),
          "seed " + seed + ": " + state);
      if (suggestion instanceof Question question) {
        assertDiscriminating(problem, question, "seed " + seed);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void endsEquivalentToTheTargetAndForgetsNothingByStartingAfresh(boolean partial) {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomProblems.Planted planted = RandomProblems.planted(seed);
      VersionSpace space = VersionSpace.of(planted.problem().withExamples(List.of()), NEVER);
      Questioner questioner = new Questioner();
      Suggestion suggestion = questioner.next(space, request(partial), NEVER);
      while (suggestion instanceof Question question) {
        assertEquals(next(space.problem(), request(partial)), question, "seed " + seed);
        assertDiscriminating(space.problem(), question, "seed " + seed);
        space =
            space.with(
                new Example("answer", planted.label(question.values()), question.values()), NEVER);
        suggestion = questioner.next(space, request(partial), NEVER);
      }
      assertEquals(Suggestion.None.CONVERGED, suggestion, "seed " + seed);
      List<Assignment> solutions =
          BruteForce.assignments(space.problem().vocabulary()).stream()
              .filter(each -> planted.label(each) == Label.POSITIVE)
              .toList();
      assertEquals(solutions, new BruteForce(space.problem()).solutions(), "seed " + seed);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void testsTheCandidateAimedAtIfItIsOpen(boolean partial) {
    int aimed = 0;
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      BruteForce meaning = new BruteForce(problem);
      BitSet open = meaning.alive();
      open.andNot(meaning.fixed(Inference.ENTAILMENT));
      for (int candidate = 0;
          candidate < problem.candidates().size() && !open.isEmpty();
          candidate += 2) {
        Suggestion suggestion = next(problem, request(partial).aimedAt(List.of(candidate)));
        if (open.get(candidate)) {
          Question question = assertInstanceOf(Question.class, suggestion, "seed " + seed);
          assertTrue(ids(question).contains(candidate), "seed " + seed);
          assertDiscriminating(problem, question, "seed " + seed);
          aimed++;
        } else {
          assertEquals(Suggestion.None.SETTLED, suggestion, "seed " + seed);
        }
      }
    }
    assertTrue(aimed > 0);
  }

  @Test
  void repeatsASkippedQuestionOnlyWhenNoOtherIsLeft() {
    int exhausted = 0;
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      BruteForce meaning = new BruteForce(problem);
      Set<Assignment> left = new HashSet<>(meaning.solutions());
      left.removeIf(solution -> meaning.violated(solution).isEmpty());
      problem.examples().stream()
          .filter(each -> each.label() == Label.UNLABELLED)
          .map(Example::values)
          .forEach(left::remove);
      if (left.isEmpty() || left.size() > 30) {
        continue;
      }
      while (!left.isEmpty()) {
        Question question = assertInstanceOf(Question.class, next(problem, Request.COMPLETE));
        assertTrue(left.remove(question.values()), "seed " + seed);
        assertFalse(question.skippedBefore());
        problem = problem.with(new Example("skipped", Label.UNLABELLED, question.values()));
      }
      assertTrue(
          assertInstanceOf(Question.class, next(problem, Request.COMPLETE)).skippedBefore(),
          "seed " + seed);
      exhausted++;
    }
    assertTrue(exhausted > 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void staysExactWhenOnlyTheSolverFindsQuestions(boolean partial) {
    Settings usual = Settings.DEFAULT;
    Settings.Effort none =
        new Settings.Effort(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, usual.effort().fallbackCandidates());
    Questioner questioner =
        new Questioner(
            new Settings(
                usual.prior(),
                usual.estimation(),
                usual.selection(),
                usual.optimization(),
                none,
                usual.sampling()));
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      Problem problem = RandomProblems.planted(seed).problem();
      Suggestion suggestion =
          questioner.next(VersionSpace.of(problem, NEVER), request(partial), NEVER);
      if (suggestion instanceof Question question) {
        assertDiscriminating(problem, question, "seed " + seed);
      } else {
        assertEquals(
            "converged", new BruteForce(problem).state(Inference.ENTAILMENT), "seed " + seed);
      }
    }
  }

  @Test
  void canBeCancelled() {
    VersionSpace space = VersionSpace.of(RandomProblems.planted(1).problem(), NEVER);
    assertThrows(
        CancellationException.class,
        () -> new Questioner().next(space, Request.COMPLETE, () -> true));
  }
}
