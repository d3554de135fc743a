package dev.acq.cli.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analyzer;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Learned;
import dev.acq.learner.State;
import dev.acq.learner.Verdict;
import dev.acq.testing.BruteForce;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The oracles are POSIX shell scripts")
class OracleTest {
  private static final String MODEL =
      "var x0, x1, x2, x3 : 1..4\nlibrary { relations ==, !=, <, <= }\n";

  @TempDir Path folder;

  /**
   * Comparisons that one random assignment satisfies, spelled alike in a model and in the shell.
   */
  private static List<String> target(int seed) {
    Random random = new Random(seed);
    int[] solution = random.ints(4, 1, 5).toArray();
    List<String> target = new ArrayList<>();
    for (int a = 0; a < 4; a++) {
      for (int b = a + 1; b < 4; b++) {
        List<String> signs =
            solution[a] == solution[b]
                ? List.of("==", "<=", ">=")
                : solution[a] < solution[b] ? List.of("!=", "<", "<=") : List.of("!=", ">", ">=");
        if (random.nextBoolean()) {
          target.add("x" + a + " " + signs.get(random.nextInt(3)) + " x" + b);
        }
      }
    }
    return target;
  }

  /** A variable without a value is 0. */
  private static String oracle(List<String> target) {
    String holds =
        target.stream()
            .map(each -> " && (" + each.replaceAll(" \\S+ ", " * ") + " == 0 || " + each + ")")
            .collect(Collectors.joining());
    return """
    while read -r line; do
      x0=0 x1=0 x2=0 x3=0
      eval "$(echo "$line" | tr -d '{}"' | tr ':,' '= ')"
      if [ $((1%s)) = 1 ]; then echo yes; else echo no; fi
    done\
    """
        .replace("%s", holds);
  }

  private Run ask(String oracle, String... options) {
    List<String> arguments = new ArrayList<>(List.of("ask", "m.acq", "--oracle", oracle));
    arguments.addAll(List.of(options));
    return Run.in(folder, arguments.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--limit=1000", "--partial"})
  void endsEquivalentToARandomTarget(String option) throws IOException {
    for (int seed = 0; seed < 8; seed++) {
      List<String> target = target(seed);
      Path model = Files.writeString(folder.resolve("m.acq"), MODEL);
      Run run = ask(oracle(target), option);
      assertTrue(run.out().contains("converged"), target + run.out() + run.err());
      Learned learned = Analyzer.analyze(model).learned();
      assertEquals(State.CONVERGED, learned.state());
      String givens =
          target.stream().map(each -> "given " + each + "\n").collect(Collectors.joining());
      Problem hidden =
          Analyzer.analyze(Files.writeString(folder.resolve("target.acq"), MODEL + givens))
              .learned()
              .problem();
      for (Assignment values : BruteForce.assignments(hidden.vocabulary())) {
        boolean solves =
            hidden.givens().stream().noneMatch(given -> given.constraint().isViolatedBy(values));
        assertEquals(
            solves ? Verdict.POSITIVE : Verdict.NEGATIVE,
            learned.verdict(values, Cancellation.NEVER),
            target + " on " + values);
      }
    }
  }

  @Test
  void resumesWhereItStopped() throws IOException {
    String oracle = oracle(List.of("x0 < x1", "x1 != x3", "x2 <= x3"));
    Path model = Files.writeString(folder.resolve("m.acq"), MODEL);
    ask(oracle, "--partial");
    String inOneGo = Files.readString(model);
    Files.writeString(model, MODEL);
    for (int run = 0; run < 3; run++) {
      assertTrue(ask(oracle, "--partial", "--limit", "3").out().contains("The limit is reached"));
    }
    ask(oracle, "--partial");
    assertEquals(inOneGo, Files.readString(model));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 7|the oracle ended with status 7 without answering question 2",
        "echo maybe|the oracle answered question 2 with \"maybe\", not yes or no",
        "echo|the oracle answered question 2 with \"\", not yes or no",
        "printf %05000d 0|not yes or no"
      })
  void anOracleThatFailsLosesNoAnswer(String failure, String message) throws IOException {
    Path model = Files.writeString(folder.resolve("m.acq"), MODEL);
    Run run = ask("read -r line; printf 'No\\r\\n'; read -r line; " + failure);
    assertEquals(ExitStatus.INVALID, run.status());
    assertTrue(run.err().contains(message) && run.err().contains("Saved 1 answer"), run.err());
    assertEquals(1, Analyzer.analyze(model).learned().problem().examples().size());
  }
}
