package dev.acq.cli.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.core.Assignment;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
  private static final String ORDER =
      """
      var x1, x2, x3 : 1..4
      library { relations <=, !=, >= }
      rule transitive(x, y, z): x >= y and y >= z -> x >= z
      positive first { x1 = 4, x2 = 3, x3 = 1 }
      negative second { x1 = 2, x2 = 3, x3 = 1 }
      negative { x1 = 3, x2 = 3, x3 = 4 }
      """;

  private static final String AWKWARD =
      """
      domain Size = {small, 'O''Neill', large}
      const price[Size] = [3, -1, 5]
      var size[{'in', b}] : Size
      var 'for' : -2..2
      variables from "t.csv"
      given price[size[b]] div 'for' != 2
      library { relations <, != over size  candidate limit: 'for' < k for k in 0..2  candidate bruises == "bruises" }
      positive { size = [small, large], 'for' = 0 - 1 }
      negative { 'for' = 2 }
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeTables() throws IOException {
    Files.writeString(folder.resolve("sizes.csv"), "c\nlarge\nsmall\n");
    Files.writeString(folder.resolve("t.csv"), "bruises\nbruises\nno\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ORDER,
        AWKWARD,
        "domain Size = {small, mid, large} var a, b : Size var e : {small, large} variables from"
            + " \"sizes.csv\" library { candidate a < b candidate a >= mid candidate e <= b }"
            + " positive { a = mid }",
        "domain Team = {red, blue} const team[1..3] = [red, blue, red] var x, y : 1..3 library {"
            + " candidate team[x] != team[y] candidate team[x] < team[y] } positive { x = 1, y = 2"
            + " }",
        "var x, y : 1..2 library { relations < } positive { x = 1, y = 2 } negative { x = 2, y = 1"
            + " }",
        "var x, y : 1..2 library { relations < } positive { x = 1, y = 1 }"
      })
  void anExportedModelHasTheSameNetworks(String model) throws IOException {
    Files.writeString(folder.resolve("out.acq"), export(model, "acq").out());
    for (Network network : Network.values()) {
      assertEquals(solutions("m.acq", network), solutions("out.acq", network));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"clauses", "rules", "backbone", "entailment"})
  void theClausesHaveAsManyModelsAsLearnCounts(String level) throws IOException {
    List<String> lines = export(ORDER + "inference " + level, "dimacs").out().lines().toList();
    List<int[]> clauses =
        lines.stream()
            .filter(line -> !line.matches("[cp] .*"))
            .map(
                line ->
                    Arrays.stream(line.split(" "))
                        .mapToInt(Integer::parseInt)
                        .filter(literal -> literal != 0)
                        .toArray())
            .toList();
    assertTrue(
        lines.contains("p cnf 9 " + clauses.size()) && lines.contains("c 1 x1 <= x2"),
        lines::toString);
    long models =
        IntStream.range(0, 1 << 9)
            .filter(
                atoms ->
                    clauses.stream()
                        .allMatch(
                            clause ->
                                Arrays.stream(clause)
                                    .anyMatch(
                                        literal ->
                                            ((atoms >> (Math.abs(literal) - 1)) & 1)
                                                == (literal > 0 ? 1 : 0))))
            .count();
    assertEquals(
        JsonParser.parseString(Run.in(folder, "learn", "m.acq", "--json").out())
            .getAsJsonObject()
            .getAsJsonObject("size")
            .get("models")
            .getAsLong(),
        models);
  }

  @Test
  void keepsNamesAndCliques() throws IOException {
    String model =
        "var shift[{ana, bo, cy}] : {early, late, night} library { relations != } positive { shift"
            + " = [early, late, night] }";
    assertTrue(
        export(model, "minizinc")
            .out()
            .contains("constraint alldifferent([shift[ana], shift[bo], shift[cy]]);"));
    assertTrue(
        export(model, "xcsp3").out().contains("> shift[0] shift[1] shift[2] </allDifferent>"));
    assertTrue(export(model, "minion").out().contains("gacalldiff([shift[0],shift[1],shift[2]])"));
    assertFalse(
        Run.in(folder, "export", "m.acq", "--to", "minizinc", "--network", "fixed")
            .out()
            .contains("constraint "));
  }

  @Test
  void exactConjecturesBecomeCandidatesOnRequest() throws IOException {
    Files.writeString(
        folder.resolve("t.csv"),
        "milk,type\n" + "true,mammal\nfalse,bird\nfalse,fish\n".repeat(10));
    Run plain = export("variables from \"t.csv\" positive from \"t.csv\" conjectures { }", "acq");
    assertTrue(plain.err().contains("--conjectures adds them"), plain.err());
    Files.writeString(folder.resolve("out.acq"), plain.out());
    assertEquals(6, solutions("out.acq", Network.LEARNED).size());
    Run.in(folder, "export", "m.acq", "--to", "acq", "--conjectures", "-o", "out.acq");
    assertEquals(
        List.of("false,bird", "false,fish", "true,mammal"), solutions("out.acq", Network.LEARNED));
  }

  @Test
  void aCollapsedModelGivesAReportButNoNetwork() throws IOException {
    String model = ORDER + "negative '<script>typo' { x1 = 4, x2 = 3, x3 = 1 }";
    Run network = export(model, "minizinc");
    assertEquals(List.of(ExitStatus.FAILED, ""), List.of(network.status(), network.out()));
    assertTrue(export(model, "dimacs").out().contains("\n0\n"));
    Run report = export(model, "html");
    assertEquals(ExitStatus.FAILED, report.status());
    Stream.of("<h2>Conflicts</h2>", "&lt;script&gt;typo", "<svg ", "(provisional)")
        .forEach(text -> assertTrue(report.out().contains(text), text));
    Stream.of("<script", "href=", "src=", folder.toString())
        .forEach(text -> assertFalse(report.out().contains(text), text));
  }

  @Test
  void savesButNeverOverItsOwnInput() throws IOException {
    String printed = export(AWKWARD, "xcsp3").out();
    assertEquals(
        ExitStatus.FINE,
        Run.in(folder, "export", "m.acq", "--to", "xcsp3", "-o", "out/m.xml").status());
    assertEquals(printed, Files.readString(folder.resolve("out/m.xml")));
    for (String input : List.of("m.acq", "t.csv")) {
      assertEquals(
          ExitStatus.INVALID,
          Run.in(folder, "export", "m.acq", "--to", "acq", "-o", input).status());
    }
    assertEquals(AWKWARD, Files.readString(folder.resolve("m.acq")));
  }

  private Run export(String model, String format) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    Run run = Run.in(folder, "export", "m.acq", "--to", format);
    assertNotEquals(ExitStatus.INVALID, run.status(), run.err());
    return run;
  }

  /** By brute force, each as a line of CSV. */
  private List<String> solutions(String model, Network network) {
    Analysis analysis = Analyzer.analyze(folder.resolve(model));
    Vocabulary vocabulary = analysis.vocabulary();
    List<Constraint> constraints =
        network == Network.FIXED
            ? analysis.learned().fixedNetwork()
            : analysis.learned().learnedNetwork();
    Stream<Assignment> all = Stream.of(Assignment.of(Assignment.blank(vocabulary.size())));
    for (Variable variable : vocabulary.variables()) {
      all =
          all.flatMap(
              start ->
                  variable
                      .domain()
                      .values()
                      .mapToObj(value -> start.with(variable.index(), value)));
    }
    return all.filter(values -> constraints.stream().noneMatch(each -> each.isViolatedBy(values)))
        .map(
            values ->
                values
                    .assigned()
                    .mapToObj(each -> vocabulary.text(each, values.get(each)))
                    .collect(Collectors.joining(",")))
        .sorted()
        .toList();
  }
}
