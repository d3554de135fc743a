package dev.acq.learner.explain;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.repair.Mislabelling;
import dev.acq.testing.BruteForce;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ConflictsTest {
  @Test
  void theOpposingPositivesMakeTheConflictAndNoneCanBeSpared() {
    Set<String> causes = new TreeSet<>();
    for (int seed = 0; seed < 200; seed++) {
      Problem problem = Mislabelling.of(seed);
      List<Conflict> conflicts = Conflicts.of(VersionSpace.of(problem, NEVER), NEVER);
      assertEquals(
          new BruteForce(problem).conflicts(), conflicts.stream().map(Conflict::example).toList());
      for (Conflict conflict : conflicts) {
        causes.add(conflict.cause().word());
        assertTrue(conflicts(problem, conflict, -1), "seed " + seed);
        conflict.against().forEach(spared -> assertFalse(conflicts(problem, conflict, spared)));
        checkCause(problem, conflict);
      }
    }
    assertEquals(Set.of("both-labels", "breaks-given", "missing-cells", "weak-library"), causes);
  }

  private static boolean conflicts(Problem problem, Conflict conflict, int spared) {
    List<Example> examples = new ArrayList<>(List.of(problem.examples().get(conflict.example())));
    conflict.against().stream()
        .filter(each -> each != spared)
        .forEach(each -> examples.add(problem.examples().get(each)));
    return new BruteForce(problem.withExamples(examples)).conflicts().contains(0);
  }

  private static void checkCause(Problem problem, Conflict conflict) {
    Assignment values = problem.examples().get(conflict.example()).values();
    if (conflict.cause() instanceof Conflict.BreaksGiven broken) {
      assertTrue(problem.givens().get(broken.given()).constraint().isViolatedBy(values));
    } else if (conflict.cause() instanceof Conflict.BothLabels both) {
      Example twin = problem.examples().get(both.positive());
      assertEquals(Label.POSITIVE, twin.label());
      assertTrue(values.assigned().allMatch(each -> twin.values().get(each) == values.get(each)));
    } else if (conflict.cause() instanceof Conflict.MissingCells missing) {
      for (Conflict.Need need : missing.needs()) {
        assertTrue(need.variables().stream().noneMatch(values::has));
        assertTrue(
            BruteForce.assignments(problem.vocabulary()).stream()
                .map(row -> filled(values, row, need.variables()))
                .anyMatch(problem.candidates().get(need.candidate()).constraint()::isViolatedBy));
        assertTrue(new BruteForce(problem).alive().get(need.candidate()));
      }
    }
  }

  private static Assignment filled(Assignment values, Assignment from, List<Integer> variables) {
    int[] filled = values.toArray();
    variables.forEach(variable -> filled[variable] = from.get(variable));
    return Assignment.of(filled);
  }
}
