package dev.acq.analysis.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the likely network makes of plans that keep known rules, or none. */
class LikelyPatternsTest {
  private static List<String> likely(String model) {
    Path file = Path.of("likely.acq").toAbsolutePath();
    Analyzer analyzer = new Analyzer(file);
    Sources text = Sources.DISK.overlaid(Map.of(file, model + "\nlibrary { patterns }"));
    Analysis analysis =
        analyzer.learn(analyzer.ground(text, Cancellation.NEVER).orThrow(), Cancellation.NEVER);
    return analysis.rules(Network.LIKELY, Cancellation.NEVER).stream()
        .map(NetworkRule::source)
        .toList();
  }

  /** Lists drawn until one keeps a rule. */
  private static String lists(
      Random random, int count, int length, int values, Predicate<List<Integer>> rule) {
    return Stream.generate(() -> random.ints(length, 1, values + 1).boxed().toList())
        .filter(rule)
        .limit(count)
        .map(list -> "positive { x = " + list + " }\n")
        .collect(Collectors.joining());
  }

  private static boolean differ(List<Integer> list, int slope) {
    return IntStream.range(0, list.size()).map(at -> list.get(at) + slope * at).distinct().count()
        == list.size();
  }

  private static String queens() {
    Random random = new Random(4);
    Predicate<List<Integer>> safe = list -> differ(list, 0) && differ(list, 1) && differ(list, -1);
    return "const n  var x[1..n] : 1..n\n"
        + lists(random, 8, 5, 5, safe)
        + lists(random, 10, 7, 7, safe);
  }

  @Test
  void findsTheRulesOfQueensAlwaysAlike() {
    List<String> rules = likely(queens());
    assertEquals(
        List.of(
            "alldifferent(x)",
            "alldifferent(x[i] + i for i in 1..n)",
            "alldifferent(x[i] - i for i in 1..n)"),
        rules);
    assertEquals(rules, likely(queens()));
  }

  @Test
  void toleratesAWrongExample() {
    assertEquals(likely(queens()), likely(queens() + "positive { x = [1, 1, 2, 4, 6, 3, 7] }"));
  }

  @Test
  void aBlankInEveryExampleHidesNoRule() {
    String model =
        lists(
            new Random(3),
            12,
            14,
            3,
            list ->
                IntStream.range(1, list.size())
                    .allMatch(at -> !list.get(at).equals(list.get(at - 1))));
    assertEquals(
        List.of("all(x[i] != x[i + 1] for i in 1..14 - 1)"),
        likely("var x[1..14] : 1..3\n" + model.replaceAll("\\d]", "_]")));
  }

  @Test
  void aRuleOnAllPairsIsNotTakenForOneOnNeighbours() {
    Random random = new Random(5);
    Predicate<List<Integer>> isRuler =
        list ->
            IntStream.range(0, list.size())
                    .flatMap(
                        one ->
                            IntStream.range(0, one)
                                .map(other -> Math.abs(list.get(one) - list.get(other))))
                    .distinct()
                    .count()
                == list.size() * (list.size() - 1L) / 2;
    String rules =
        likely(
                "const n  var x[1..n] : 1..24\n"
                    + lists(random, 10, 5, 24, isRuler)
                    + lists(random, 10, 6, 24, isRuler))
            .toString();
    assertEquals("[alldifferent(abs(x[j] - x[i]) for i in 1..n, j in i + 1..n)]", rules);
  }

  @Test
  void aBoundFollowsTheSizes() {
    Random random = new Random(2);
    String model =
        IntStream.of(4, 6, 9)
            .mapToObj(
                n ->
                    lists(
                        random,
                        10,
                        n,
                        3,
                        list -> list.stream().mapToInt(each -> each).sum() == 2 * n - 1))
            .collect(Collectors.joining());
    assertEquals(List.of("sum(x) == 2 * n - 1"), likely("const n  var x[1..n] : 1..3\n" + model));
  }

  @Test
  void aTotalSeenAtOneSizeSaysNothingOfAnother() {
    String model =
        lists(new Random(2), 20, 8, 4, list -> list.stream().mapToInt(each -> each).sum() == 21);
    assertEquals(
        List.of("n == 8 -> sum(x) == 21"), likely("const n  var x[1..n] : 1..4\n" + model));
  }

  @Test
  void isNearlyAlwaysEmptyOnRandomPlans() {
    List<String> found = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      Random random = new Random(seed);
      int values = 2 + seed % 4;
      StringBuilder model =
          new StringBuilder(
                  seed % 2 == 0 ? "const n  var x[1..n] : 1.." : "const n  var x[1..n, 1..n] : 1..")
              .append(values);
      for (int plan = 0; plan < 9; plan++) {
        int n = seed % 2 == 0 ? 10 + 5 * (plan % 3) : 4 + plan % 3;
        model.append(
            "\npositive { n = "
                + n
                + ", x = "
                + random.ints(seed % 2 == 0 ? n : n * n, 1, values + 1).boxed().toList()
                + " }");
      }
      found.addAll(likely(model.toString()));
    }
    assertTrue(found.size() <= 1, found.toString());
  }
}
