package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.constraint.Constraint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the functions on whole lists, and variable indices, against their plain meaning. */
class FunctionsTest {
  private static final int[] LENGTHS = {2, 0, 1, 3};

  private static Stream<Arguments> meanings() {
    List<Arguments> all = new ArrayList<>();
    for (int bound = -1; bound <= 4; bound++) {
      int k = bound;
      all.add(
          meaning(
              "maxrun(x > 0, " + k + ")", x -> k >= 0 && !signs(x).contains("+".repeat(k + 1))));
      all.add(
          meaning(
              "minrun(x > 0, " + k + ")",
              x ->
                  IntStream.range(1, k)
                      .noneMatch(run -> signs(x).contains("." + "+".repeat(run) + "."))));
      all.add(
          meaning(
              "cumulative(x, [2, 0, 1, 3], [1, 5, 2, 1], " + k + ")",
              x -> peak(x, LENGTHS, 1, 5, 2, 1) <= k));
    }
    all.add(
        meaning(
            "cumulative(x, 2, [2, -1, 1, -2], 1)",
            x -> peak(x, new int[] {2, 2, 2, 2}, 2, -1, 1, -2) <= 1));
    all.add(
        meaning(
            "neverfollows(x == 0, x > 1)",
            x -> IntStream.range(1, 4).noneMatch(at -> x[at] == 0 && x[at - 1] > 1)));
    all.add(meaning("lexorder(x[1..2], x[3..4])", x -> Arrays.compare(x, 0, 2, x, 2, 4) <= 0));
    all.add(meaning("nooverlap(x, [2, 0, 1, 3])", x -> peak(x, LENGTHS, 1, 1, 1, 1) <= 1));
    all.add(
        meaning(
            "nooverlap(x[1..2], x[3..4])",
            x -> peak(Arrays.copyOf(x, 2), Arrays.copyOfRange(x, 2, 4), 1, 1) <= 1));
    all.add(meaning("distinct(x) == 2", x -> IntStream.of(x).distinct().count() == 2));
    all.add(
        meaning(
            "distinct(x[i] + i for i in 1..4) == 3",
            x -> IntStream.range(0, 4).map(at -> x[at] + at).distinct().count() == 3));
    all.add(meaning("allequal(x[2..4])", x -> x[1] == x[2] && x[2] == x[3]));
    all.add(meaning("x[x[1] + 1] == size(x) - 2", x -> x[x[0]] == 2));
    all.add(meaning("x[x[x[2] + 1] + 1] < x[4]", x -> x[x[x[1]]] < x[3]));
    all.add(meaning("x[1] == size(values([7, 2, 7]))", x -> x[0] == 2));
    all.add(
        meaning(
            "x[1] == weekday(\"2019-12-31\") and x[2] == \"2025-03-12\" - week(\"2025-03-16\")",
            x -> x[0] == 2 && x[1] == 2));
    return all.stream();
  }

  private static Arguments meaning(String source, Predicate<int[]> holds) {
    return Arguments.of(source, holds);
  }

  private static String signs(int[] x) {
    return IntStream.of(x).mapToObj(each -> each > 0 ? "+" : ".").collect(Collectors.joining());
  }

  private static int peak(int[] starts, int[] lengths, int... loads) {
    return IntStream.range(-1, 8)
        .map(
            time ->
                IntStream.range(0, starts.length)
                    .filter(at -> starts[at] <= time && time < starts[at] + lengths[at])
                    .map(at -> loads[at])
                    .sum())
        .max()
        .orElseThrow();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("meanings")
  void aFunctionHasItsPlainMeaning(String source, Predicate<int[]> holds) {
    Constraint constraint =
        Texts.model("var x[1..4] : 0..3 library { relations < }").constraint(source);
    for (int code = 0; code < 256; code++) {
      int[] x = {code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6};
      assertEquals(holds.test(x), !constraint.isViolatedBy(x), Arrays.toString(x));
    }
  }
}
