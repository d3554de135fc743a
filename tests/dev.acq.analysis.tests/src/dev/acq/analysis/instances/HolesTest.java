package dev.acq.analysis.instances;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Inference;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds a hole against the ladder that lists its bounds. */
class HolesTest {
  /** Each has {@code ?} for its sign, and then the bounds to list. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sum(x) ? k                                          | 2..10
      all(x[i] + x[i + 1] ? k for i in 1..2)              | 1..7
      all(x ? k)                                          | 0..4
      count(x == 2) ? k                                   | -1..4
      any(x[i] - i ? k for i in 1..3)                     | -3..3
      any(x[i] ? k and x[i + 1] == 1 for i in 1..2)       | 0..4
      x[1] == 1 -> x[2] + x[3] ? k                        | 1..7
      x[1] > 1 -> x[2] ? k and x[3] > 1                   | 0..4
      x[1] == 3 or x[2] ? k                               | 0..4
      6 div (x[1] - 1) ? k                                | -7..7
      0.5 * x[1] + 0.2 * x[2] ? k                         | 0.6..2.2
      """)
  void aHoleEqualsItsLadder(String body, String bounds) {
    for (int seed = 0; seed < 9; seed++) {
      Random random = new Random(seed * 7919L + body.hashCode());
      String sign = List.of("<=", ">=", "==").get(seed % 3);
      StringBuilder rest = new StringBuilder("var x[1..3] : 1..3\n");
      for (int at = 0; at < 2 + seed / 2; at++) {
        int[] x = random.ints(3, 1, 4).toArray();
        if (at > 0 && random.nextInt(4) == 0) {
          x[random.nextInt(3)] = Assignment.MISSING;
        }
        rest.append(at % 3 == 1 ? "negative" : "positive")
            .append(" { x = " + Models.listed(x) + " }\n");
      }
      String withHole = rest + "library { candidate h: " + body.replace("? k", sign + " _") + " }";
      StringBuilder listed = new StringBuilder(rest);
      Map<String, String> signs =
          sign.equals("==") ? Map.of("most", "<=", "least", ">=") : Map.of("only", sign);
      signs.forEach(
          (name, each) ->
              listed.append(
                  "library { candidate "
                      + name
                      + ": "
                      + body.replace("?", each)
                      + " for k in "
                      + bounds
                      + " }\n"));
      assertAlike(
          Models.analyze(withHole, Inference.ENTAILMENT),
          Models.analyze(listed.toString(), Inference.ENTAILMENT),
          withHole);
    }
  }

  private static void assertAlike(Analysis hole, Analysis ladder, String context) {
    assertEquals(ladder.learned().space().conflicts(), hole.learned().space().conflicts(), context);
    if (ladder.learned().state().isBroken()) {
      return;
    }
    List<Assignment> all = Models.all(3, 3).stream().map(Assignment::of).toList();
    assertEquals(
        ladder.verdicts(all, Cancellation.NEVER), hole.verdicts(all, Cancellation.NEVER), context);
    for (Candidate rung : hole.problem().candidates()) {
      String source = rung.constraint().source(hole.vocabulary());
      Constraint listed = ladder.model().constraint(source);
      all.forEach(
          values ->
              assertEquals(
                  listed.isViolatedBy(values), rung.constraint().isViolatedBy(values), source));
      if (all.stream().anyMatch(listed::isViolatedBy)
          && !all.stream().allMatch(listed::isViolatedBy)) {
        assertEquals(
            ladder.learned().status(ladder.model().candidate(source).id()),
            hole.learned().status(rung.id()),
            context + source);
      }
    }
  }

  @Test
  void aRepairSeesTheBoundOfALongLadderThatOnePositiveExcludes() {
    Analysis analysis =
        Models.analyze(
            """
        var load : 0..5000
        library { candidate load <= _ }
        positive { load = 300 } positive typo { load = 4000 }
        negative { load = 900 } negative { load = 1200 }
        """,
            Inference.ENTAILMENT);
    String repair =
        analysis.explainer().repair(Cancellation.NEVER).orElseThrow().explanation().text();
    assertTrue(repair.startsWith("Changing 1 example") && repair.contains("typo"), repair);
  }
}
