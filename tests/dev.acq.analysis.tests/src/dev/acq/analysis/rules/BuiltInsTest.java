package dev.acq.analysis.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Side;
import dev.acq.core.source.Sources;
import dev.acq.core.term.Evaluator;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.general.General;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.KnownRules;
import dev.acq.patterns.bounds.Profile;
import dev.acq.patterns.instances.Plan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each built-in statistic, as it is read off a plan, against its source as it is ground. */
class BuiltInsTest {
  private static final int RULES_A_MODEL = 250;

  private static final Map<String, String> MODELS =
      Map.of(
          "list",
          """
          const n  var x[1..n] : 1..n  var total : 0..40
          positive { x = [2, 4, 1, 3], total = 10 }  positive { x = [2, 4, 1, 3, 5, 6], total = 21 }
          """,
          "square",
          """
          const n  var x[1..n * n, 1..n * n] : 0..2
          positive { x = [[0, 1, 2, 0], [1, 2, 0, 1], [2, 0, 1, 2], [0, 0, 1, 1]] }
          """,
          "truths",
          """
          const k  const need[1..3]  var on[1..k, 1..3] : bool
          positive { need = [1, 2, 0], on = [[true, false, true], [false, false, true], [true, true, false]] }
          """,
          "graph",
          """
          const n  const m  const edge[1..m, 1..2]  const near[1..n, 1..n]  const cost[1..n, 1..3]  const room[1..3]
          var colour[1..n] : 1..3  var used[1..3] : 0..1
          positive { edge = [[1, 2], [2, 4], [3, 1]], near = [[0, 1, 0, 1], [1, 0, 0, 0], [0, 0, 0, 1], [1, 1, 0, 0]],
            cost = [[5, 6, 7], [8, 9, 5], [6, 7, 8], [9, 5, 6]], room = [2, 9, 1], colour = [1, 2, 3, 1], used = [1, 1, 0] }
          """,
          "roster",
          """
          domain Person  domain Day  const Kind[Person] : {old, new}  var duty[Person, Day] : {a, b, 'c d', off}
          positive { Person = [p, q, r, s], Kind = [old, old, new, new],
            Day = ["2025-03-06", "2025-03-07", "2025-03-08", "2025-03-09", "2025-03-10", "2025-03-11", "2025-03-12",
              "2025-03-13", "2025-03-14", "2025-03-15", "2025-03-16", "2025-03-17", "2025-03-18"], duty[p, "2025-03-06"] = a }
          """,
          "jobs",
          """
          domain Row  domain Teams  const Job[Row] : {j1, j2}  const Step[Row]  const Home[Row] : Teams  const Away[Row] : Teams
          const Length[Row]  const Kg[Row] : 0.0..9.9  var Start[Row] : 0..7  var Room[Row] : {r1, r2, r3}
          positive { Job = [j1, j1, j1, j2, j2, j2], Step = [1, 2, 3, 1, 2, 3], Home = [t, t, w, w, y, y], Away = [w, y, t, y, t, w],
            Length = [2, 1, 3, 1, 2, 2], Kg = [1.5, 2, 0.5, 4, 1, 2.5], Start = [0, 2, 3, 0, 1, 4], Room = [r1, r2, r3, r1, r2, r3] }
          """,
          "times",
          """
          domain Talk  const Minutes[Talk]  var From[Talk] : "09:00".."09:09"
          positive { Minutes = [2, 3, 1, 2], From = ["09:00", "09:02", "09:05", "09:07"] }
          """);

