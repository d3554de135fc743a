package dev.acq.learner.repair;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Budget;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.explain.Exclusions;
import dev.acq.learner.explain.NearMiss;
import dev.acq.learner.explain.NearMisses;
import dev.acq.learner.explain.Reasons;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairsTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void theRepairOfAnOrderLogPointsAtTheFlippedRows(long seed) {
    OrderLog log = OrderLog.generate(seed);
    VersionSpace space = VersionSpace.of(log.problem(), NEVER);
    assertTrue(space.conflicts().size() >= 12, space.conflicts().size() + " conflicts");

    Repair repair = Repairs.of(new Exclusions(space), Budget.of(Reasons.DEFAULT_STEPS, NEVER));

    List<Integer> changed = repair.steps().stream().map(Repair.Step::example).toList();
    assertEquals(4, changed.size());
    assertEquals(Set.copyOf(log.wronglyAccepted()), Set.copyOf(changed.subList(0, 2)));
    assertEquals(log.wronglyRejected(), changed.subList(2, 4));
    assertTrue(repair.fewest());
    assertTrue(repair.steps().stream().allMatch(Repair.Step::relabel));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void theFirstNearMissOfAnOrderLogIsARuleThatAWrongRowBroke(long seed) {
    OrderLog log = OrderLog.generate(seed);
    NearMiss first =
        new NearMisses(new Exclusions(VersionSpace.of(log.problem(), NEVER))).all(NEVER).get(0);
    assertTrue(log.rules().contains(first.candidate()));
    assertTrue(log.wronglyAccepted().containsAll(first.violators()));
    assertEquals(log.problem().count(Label.POSITIVE), first.tested());
  }

  @Test
  void aTieGoesAgainstThePositiveThatAloneBreaksAClearRule() {
    OrderLog log = OrderLog.generate(1);
    Problem problem = log.problem();
    int accepted = log.wronglyAccepted().get(0);
    List<Example> rows = new ArrayList<>(List.of(problem.examples().get(accepted)));
    rows.add(Mislabelling.flipped(rows.get(0)));
    problem.examples().stream()
        .filter(
            row ->
                log.rules().stream()
                    .noneMatch(
                        id -> problem.candidates().get(id).constraint().isViolatedBy(row.values())))
        .forEach(row -> rows.add(new Example(row.name(), Label.POSITIVE, row.values())));

    assertEquals(
        List.of(new Repair.Step(0, true, List.of(1), List.of(1))),
        repair(problem.withExamples(rows), Reasons.DEFAULT_STEPS).steps());
    assertEquals(
        List.of(new Repair.Step(1, true, List.of(1), List.of(0))),
        repair(problem.withExamples(rows.subList(0, 4)), Reasons.DEFAULT_STEPS).steps());
  }

  @Test
  void noSmallerSetOfExamplesRemovesAllConflicts() {
    int largest = 0;
    for (int seed = 0; seed < 150; seed++) {
      Problem problem = Mislabelling.of(seed);
      Repair repair = repair(problem, Reasons.DEFAULT_STEPS);
      int changed = maskOf(repair);
      assertTrue(repair.fewest());
      assertEquals(List.of(), conflictsWithout(problem, changed), "seed " + seed);
      int fewer = repair.steps().size() - 1;
      for (int mask = 0; mask < 1 << problem.examples().size(); mask++) {
        if (Integer.bitCount(mask) == fewer) {
          assertFalse(conflictsWithout(problem, mask).isEmpty(), "seed " + seed);
        }
      }
      largest = Math.max(largest, repair.steps().size());
    }
    assertTrue(largest >= 4);
  }

  @Test
  void eachStepDoesWhatItSays() {
    for (int seed = 0; seed < 150; seed++) {
      Problem problem = Mislabelling.of(seed);
      Repair repair = repair(problem, Reasons.DEFAULT_STEPS);
      List<Example> relabelled = new ArrayList<>(problem.examples());
      int ignored = 0;
      int before = Integer.MAX_VALUE;
      for (Repair.Step step : repair.steps()) {
        int others = maskOf(repair) & ~(1 << step.example());
        assertEquals(conflictsWithout(problem, others), step.removes(), "seed " + seed);
        for (int alternative : step.alternatives()) {
          assertEquals(List.of(), conflictsWithout(problem, others | 1 << alternative));
        }
        assertTrue(step.removes().size() <= before);
        before = step.removes().size();
        relabelled.set(step.example(), Mislabelling.flipped(relabelled.get(step.example())));
        ignored |= step.relabel() ? 0 : 1 << step.example();
      }
      assertEquals(List.of(), conflictsWithout(problem.withExamples(relabelled), ignored));
    }
  }

  @Test
  void withoutBudgetItStillMendsAndSaysThatFewerMayDo() {
    Problem problem = OrderLog.generate(1).problem();
    Repair repair = repair(problem, 0);
    assertFalse(repair.fewest());
    assertEquals(
        VersionSpace.of(problem, NEVER).conflicts(),
        repair.steps().stream().map(Repair.Step::example).toList());
  }

  private static Repair repair(Problem problem, long steps) {
    return Repairs.of(new Exclusions(VersionSpace.of(problem, NEVER)), Budget.of(steps, NEVER));
  }

  private static int maskOf(Repair repair) {
    return repair.steps().stream().mapToInt(step -> 1 << step.example()).sum();
  }

  /** The dropped examples become unlabelled, so that the others keep their positions. */
  private static List<Integer> conflictsWithout(Problem problem, int mask) {
    List<Example> examples = new ArrayList<>(problem.examples());
    for (int position = 0; position < examples.size(); position++) {
      if ((mask >> position & 1) == 1) {
        examples.set(position, new Example("", Label.UNLABELLED, examples.get(position).values()));
      }
    }
    return VersionSpace.of(problem.withExamples(examples), NEVER).conflicts();
  }
}
