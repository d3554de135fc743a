package dev.acq.learner.inference;

import static dev.acq.core.Cancellation.NEVER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Budget;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Problem;
import dev.acq.core.problem.Rules;
import dev.acq.testing.RandomProblems;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BackboneTest {
  private static final int ATOMS = 11;

  @Test
  void isTheIntersectionOfAllModelsOfRandomClausesAndRules() {
    Problem any = RandomProblems.of(0);
    BitSet all = BitSet.valueOf(new long[] {(1 << ATOMS) - 1});
    int beyondRules = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed * 7919L);
      List<CandidateSet> clauses =
          Stream.generate(() -> CandidateSet.of(atoms(random, random.nextInt(2, 5))))
              .limit(7)
              .toList();
      List<GroundRule> rules =
          Stream.generate(
                  () ->
                      CandidateSet.of(atoms(random, random.nextInt(1, 4))).stream()
                          .boxed()
                          .toList())
              .map(premises -> new GroundRule("rule", premises, random.nextInt(ATOMS)))
              .limit(random.nextInt(5, 30))
              .toList();
      BitSet backbone = (BitSet) all.clone();
      for (long bits = 0; bits < 1 << ATOMS; bits++) {
        BitSet model = BitSet.valueOf(new long[] {bits});
        if (clauses.stream().allMatch(clause -> clause.intersects(model))
            && rules.stream()
                .allMatch(
                    rule ->
                        model.get(rule.conclusion())
                            || !rule.premises().stream().allMatch(model::get))) {
          backbone.and(model);
        }
      }
      Problem problem =
          new Problem(any.constraints(), any.candidates(), List.of(), Rules.of(rules), List.of());
      Findings findings =
          new Theory(problem, all, clauses, List.of())
              .infer(Inference.BACKBONE, all, Budget.of(0, NEVER));
      assertEquals(backbone, findings.fixed(), "seed " + seed);
      beyondRules +=
          backbone.stream().anyMatch(id -> findings.fixedAt(id).orElseThrow() == Inference.BACKBONE)
              ? 1
              : 0;
    }
    assertTrue(beyondRules > 50);
  }

  private static int[] atoms(Random random, int count) {
    return random.ints(0, ATOMS).distinct().limit(count).toArray();
  }
}
