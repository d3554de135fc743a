package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.GroundRule;
import dev.acq.core.source.InvalidInputException;
import dev.acq.language.Codes;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static final List<String> DOMAINS =
      List.of("1..3", "1..3", "0..2", "2..5", "{1, 4}", "bool", "{low, high}");
  private static final List<String> ENTRIES =
      List.of(
          "relations <=",
          "relations <",
          "relations ==, !=",
          "relations apart, within",
          "relations odd, <= over v0, v1, v2",
          "relations chained",
          "relations <, != over v3, v0, v1");
  private static final List<String> RULES =
      List.of(
          "X <= Y and Y <= Z -> X <= Z",
          "X == Y and Y != Z -> X != Z",
          "X < Y and Y < Z -> apart(X, Z)",
          "X < Y -> X != Y",
          "X < Y and Y < Z -> chained(X, Y, Z)",
          "odd(X) and Y == X -> odd(Y)",
          "X <= v0 and v0 <= Y -> X <= Y",
          "Z <= X and odd(Y) -> within(X, Y, Z)");

  @Test
  void joinsFindExactlyTheInstancesThatEnumerationFinds() {
    int instances = 0;
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      StringBuilder text =
          new StringBuilder(
              """
              relation apart(a, b) = abs(a - b) > 1
              relation odd(a) = a mod 2 == 1
              relation within(a, b, c) = a + b >= c
              relation chained(a, b, c) = a < b and b < c
              """);
      IntStream.range(0, 5)
          .forEach(
              i ->
                  text.append(
                      "var v"
                          + i
                          + " : "
                          + DOMAINS.get(random.nextInt(i == 0 ? 5 : DOMAINS.size()))
                          + "\n"));
      text.append(
          ENTRIES.stream()
              .filter(entry -> random.nextInt(4) > 0)
              .collect(Collectors.joining("\n", "library {\n", "}\n")));
      String rule = RULES.get(seed % RULES.size());
      GroundModel model =
          Texts.model(text + "rule r(X, Y" + (rule.contains("Z") ? ", Z" : "") + "): " + rule);
      BitSet premises = randomSet(model, random);
      BitSet conclusions = randomSet(model, random);
      Set<GroundRule> all = enumerate(model, rule);
      for (int premise = premises.nextSetBit(0);
          premise >= 0;
          premise = premises.nextSetBit(premise + 1)) {
        Set<GroundRule> found = new HashSet<>();
        model
            .problem()
            .rules()
            .withPremise(premise, premises, conclusions, Cancellation.NEVER, found::add);
        int id = premise;
        Set<GroundRule> wanted =
            all.stream()
                .filter(
                    each ->
                        each.premises().contains(id)
                            && each.premises().stream().allMatch(premises::get)
                            && conclusions.get(each.conclusion()))
                .collect(Collectors.toSet());
        assertEquals(wanted, found, text + rule);
        instances += found.size();
      }
    }
    assertTrue(instances > 500, "only " + instances);
  }

  private static BitSet randomSet(GroundModel model, Random random) {
    BitSet set = new BitSet();
    model.problem().candidates().stream()
        .filter(each -> random.nextInt(5) > 0)
        .forEach(each -> set.set(each.id()));
    return set;
  }

  /** Writes each tuple of variables into the rule's text, and looks its atoms up one by one. */
  private static Set<GroundRule> enumerate(GroundModel model, String rule) {
    Set<GroundRule> rules = new HashSet<>();
    Map<String, Integer> known = new HashMap<>();
    for (int tuple = 0; tuple < 125; tuple++) {
      int x = tuple % 5;
      int y = tuple / 5 % 5;
      int z = tuple / 25;
      String ground = rule.replace("X", "v" + x).replace("Y", "v" + y).replace("Z", "v" + z);
      List<Integer> ids =
          Stream.of(ground.split(" and | -> "))
              .map(atom -> known.computeIfAbsent(atom, text -> idOf(model, text)))
              .toList();
      if (x != y && y != z && x != z && !ids.contains(-1)) {
        rules.add(
            new GroundRule(
                "r",
                ids.subList(0, ids.size() - 1).stream().distinct().toList(),
                ids.get(ids.size() - 1)));
      }
    }
    return rules;
  }

  private static int idOf(GroundModel model, String text) {
    try {
      return model.candidate(text).id();
    } catch (InvalidInputException e) {
      return -1;
    }
  }

  private static int instancesFrom(GroundModel model, String premise) {
    BitSet all = new BitSet();
    all.set(0, model.problem().candidates().size());
    Set<GroundRule> found = new HashSet<>();
    model
        .problem()
        .rules()
        .withPremise(model.candidate(premise).id(), all, all, Cancellation.NEVER, found::add);
    return found.size();
  }

  @Test
  void fiveHundredVariablesAreNotGroundUpFront() {
    GroundModel model =
        Texts.model(
            "var x[1..500] : 1..1000000  library { relations <= }  rule t(a, b, c): a <= b and b <="
                + " c -> a <= c");

    assertEquals(2 * 498, instancesFrom(model, "x[7] <= x[300]"));
  }

  @Test
  void manyDifferentIntegerDomainsAreCheckedAsOne() {
    String variables =
        IntStream.range(0, 100)
            .mapToObj(i -> "var v" + i + " : 0.." + (400 + i) + "\n")
            .collect(Collectors.joining());
    GroundModel model =
        Texts.model(
            variables + "library { relations < }  rule t(a, b, c): a < b and b < c -> a < c");

    assertEquals(2 * 98, instancesFrom(model, "v3 < v4"));
  }

  @Test
  void aRuleMayHoldOnlyBecauseOfTheDomains() {
    String rest = "library { relations != , == }  rule flip(a, b, c): a != b and b != c -> a == c";

    assertEquals(4, instancesFrom(Texts.model("var x[1..3] : {0, 5}" + rest), "x[1] != x[2]"));
    assertEquals(
        Codes.FALSE_RULE,
        Texts.ground("var x[1..3] : {0, 1, 5}" + rest).diagnostics().get(0).code());
  }

  @Test
  void aRuleThatIsFalseOnlyWhereItHasNoInstanceIsNoError() {
    GroundModel model =
        Texts.model(
            "var x[1..3] : 0..1  var y[1..3] : 0..2  library { relations !=, == over x }  rule"
                + " flip(a, b, c): a != b and b != c -> a == c");

    assertEquals(4, instancesFrom(model, "x[1] != x[2]"));
  }

  @Test
  void generatorsMayDependOnTheParameters() {
    GroundModel model =
        Texts.model(
            """
            var x, y : 1..3  var z : 2..4
            library { relations ==  candidate v == k for v in variables, k in values(v) }
            rule copy(a, b): a == k and a == b -> b == k for k in values(a)
            """);

    assertEquals(1, instancesFrom(model, "x == 1"));
    assertEquals(2, instancesFrom(model, "x == 2"));
  }

  @Test
  void theSolverDecidesRulesOverManyVariables() {
    String library =
        "var s[1..28] : {early, night, off}  library { candidate count(s == night) <= k for k in"
            + " 1..6 }";
    String rule = "rule r: count(s == night) <= k -> count(s == night) <= k %s 1 for k in 5..5";

    assertEquals(
        1, instancesFrom(Texts.model(library + rule.formatted("+")), "count(s == night) <= 5"));
    assertEquals(
        Codes.FALSE_RULE, Texts.ground(library + rule.formatted("-")).diagnostics().get(0).code());
  }
}
