package dev.acq.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.Network;
import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.source.InvalidInputException;
import dev.acq.export.minizinc.Gecode;
import dev.acq.export.program.Program;
import dev.acq.learner.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Solving, classifying and every export mean the same by a model's networks. */
class AgreementTest {
  private static final Cancellation NEVER = Cancellation.NEVER;

  private static final List<String> ENTRIES =
      List.of(
          "relations <, != over x",
          "relations <=, == over x",
          "candidate most: sum(x) <= k for k in 1..5",
          "candidate size == s -> x[i] != v for s in {small, large}, i in 1..2, v in 0..2",
          "candidate least: count(x == 1) >= k for k in 1..2",
          "candidate show -> size != small",
          "candidate abs(x[1] - x[3]) != k for k in 0..2",
          "candidate price <= p for p in {0.25, 1.5}",
          "candidate price + x[1] >= 1.25");

  @TempDir Path folder;

  @Test
  void onRandomModels() throws Exception {
    int compared = 0;
    try (ChocoParser choco = new ChocoParser()) {
      for (int seed = 0; seed < 25; seed++) {
        String text = model(new Random(seed));
        Analysis analysis = analyze(text);
        for (Network network : analysis.passes() ? Network.values() : new Network[0]) {
          List<List<Integer>> solutions = solutions(analysis, network);
          Program program =
              Exporter.program(analysis, Format.MINION, new ExportOptions(network, false), NEVER);
          assertEquals(solutions, sorted(MinionInterpreter.solve(program).stream()), text);
          assertEquals(solutions, sorted(choco.solve(program, folder).stream()), text);
          if (compared++ < 6 && Gecode.isInstalled()) {
            assertEquals(solutions, sorted(Gecode.solve(program, folder).stream()), text);
          }
          Analysis again = analyze(Exporter.export(analysis, Format.ACQ, network, NEVER));
          assertEquals(solutions, solutions(again, Network.LEARNED), text);
          assertVerdicts(analysis, network, Set.copyOf(solutions), text);
        }
      }
    }
    assertTrue(compared > 20, compared + " networks");
  }

  @Test
  void minionGetsNothingThatItCannotHold() throws IOException {
    String far = "var a : 1..3 var b : 2..4 var c : 900000000..900000002 library { candidate ";
    String distinct = minion(far + "a < b } given alldifferent([a, b, c])");
    assertTrue(distinct.contains("\nalldiff("), distinct);
    String refusal =
        assertThrows(InvalidInputException.class, () -> minion(far + "c - a != 900000000 }"))
            .getMessage();
    assertTrue(refusal.contains("Minion stops at 2^30"), refusal);
  }

  @Test
  void decimalsAndDatesKeepTheirMeaning() throws IOException {
    Files.writeString(
        folder.resolve("loans.csv"),
        "fee,lent,due\n$0.50,02.05.2023,16.05.2023\n$1.25,14.05.2023,21.05.2023\n");
    Analysis analysis =
        analyze(
            """
            variables from "loans.csv"
            positive from "loans.csv"
            library { candidate due - lent <= 14, candidate fee <= 1 }
            """);
    String minizinc = Exporter.export(analysis, Format.MINIZINC, Network.LEARNED, NEVER);
    assertTrue(minizinc.contains("% fee counts steps of 0.01\nvar {50, 125}: fee;"), minizinc);
    String why = analysis.explainer().brief(1).text();
    assertTrue(why.endsWith("with fee = $1.25."), why);
    Analysis again = analyze(Exporter.export(analysis, Format.ACQ, Network.LEARNED, NEVER));
    assertEquals(6, solutions(analysis, Network.LEARNED).size());
    assertEquals(6, solutions(again, Network.LEARNED).size());
  }

  private String minion(String model) throws IOException {
    return Exporter.export(analyze(model), Format.MINION, Network.LEARNED, NEVER);
  }

  /** The learned network has just the positive cases, and the fixed one loses only negatives. */
  private static void assertVerdicts(
      Analysis analysis, Network network, Set<List<Integer>> solutions, String text) {
    List<List<Integer>> cases = List.of(List.of());
    for (Variable variable : analysis.vocabulary().variables()) {
      Domain domain = analysis.vocabulary().domain(variable.index());
      cases =
          cases.stream()
              .flatMap(
                  start ->
                      domain
                          .values()
                          .mapToObj(v -> Stream.concat(start.stream(), Stream.of(v)).toList()))
              .toList();
    }
    List<Verdict> verdicts =
        analysis.verdicts(
            cases.stream()
                .map(each -> Assignment.of(each.stream().mapToInt(v -> v).toArray()))
                .toList(),
            NEVER);
    for (int i = 0; i < cases.size(); i++) {
      boolean solves = solutions.contains(cases.get(i));
      if (network == Network.LEARNED) {
        assertEquals(solves, verdicts.get(i) == Verdict.POSITIVE, text);
      } else if (network == Network.FIXED && !solves) {
        assertEquals(Verdict.NEGATIVE, verdicts.get(i), text);
      }
    }
  }

  private static String model(Random random) {
    StringBuilder text =
        new StringBuilder(
            """
            var x[1..3] : 0..2
            var size : {small, large}
            var show : bool
            var price : {0.25, 1.5, 2}
            conjectures { support = 1 }
            """);
    text.append(random.nextBoolean() ? "given x[2] != 1 or show\n" : "").append("library {\n");
    for (int i = 0; i < 3; i++) {
      text.append(ENTRIES.get(2 * i + random.nextInt(2))).append('\n');
    }
    text.append(ENTRIES.get(6 + random.nextInt(3))).append("\n}\n");
    for (String label : List.of("positive", "positive", "negative")) {
      text.append(
          "%s { x = %s, size = %s, show = %s, price = %s }\n"
              .formatted(
                  label,
                  random.ints(3, 0, 3).boxed().toList(),
                  random.nextBoolean() ? "small" : "large",
                  random.nextBoolean(),
                  List.of("0.25", "1.5", "2").get(random.nextInt(3))));
    }
    return text.toString();
  }

  private Analysis analyze(String text) throws IOException {
    return Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), text));
  }

  private static List<List<Integer>> solutions(Analysis analysis, Network network) {
    return sorted(
        analysis
            .solutions(network, OptionalLong.empty(), NEVER)
            .map(each -> each.assigned().mapToObj(each::get).toList()));
  }

  private static List<List<Integer>> sorted(Stream<List<Integer>> solutions) {
    return solutions.sorted(Comparator.comparing(List::toString)).toList();
  }
}
