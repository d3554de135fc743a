package dev.acq.cli.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.cli.Run;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Label;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The likely network of models whose candidates are listed. */
class LikelyNetworkTest {
  private static final String TRIPS =
      """
      var Zone : {north, east, south, west, isle}
      var Craft : {van, bike, boat}
      var Load, Room : 1..30
      library {
        candidate Zone == z -> Craft != c for z in values(Zone), c in values(Craft)
        candidate Craft == c -> Load <= k for c in values(Craft), k in 1..29
        candidate Load <= k for k in 1..29
        candidate Load >= k for k in 2..30
        candidate Room <= k for k in 1..29
        candidate Load <= Room + k for k in 0..28
      }
      """;
  private static final List<String> ZONES = List.of("north", "east", "south", "west", "isle");
  private static final List<String> CRAFTS = List.of("van", "bike", "boat");
  private static final String LABELLED = "examples from \"t.csv\" labelled by Ok\n";

  @TempDir Path folder;

  private Analysis analyze(String model) throws IOException {
    return Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), model));
  }

  private static List<NetworkRule> rules(Analysis analysis) {
    return analysis.rules(Network.LIKELY, Cancellation.NEVER);
  }

  private List<String> likely(String model) throws IOException {
    return rules(analyze(model)).stream().map(NetworkRule::source).toList();
  }

  private void table(String header, int rows, IntFunction<String> row) throws IOException {
    Files.writeString(
        folder.resolve("t.csv"),
        IntStream.range(0, rows)
            .mapToObj(row)
            .collect(Collectors.joining("\n", header + "\n", "\n")));
  }

  /** Writes trips under three rules, and gives the names of those with a wrong label. */
  private Set<String> noisyTrips() throws IOException {
    Random dice = new Random(8);
    Set<String> wrong = new TreeSet<>();
    table(
        "Zone,Craft,Load,Room,Ok",
        1_200,
        row -> {
          int zone = dice.nextInt(5);
          int craft = dice.nextInt(3);
          int load = 1 + dice.nextInt(30);
          int room = 1 + dice.nextInt(30);
          boolean good =
              !(zone < 3 && craft == 2) && !(craft == 1 && load > 12) && load <= room + 14;
          if (dice.nextInt(60) == 0) {
            good = !good;
            wrong.add("t.csv:" + (row + 2));
          }
          return ZONES.get(zone) + "," + CRAFTS.get(craft) + "," + load + "," + room + "," + good;
        });
    return wrong;
  }

  @Test
  void aCollapsedLogGivesItsRulesAndNamesTheWrongLabels() throws IOException {
    Set<String> wrong = noisyTrips();
    Analysis analysis = analyze(TRIPS + LABELLED);
    List<NetworkRule> rules = rules(analysis);

    assertTrue(analysis.learned().state().isBroken());
    assertEquals(
        List.of(
            "Zone in {north, east, south} -> Craft != boat",
            "Craft == bike -> Load <= 12",
            "Load <= Room + 14"),
        rules.stream().map(NetworkRule::source).toList());
    Set<String> disputed = new TreeSet<>(analysis.rules().disputed(rules, Label.POSITIVE));
    disputed.addAll(analysis.rules().disputed(rules, Label.NEGATIVE));
    assertEquals(wrong, disputed);
  }

  @Test
  void aRejectedLineStaysAwayAndAnAcceptedOneStandsOnce() throws IOException {
    noisyTrips();
    List<NetworkRule> rules =
        rules(
            analyze(
                TRIPS
                    + LABELLED
                    + "reject Zone in {north, east, south} -> Craft != boat\naccept Load <= Room + 14\n"));
    assertEquals(
        List.of("accepted Load <= Room + 14", "likely Craft == bike -> Load <= 12"),
        rules.stream().map(each -> each.standing().word() + " " + each.source()).toList());
  }

  @Test
  void randomRowsNearlyNeverGiveARuleHoweverSkewedTheyAre() throws IOException {
    List<String> found = new ArrayList<>();
    for (int seed = 0; seed < 24; seed++) {
      Random dice = new Random(seed);
      boolean labelled = seed % 2 == 0;
      table(
          "Zone,Craft,Load,Room,Ok",
          List.of(30, 120, 600).get(seed % 3),
          row ->
              String.join(
                  ",",
                  ZONES.get(Math.min(dice.nextInt(5), dice.nextInt(5))),
                  CRAFTS.get(dice.nextInt(3)),
                  Long.toString(Math.max(1, Math.min(30, Math.round(dice.nextGaussian(14, 3))))),
                  Long.toString(Math.min(30, 1 + Math.round(2 * dice.nextExponential()))),
                  Boolean.toString(!labelled || dice.nextBoolean())));
      found.addAll(likely(TRIPS + LABELLED));
    }
    assertTrue(found.size() <= 1, found.toString());
  }

  @Test
  void aColumnThatEndsInACliffHasABoundThoughOneRowBreaksIt() throws IOException {
    Random dice = new Random(2);
    table(
        "Zone,Craft,Load,Room",
        400,
        row ->
            ZONES.get(dice.nextInt(5))
                + ","
                + CRAFTS.get(dice.nextInt(3))
                + ","
                + (row == 7 ? 29 : 1 + dice.nextInt(20))
                + ","
                + (1 + dice.nextInt(30)));
    Analysis analysis = analyze(TRIPS + "positive from \"t.csv\"\n");
    assertEquals(List.of("Load <= 20"), rules(analysis).stream().map(NetworkRule::source).toList());
    assertEquals(
        "held in 399 of 400 examples; not in t.csv:9",
        analysis.rules().support(rules(analysis).get(0)).text());
  }

  @Test
  void latinSquaresReadAsTheirLines() throws IOException {
    Random dice = new Random(4);
    StringBuilder model =
        new StringBuilder(
            "var x[1..5, 1..5] : 0..4\nlibrary { relations ==, !=, <, <=, >, >= }\ninference backbone\n");
    for (int square = 0; square < 24; square++) {
      List<List<Integer>> orders = new ArrayList<>();
      for (int axis = 0; axis < 3; axis++) {
        orders.add(new ArrayList<>(List.of(0, 1, 2, 3, 4)));
        Collections.shuffle(orders.get(axis), dice);
      }
      int[][] cells = new int[5][5];
      for (int cell = 0; cell < 25; cell++) {
        cells[cell / 5][cell % 5] =
            orders.get(2).get((orders.get(0).get(cell / 5) + orders.get(1).get(cell % 5)) % 5);
      }
      model.append("positive { x = " + Arrays.deepToString(cells) + " }\n");
    }
    List<String> lines = likely(model.toString());
    assertEquals(10, lines.size(), lines.toString());
    assertTrue(
        lines.stream().allMatch(line -> line.matches("alldifferent\\((x\\[., .](, )?){5}\\)")),
        lines.toString());
    assertEquals(lines, likely(model.toString()));
  }

  @Test
  void withoutConflictsItAgreesWithEveryExample() throws IOException {
    for (int seed = 0; seed < 15; seed++) {
      Random dice = new Random(seed);
      table(
          "a,b,c,d,Ok",
          5 + 3 * seed,
          row -> {
            int[] v = dice.ints(4, 1, 5).toArray();
            return v[0]
                + ","
                + v[1]
                + ","
                + v[2]
                + ","
                + v[3]
                + ","
                + (v[0] <= v[1] && v[2] != v[3]);
          });
      Analysis analysis =
          analyze("var a, b, c, d : 1..4\nlibrary { relations ==, !=, <, <=, >, >= }\n" + LABELLED);

      assertEquals(List.of(), analysis.rules().disputed(rules(analysis), Label.NEGATIVE));
      assertEquals(List.of(), analysis.rules().disputed(rules(analysis), Label.POSITIVE));
    }
  }

  @Test
  void aPartialNegativeThatTheGivensExplainNeedsNoRule() throws IOException {
    Analysis analysis =
        analyze(
            "var a, b, c : 1..3\ngiven a < c\nlibrary { candidate a != b }\npositive { a = 1, b = 2, c = 3 }\nnegative { a = 3, b = 3 }\n");
    assertEquals(List.of("a < c"), rules(analysis).stream().map(NetworkRule::source).toList());
    assertEquals(List.of(), analysis.rules().disputed(rules(analysis), Label.NEGATIVE));
  }

  @Test
  void aTablesOwnRulesBelongToIt() throws IOException {
    Random dice = new Random(6);
    table(
        "Net,Tare,Gross",
        200,
        row -> {
          int net = 100 + dice.nextInt(800);
          int tare = 5 + dice.nextInt(90);
          return net + "," + tare + "," + (net + tare);
        });
    List<String> lines =
        likely("variables from \"t.csv\"\nlibrary { relations <, > }\npositive from \"t.csv\"\n");
    assertTrue(lines.stream().anyMatch(line -> line.contains("==")), lines.toString());
    assertFalse(lines.contains("Net < Gross"), lines.toString());
  }

  @Test
  void aHoleIsOneLineInTextAndInJson() throws IOException {
    Files.writeString(
        folder.resolve("m.acq"),
        """
        var on[1..8] : bool
        library { candidate lamps: count(on) <= _ }
        positive { on = [true, true, true, false, false, false, false, false] }
        negative { on = [true, true, true, true, true, true, false, false] }
        """);
    List<String> lines =
        Run.in(folder, "learn", "m.acq")
            .out()
            .lines()
            .filter(line -> line.contains("lamps"))
            .toList();
    assertEquals(1, lines.size(), lines.toString());
    assertTrue(
        lines.get(0).endsWith("at most 3 always held; at most 5 is fixed; 3 and 4 are open"),
        lines.get(0));
    JsonObject json =
        JsonParser.parseString(Run.in(folder, "learn", "m.acq", "--json").out()).getAsJsonObject();
    List<JsonElement> network = json.getAsJsonArray("network").asList();
    assertEquals(1, network.size());
    String expression = network.get(0).getAsJsonObject().get("constraint").getAsString();
    assertFalse(Run.in(folder, "learn", "m.acq").out().contains(expression));
    assertTrue(Run.in(folder, "learn", "m.acq", "--expressions").out().contains(expression));
  }
}
