package dev.acq.learner;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import dev.acq.testing.RandomProblems.Planted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VersionSpaceTest {
  @Test
  void agreesWithBruteForceAfterEachFurtherExample() {
    for (int seed = 0; seed < 80; seed++) {
      Problem problem = RandomProblems.of(seed);
      VersionSpace space = VersionSpace.of(problem.withExamples(List.of()), NEVER);
      for (Example example : problem.examples()) {
        space = space.with(example, NEVER);
        assertIsExact(space, seed);
      }
    }
  }

  @Test
  void agreesWithBruteForceOnSeveralBlocksOfExamples() {
    for (int seed = 0; seed < 60; seed++) {
      Problem problem = withManyExamples(seed);
      assertIsExact(VersionSpace.of(problem, NEVER), seed);
    }
  }

  @Test
  void anUpdateIsExactWhereverExamplesAreAddedLabelledOrRemoved() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Problem problem = seed % 4 == 0 ? withManyExamples(seed) : RandomProblems.of(seed);
      Problem fewer =
          problem.withExamples(
              problem.examples().stream()
                  .filter(example -> random.nextInt(3) > 0)
                  .map(
                      each ->
                          random.nextInt(4) > 0
                              ? each
                              : new Example("asked", Label.UNLABELLED, each.values()))
                  .toList());
      VersionSpace grown = VersionSpace.of(fewer, NEVER).updatedTo(problem, NEVER);
      assertEquals(problem, grown.problem());
      assertIsExact(grown, seed);
      assertIsExact(grown.updatedTo(fewer, NEVER), seed);
      assertIsExact(grown.updatedTo(RandomProblems.of(seed + 1), NEVER), seed);
    }
  }

  private static Problem withManyExamples(int seed) {
    Planted planted = RandomProblems.planted(seed);
    List<Assignment> rows =
        new ArrayList<>(BruteForce.partialAssignments(planted.problem().vocabulary()));
    Collections.shuffle(rows, new Random(seed));
    return planted
        .problem()
        .withExamples(
            rows.stream()
                .limit(200)
                .map(row -> new Example("row", planted.label(row), row))
                .toList());
  }

  private static void assertIsExact(VersionSpace space, int seed) {
    String where = "seed " + seed;
    List<Example> examples = space.problem().examples();
    BruteForce truth = new BruteForce(space.problem());
    assertEquals(truth.alive(), space.alive(), where);
    assertEquals(
        truth.clauses(),
        space.clauses().stream().map(clause -> clause.candidates().toBitSet()).toList(),
        where);
    assertEquals(truth.conflicts(), space.conflicts(), where);
    for (Candidate candidate : space.problem().candidates()) {
      assertEquals(
          IntStream.range(0, examples.size())
              .filter(
                  i ->
                      examples.get(i).label() == Label.POSITIVE
                          && candidate.constraint().isViolatedBy(examples.get(i).values()))
              .findFirst(),
          space.excludedBy(candidate.id()),
          where);
    }
    for (int i = 0; i < examples.size(); i++) {
      boolean negative = examples.get(i).label() == Label.NEGATIVE;
      boolean explained = negative && truth.givensExplain(examples.get(i).values());
      assertEquals(explained, space.isExplainedByGivens(i), where);
      assertEquals(negative && !explained, space.clauseOf(i).isPresent(), where);
    }
  }
}
