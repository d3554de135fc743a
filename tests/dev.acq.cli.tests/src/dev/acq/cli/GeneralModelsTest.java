package dev.acq.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.analysis.rules.NetworkRule;
import dev.acq.cli.common.ExitStatus;
import dev.acq.core.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on models with inputs, holes and built-in patterns. */
class GeneralModelsTest {
  private static final String LINE =
      """
      const n
      var x[1..n] : 1..4
      library {
        candidate apart: alldifferent(x)
        candidate rising: all(x[i] <= x[i + 1] for i in 1..n - 1)
        candidate top: all(x[i] <= _ for i in 1..n)
      }
      positive three { x = [1, 2, 3] }
      """;

  private static final String CREW =
      """
      domain Cook
      domain Day
      var duty[Cook, Day] : {on, rest}
      library { patterns }
      positive from "week*.csv" { into = duty, row = Cook }
      """;

  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private String run(String... arguments) {
    Run run = Run.in(folder, arguments);
    return run.out() + run.err();
  }

  private static void assertHas(String text, String... parts) {
    Stream.of(parts)
        .forEach(part -> assertTrue(text.contains(part), part + " is not in:\n" + text));
  }

  @Test
  void explainSpeaksOfOneInstanceAndOfAHoleInOneLine() throws IOException {
    write("m.acq", LINE + "negative twice { x = [2, 2] }");
    assertHas(
        run("explain", "m.acq", "rising"),
        "It held in the one positive example.",
        "for n = 2, x[1] = ");
    assertHas(run("explain", "m.acq", "apart"), "`apart` is fixed by three and twice.");
    assertHas(
        run("explain", "m.acq", "all(x <= 2)"),
        "`top[2]` is excluded: positive three violates it with x[3] = 3");
    String hole = run("explain", "m.acq", "top");
    assertTrue(hole.startsWith("top: at most 3 always held") && hole.lines().count() == 1, hole);
    assertHas(run("explain", "m.acq"), "Bounds\n  " + hole);
    String report = run("export", "m.acq", "--to", "html");
    assertHas(report, "Likely network", "at most 3 always held");
    assertFalse(report.contains("instance = "), report);
  }

  @Test
  void aConflictIsExplainedCheckedAndRepairedInItsOwnInstance() throws IOException {
    write("m.acq", LINE + "negative odd { x = [1, 3] }\nexpect open rising\n");
    assertHas(run("explain", "m.acq"), "No candidate can reject negative odd: a label is wrong");
    assertEquals(ExitStatus.FAILED, Run.in(folder, "check", "m.acq").status());
    assertEquals(ExitStatus.FINE, Run.in(folder, "repair", "m.acq").status());
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "m.acq").status());
  }

  @Test
  void casesBringTheirOwnInputs() throws IOException {
    write("m.acq", LINE + "negative { x = [2, 2] }");
    write("c.json", "[{\"x\": [1, 2]}, {\"x\": [1, 2, 2, 3]}, {\"x\": [4]}]");
    assertEquals(
        List.of("verdict", "positive", "negative", "unknown"),
        run("classify", "m.acq", "c.json").lines().map(line -> line.split(",")[1]).toList());
  }

  @Test
  void modelsWithOtherInstancesCompare() throws IOException {
    write("a.acq", LINE + "negative { x = [2, 2] }");
    write("b.acq", LINE + "unlabelled { n = 4 }");
    write("c.acq", LINE.replace("1..4", "1..5"));
    assertHas(run("compare", "a.acq", "b.acq"), "subset\n", "shows that `apart` must hold");
    assertHas(run("compare", "a.acq", "c.acq"), "c.acq lacks this declaration");
  }

  @Test
  void answersAreWrittenWithTheirInputsUntilItConverges() throws IOException {
    write("m.acq", LINE + "unlabelled { n = 2 }\n");
    assertHas(run("suggest", "m.acq"), "unlabelled { n = 2, x = [");
    assertHas(run("suggest", "m.acq", "--json"), "{\"example\":{\"n\":2,\"x[1]\":");
    Run asked = Run.typing("y\nu\n" + "y\n".repeat(5), folder, "ask", "m.acq");
    assertHas(asked.out(), "Took back", "has converged");
    assertHas(Files.readString(folder.resolve("m.acq")), "positive { n = 2, x = [");
    assertHas(run("explain", "m.acq"), "has converged");
  }

  @Test
  void builtInRulesAreExplainedByTheirSentences() throws IOException {
    Random random = new Random(3);
    for (int week = 0; week < 4; week++) {
      int cooks = 5 + week % 2;
      int[] resting = random.ints(21, 0, cooks).toArray();
      StringBuilder grid = new StringBuilder("Cook");
      IntStream.range(0, 21).forEach(day -> grid.append(",2025-03-").append(10 + day));
      for (int cook = 0; cook < cooks; cook++) {
        grid.append("\nc").append(cook);
        for (int off : resting) {
          grid.append(off == cook ? ",rest" : ",on");
        }
      }
      write("week" + week + ".csv", grid + "\n");
    }
    write("m.acq", CREW);
    Analysis analysis = Analyzer.analyze(folder.resolve("m.acq"));
    NetworkRule rule = analysis.rules(Network.LIKELY, Cancellation.NEVER).get(0);
    String explained = run("explain", "m.acq", rule.sentence() + ".");
    assertHas(
        explained,
        '"' + rule.sentence() + "\" is likely: held",
        " is open",
        "It held in all 4 positive examples.",
        "A witness");
    assertEquals(explained, run("explain", "m.acq", rule.source()));
    assertHas(
        run(
            "explain",
            "m.acq",
            "all(1 >= count(duty[c, day] == rest for c in Cook) for day in Day)"),
        " is open");
    assertHas(
        run("export", "m.acq", "--to", "minizinc"),
        "% Likely",
        "% " + rule.sentence(),
        "array[Cook, Day] of var {on, rest}: duty;");
    assertHas(run("export", "m.acq", "--to", "dzn", "--from", "week1.csv"), "Cook = c0..c5;");
    assertHas(run("export", "m.acq", "--to", "xcsp3", "--from", "week1.csv"), "size=\"[6][21]\"");
    assertHas(run("classify", "m.acq", "week1.csv"), "week1.csv,positive");
  }
}
