package dev.acq.solver;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Budget;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Problem;
import dev.acq.testing.BruteForce;
import dev.acq.testing.RandomProblems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CompletionsTest {
  @Test
  void completesWhatCanBeAndNamesAMinimalConflictForTheRest() {
    int conflicts = 0;
    for (int seed = 0; seed < 40; seed++) {
      Problem problem = RandomProblems.of(seed);
      List<Constraint> constraints =
          problem.candidates().stream()
              .filter(each -> each.id() % 3 == 0)
              .map(Candidate::constraint)
              .limit(4)
              .toList();
      List<Assignment> all = BruteForce.assignments(problem.vocabulary());
      Completions completions = new Completions(problem.vocabulary(), constraints);
      List<Assignment> rows = new ArrayList<>(BruteForce.partialAssignments(problem.vocabulary()));
      Collections.shuffle(rows, new Random(seed));
      for (Assignment row : rows.subList(0, Math.min(10, rows.size()))) {
        List<Assignment> fitting =
            all.stream()
                .filter(each -> row.assigned().allMatch(v -> each.get(v) == row.get(v)))
                .toList();
        Optional<Assignment> found = completions.complete(row, Budget.unlimited(NEVER)).found();
        if (found.isPresent()) {
          assertTrue(
              solves(List.of(found.get()), constraints)
                  && row.assigned()
                      .allMatch(
                          v -> !completions.constrains(v) || found.get().get(v) == row.get(v)),
              "seed " + seed);
          continue;
        }
        conflicts++;
        List<Constraint> blamed =
            completions.conflict(row, Budget.unlimited(NEVER)).items().stream()
                .map(constraints::get)
                .toList();
        assertFalse(solves(fitting, blamed), "seed " + seed);
        for (Constraint spared : blamed) {
          assertTrue(
              solves(fitting, blamed.stream().filter(each -> !each.equals(spared)).toList()),
              "seed " + seed);
        }
      }
    }
    assertTrue(conflicts > 50);
  }

  private static boolean solves(List<Assignment> rows, List<Constraint> constraints) {
    return rows.stream()
        .anyMatch(row -> constraints.stream().noneMatch(each -> each.isViolatedBy(row)));
  }
}