  @ParameterizedTest
  @ValueSource(strings = {"list", "square", "truths", "graph", "roster", "jobs", "times"})
  void eachPrintedRuleParsesBackAndJudgesPlansAsTheRuleDoes(String name) {
    Path file = Path.of(name + ".acq").toAbsolutePath();
    Sources text = Sources.DISK.overlaid(Map.of(file, MODELS.get(name) + "library { patterns }"));
    General general =
        new Grounder().ground(file, text, Cancellation.NEVER).orThrow().general().orElseThrow();
    GroundInstance instance = general.copies().instances().get(0);
    Random random = new Random(name.hashCode());
    List<Profile> profiles = new ArrayList<>(general.profiles());
    Collections.shuffle(profiles, random);
    int[] verdicts = new int[2];
    for (Profile profile : profiles.subList(0, Math.min(RULES_A_MODEL, profiles.size()))) {
      Rule rule = ruleNearTheReadings(profile.statistic(), instance, random);
      Evaluator ground = Evaluator.of(instance.condition(rule.source()));
      int[] identity = IntStream.range(0, instance.vocabulary().size()).toArray();
      for (int trial = 0; trial < 12; trial++) {
        Plan plan = randomPlan(instance, random);
        boolean isBroken = rule.isBrokenBy(plan);
        assertEquals(
            !ground.holds(plan.values(), identity),
            isBroken,
            rule.source() + " on " + Arrays.toString(plan.values()));
        assertEquals(isBroken, !rule.breaches(plan).isEmpty(), rule.sentence());
        assertFalse(
            !isBroken && rule.isBrokenBy(withBlanks(plan, random)),
            "blanks break " + rule.source());
        assertFalse(isBroken && isVacuous(profile, rule), "called always true: " + rule.source());
        verdicts[isBroken ? 1 : 0]++;
      }
    }
    assertTrue(verdicts[0] > 30 && verdicts[1] > 30, Arrays.toString(verdicts));
  }

  @Test
  void aRuleIsKnownAgainByItsSource() {
    Path file = Path.of("known.acq").toAbsolutePath();
    Sources text = Sources.DISK.overlaid(Map.of(file, MODELS.get("list") + "library { patterns }"));
    General general =
        new Grounder().ground(file, text, Cancellation.NEVER).orThrow().general().orElseThrow();
    KnownRules known = new KnownRules(general.profiles());
    Random random = new Random(1);
    for (Profile profile : general.profiles()) {
      String source =
          ruleNearTheReadings(profile.statistic(), general.copies().instances().get(0), random)
              .source();
      assertEquals(Optional.of(source), known.written(source).map(Rule::source));
    }
    for (String guard : List.of("n <= 6", "n >= 4", "n == 4", "n in 4..6")) {
      Rule guarded = known.written(guard + " -> sum(x) == 10").orElseThrow();
      assertEquals("x adds up to exactly 10, as long as " + guard, guarded.sentence());
    }
    assertEquals(Optional.empty(), known.written("x[1] + x[2] == 3"));
  }

  private static Rule ruleNearTheReadings(
      Statistic statistic, GroundInstance instance, Random random) {
    Readings readings = new Readings();
    statistic.on(instance.instance()).readAll(randomPlan(instance, random).values(), readings);
    List<Side> sides =
        random.nextInt(3) == 0
            ? statistic.sides()
            : List.of(statistic.sides().get(random.nextInt(statistic.sides().size())));
    return new Rule(
        statistic,
        sides.stream()
            .map(
                side ->
                    Range.of(
                        side,
                        Limit.of(
                            statistic
                                .onlyBound()
                                .orElse(readings.size() == 0 ? 1 : readings.extreme(side)),
                            statistic.unit())))
            .reduce(Range::and)
            .orElseThrow());
  }

  private static boolean isVacuous(Profile profile, Rule rule) {
    return rule.range().sides().stream()
        .allMatch(side -> profile.isVacuous(side, rule.range().limit(side)));
  }

  private static Plan randomPlan(GroundInstance instance, Random random) {
    int[] values =
        instance.vocabulary().variables().stream()
            .mapToInt(each -> each.domain().value(random.nextInt(each.domain().size())))
            .toArray();
    return new Plan("", instance.instance(), values);
  }

  private static Plan withBlanks(Plan plan, Random random) {
    return new Plan(
        "",
        plan.instance(),
        IntStream.of(plan.values())
            .map(value -> random.nextInt(4) == 0 ? Assignment.MISSING : value)
            .toArray());
  }
}
