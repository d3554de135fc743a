package dev.acq.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.export.minizinc.Gecode;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneralExportTest {
  private static final String NUMBERS =
      """
      const n
      const weight[1..n]
      const price[1..n] : 0..9.5
      const twice[1..n] = [2 * weight[i] for i in 1..n]
      domain Low = 0..n - 2
      var x[1..n] : 0..3
      relation within(xs, k) = all(count(xs == i) <= k for i in Low)
      library { candidate x[1] < x[2] }
      inference clauses
      unlabelled { weight = [1, 2, 1, 1, 3], price = [0.5, 2, 1, 1, 1] }
      """;

  private static final String CREW =
      """
      domain Cook
      domain Day
      domain Duty = {rest, early, 'very late'}
      const Grade[Cook] : {junior, senior}
      var duty[Cook, Day] : Duty
      library { candidate alldifferent(duty) }
      inference clauses
      unlabelled { Cook = [Mia], Day = ["2025-02-03", "2025-02-05"], Grade = [senior] }
      """;

  private static final String NEW_CREW =
      """
      [{"Cook": ["Zo\u00eb %1", "var"], "Day": ["2025-03-07", "2025-03-08", "2025-03-10"], "Grade": ["junior", "senior"]}]
      """;

  @TempDir Path folder;

  private Analysis analyze(String name, String model) throws IOException {
    return Analyzer.analyze(Files.writeString(folder.resolve(name), model));
  }

  private Draft draft(Analysis analysis, String json) throws IOException {
    TableSource source = TableSource.of(Files.writeString(folder.resolve("draft.json"), json));
    return analysis
        .model()
        .drafts()
        .read(source, false, Sources.DISK, remark -> {}, Cancellation.NEVER)
        .get(0);
  }

  private static String export(
      Analysis analysis, Format format, Network network, @Nullable Draft draft) {
    return Exporter.export(
        analysis,
        format,
        new ExportOptions(network, false, Optional.ofNullable(draft)),
        Cancellation.NEVER);
  }

  /** The lines that Gecode prints for all solutions. */
  private List<String> solve(String model, String data) throws IOException, InterruptedException {
    assumeTrue(Gecode.isInstalled(), "minizinc is not installed");
    return Gecode.run(model + data, folder).stream()
        .filter(line -> !line.startsWith("-----") && !line.startsWith("====="))
        .toList();
  }

  @Test
  void queensLearnedAtThreeSizesHave92SolutionsForEight() throws Exception {
    StringBuilder model =
        new StringBuilder("const n\nvar queen[1..n] : 1..n\nlibrary { patterns }\n");
    for (int n : new int[] {5, 7, 9}) {
      List<List<Integer>> all = new ArrayList<>();
      place(new ArrayList<>(), n, all);
      Collections.shuffle(all, new Random(n));
      all.stream()
          .limit(10)
          .forEach(queens -> model.append("positive { queen = " + queens + " }\n"));
    }
    String text =
        export(analyze("queens.acq", model.toString()), Format.MINIZINC, Network.LIKELY, null);
    assertTrue(
        text.contains("int: n;\narray[1..n] of var 1..n: queen;")
            && text.contains("alldifferent(")
            && text.lines().count() < 30,
        text);
    assertEquals(92, solve(text, "n = 8;").size(), text);
  }

  private static void place(List<Integer> queens, int n, List<List<Integer>> all) {
    if (queens.size() == n) {
      all.add(List.copyOf(queens));
    }
    for (int next = 1; next <= n && queens.size() < n; next++) {
      int row = next;
      if (IntStream.range(0, queens.size())
          .noneMatch(
              at ->
                  queens.get(at) == row || Math.abs(queens.get(at) - row) == queens.size() - at)) {
        queens.add(row);
        place(queens, n, all);
        queens.remove(queens.size() - 1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "alldifferent(x[i] + i for i in 1..n) and not allequal(x[2..n]) and distinct(x) in 2..3",
        "maxrun(x > 0, 2) and minrun(x != 1, 2) and neverfollows(x == 0, x == 3)",
        "lexorder(x[1..2], x[3..4]) and (n > 3 -> nooverlap(x[2..n], weight[2..n]))",
        "cumulative(x, 2, price, 4) and (nooverlap(x[1..2], x[3..4]) or x[1] > 1)",
        "cumulative(x, weight, 1, 2)",
        "within(x[1..3], 1) and all(within([x[i], x[n], 1], 2) for i in 1..2)",
        "sum(price[i] * x[i] for i in 1..n) in 4..9 and max(x, 1.5) - min(x) >= 1.25",
        "x[x[1] + 1] + twice[x[2] + 1] > 3 - -x[3] * (x[4] - 2) div 2 mod 3",
        "(x[1] > 1 -> x[2] > 1) -> (x[3] not in {0, n - 1}) == any(v == a for v in x, a in values(weight) where a > 1)",
        "all(count(x == a) <= size(Low) - distinct(weight) + 2 for a in values(x) where alldifferent(a, 2))"
      })
  void rulesOnNumbersKeepTheirSolutions(String rule) throws Exception {
    assertSameSolutions(
        NUMBERS, rule, "x", "[{\"weight\": [2, 1, 0, 2], \"price\": [1.5, 3, 0.5, 2]}]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "all(count(duty[.., d] == rest) == 1 for d in Day where weekday(d) < 6) and duty[\"var\", \"2025-03-08\"] != early",
        "all(count(duty[c, d] != rest for d in Day where week(d) == w) <= 1 for c in Cook where Grade[c] == junior, w in values(week(d) for d in Day))",
        "all(neverfollows(duty[c, ..] < next(rest), duty[c, ..] in early..'very late') for c in Cook) and duty[\"Zo\u00eb %1\", \"2025-03-07\"] != \"spare\""
      })
  void rulesOnPeopleAndDatesKeepTheirSolutions(String rule) throws Exception {
    assertSameSolutions(
        CREW.replace("Cook = [Mia]", "Cook = ['var', 'Zo\u00eb %1']")
            .replace("[senior]", "[senior, junior]")
            .replace(
                "\"2025-02-03\", \"2025-02-05\"", "\"2025-03-04\", \"2025-03-07\", \"2025-03-08\""),
        rule,
        "duty",
        NEW_CREW);
  }

  private void assertSameSolutions(String declarations, String rule, String array, String json)
      throws Exception {
    Analysis analysis = analyze("model.acq", declarations + "given " + rule);
    Draft draft = draft(analysis, json);
    Vocabulary vocabulary = draft.instance().vocabulary();
    Constraint constraint = draft.instance().constraints().of(draft.instance().condition(rule));
    int size = vocabulary.domain(0).size();
    List<String> expected = new ArrayList<>();
    for (int code = 0; code < Math.pow(size, vocabulary.size()); code++) {
      int digits = code;
      int[] places =
          IntStream.range(0, vocabulary.size())
              .map(at -> digits / (int) Math.pow(size, at) % size)
              .toArray();
      if (!constraint.isViolatedBy(
          IntStream.of(places).map(vocabulary.domain(0)::value).toArray())) {
        expected.add(Arrays.toString(places));
      }
    }
    String model = export(analysis, Format.MINIZINC, Network.FIXED, null);
    String values = array.equals("x") ? "0..3" : "Duty";
    String output = "output [show([sum(a in " + values + ")(a < fix(v)) | v in " + array + "])];\n";
    List<String> found = solve(model, export(analysis, Format.DZN, Network.FIXED, draft) + output);
    assertFalse(expected.isEmpty());
    assertEquals(new TreeSet<>(expected), new TreeSet<>(found), model);
    assertEquals(expected.size(), found.size());
  }

  @Test
  void aDraftGivesAGroundExportAndAModelStaysGeneral() throws Exception {
    Analysis analysis =
        analyze("model.acq", CREW + "accept all(count(duty[.., d] == rest) == 1 for d in Day)");
    String general = export(analysis, Format.ACQ, Network.LIKELY, null);
    Analysis again = analyze("again.acq", general);
    assertTrue(general.contains("// Accepted") && general.contains("domain Cook\n"), general);
    String ground = export(again, Format.MINIZINC, Network.LIKELY, draft(again, NEW_CREW));
    assertEquals(4 * 4 * 4, solve(ground, "output [show(duty)];").size(), ground);
  }

  @Test
  void whatAFormatCannotHoldIsRefused() throws IOException {
    Analysis analysis =
        analyze(
            "model.acq",
            "domain Day var on[Day] : bool library { candidate any(on) } given maxrun(on, 1) unlabelled { Day = [1, 2] }");
    assertRefused("--from DRAFT", analysis, Format.XCSP3, null);
    assertRefused(
        "`Day` has gaps here", analysis, Format.DZN, draft(analysis, "[{\"Day\": [1, 3]}]"));
    assertRefused(
        "the order of `Day` matters",
        analysis,
        Format.DZN,
        draft(analysis, "[{\"Day\": [2, 1, 3]}]"));
  }

  private static void assertRefused(
      String reason, Analysis analysis, Format format, @Nullable Draft draft) {
    String message =
        String.valueOf(
            assertThrows(
                    InvalidInputException.class,
                    () -> export(analysis, format, Network.FIXED, draft))
                .getMessage());
    assertTrue(message.contains(reason), message);
  }
}
