package dev.acq.learner.questions;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.belief.Beliefs;
import dev.acq.learner.questions.belief.CandidateFeatures;
import dev.acq.learner.questions.belief.ClausalTheory;
import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.IteratedLocalSearch;
import dev.acq.learner.questions.search.RiskModel;
import dev.acq.learner.questions.search.SearchDomains;
import dev.acq.learner.questions.settings.Settings;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomTerms;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Partial questions on libraries of counts and sums, which values can violate through bounds. */
class TotalsTest {
  private static final int SEEDS = 40;
  private static final Settings SETTINGS = Settings.DEFAULT;

  private static Problem problem(int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    Vocabulary vocabulary = RandomProblems.vocabulary(random);
    Constraints constraints = new Constraints(vocabulary);
    RandomTerms terms = new RandomTerms(vocabulary, random);
    Set<Constraint> library = new LinkedHashSet<>();
    while (library.size() < 8) {
      library.add(constraints.of(library.size() < 6 ? terms.total() : terms.condition(1)));
      library.removeIf(Constraint::isAlwaysTrue);
    }
    List<Constraint> listed = List.copyOf(library);
    List<Candidate> candidates =
        IntStream.range(0, listed.size())
            .mapToObj(id -> new Candidate(id, listed.get(id), null))
            .toList();
    return new Problem(constraints, candidates, List.of(), Rules.of(List.of()), List.of());
  }

  private static CompiledLibrary compiled(Problem problem) {
    return new CompiledLibrary(
        problem,
        SearchDomains.of(problem.vocabulary(), SETTINGS.sampling(), variable -> List.of()));
  }

  private static boolean turnsOnBounds(Problem problem, BitSet candidates, Assignment values) {
    return candidates.stream()
        .mapToObj(problem.candidates()::get)
        .flatMap(candidate -> candidate.constraint().parts().stream())
        .anyMatch(part -> !part.isAssigned(values.view()) && part.isViolatedBy(values.view()));
  }

  @Test
  void theSearchSeesTheViolationsOfEveryPartialAssignment() {
    int throughBounds = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = problem(seed);
      BruteForce meaning = new BruteForce(problem);
      CompiledLibrary library = compiled(problem);
      for (Assignment values : BruteForce.partialAssignments(problem.vocabulary())) {
        assertEquals(
            meaning.violated(values),
            library.violated(meaning.alive(), library.domains().positions(values)),
            "seed " + seed + ": " + values);
        throughBounds += turnsOnBounds(problem, meaning.alive(), values) ? 1 : 0;
      }
    }
    assertTrue(throughBounds > 0);
  }

  @Test
  void localSearchCountsTheRiskOfAllThatItsResultViolates() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = problem(seed);
      BruteForce meaning = new BruteForce(problem);
      CompiledLibrary library = compiled(problem);
      ClausalTheory theory = ClausalTheory.of(meaning.alive(), List.of(), SETTINGS.estimation());
      CandidateFeatures features = new CandidateFeatures(problem, SETTINGS.prior(), NEVER);
      Beliefs beliefs = new Beliefs(features, theory, SETTINGS.estimation(), NEVER);
      int[] blank = library.domains().blank();
      Random random = new Random(seed);
      IteratedLocalSearch.Optimum optimum =
          new IteratedLocalSearch(
                  new RiskModel(library, theory, beliefs),
                  random.doubles(problem.candidates().size()).toArray(),
                  1,
                  new IteratedLocalSearch.Proximity(true, blank, 0.01),
                  SETTINGS.optimization(),
                  random,
                  NEVER)
              .optimize(blank, IntStream.range(0, blank.length).toArray(), 10_000, 5);
      Assignment values = library.domains().values(optimum.assignment());
      double risk =
          meaning.violated(values).stream().mapToDouble(id -> Math.log1p(beliefs.odds(id))).sum();
      assertEquals(risk, optimum.risk(), 1e-4, "seed " + seed);
      assertFalse(turnsOnBounds(problem, meaning.alive(), values), "seed " + seed);
    }
  }

  @Test
  void anOracleThatKnowsNoBoundsTeachesTheTarget() {
    int partial = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Problem problem = problem(seed);
      List<Assignment> all = BruteForce.assignments(problem.vocabulary());
      Assignment solution = all.get(new Random(seed).nextInt(all.size()));
      List<Constraint> target =
          problem.candidates().stream()
              .map(Candidate::constraint)
              .filter(each -> !each.isViolatedBy(solution))
              .limit(3)
              .toList();
      VersionSpace space = VersionSpace.of(problem, NEVER);
      Questioner questioner = new Questioner();
      while (questioner.next(space, Request.PARTIAL, NEVER) instanceof Question question) {
        Assignment values = question.values();
        BruteForce meaning = new BruteForce(space.problem());
        assertEquals(
            "unknown",
            meaning.verdict(values, meaning.fixed(Inference.ENTAILMENT)),
            "seed " + seed);
        assertFalse(turnsOnBounds(problem, meaning.alive(), values), "seed " + seed);
        boolean broken =
            target.stream()
                .flatMap(each -> each.parts().stream())
                .anyMatch(part -> part.isAssigned(values.view()) && !part.holds(values.view()));
        space =
            space.with(
                new Example("answer", broken ? Label.NEGATIVE : Label.POSITIVE, values), NEVER);
        partial += values.isComplete() ? 0 : 1;
      }
      BruteForce meaning = new BruteForce(space.problem());
      assertEquals("converged", meaning.state(Inference.ENTAILMENT), "seed " + seed);
      assertEquals(
          all.stream()
              .filter(row -> target.stream().noneMatch(each -> each.isViolatedBy(row)))
              .toList(),
          meaning.solutions(),
          "seed " + seed);
    }
    assertTrue(partial > 0);
  }
}
