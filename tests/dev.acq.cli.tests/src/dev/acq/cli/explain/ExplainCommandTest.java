package dev.acq.cli.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
  private static final String ORDER =
      """
      var x1, x2, x3 : 1..4
      library { relations <=, !=, >= }
      rule transitive(x, y, z): x >= y and y >= z -> x >= z
      positive e1 { x1 = 4, x2 = 3, x3 = 1 }
      negative e2 { x1 = 2, x2 = 3, x3 = 1 }
      negative e3 { x1 = 3, x2 = 1, x3 = 2 }
      """;

  @TempDir Path folder;

  @Test
  void aFixedCandidateComesWithItsDerivation() throws IOException {
    assertEquals(
        new Run(
            ExitStatus.FINE,
            """
            `x1 >= x3` is fixed by e1, e2 and e3, with the rule transitive.
              Negative e2 violates 3 candidates. Positive e1 excludes `x1 <= x3` and `x2 <= x3`, so `x1 >= x2` must hold.
              Negative e3 violates 3 candidates. Positive e1 excludes `x1 <= x2` and `x1 <= x3`, so `x2 >= x3` must hold.
              By the rule transitive, `x1 >= x2` and `x2 >= x3` give `x1 >= x3`.
            """,
            ""),
        explain(ORDER, "x3 <= x1", "--inference", "rules"));
  }

  @Test
  void anExcludedCandidateComesWithTheValuesThatViolateIt() throws IOException {
    assertEquals(
        "`x1 <= x3` is excluded: positive e1 violates it with x1 = 4, x3 = 1.\n",
        explain(ORDER, "x1 <= x3").out());
  }

  @Test
  void anOpenCandidateHasAWitnessOrSaysWhyNot() throws IOException {
    assertSays("A witness", explain(ORDER, "x1 != x2"));
    assertSays("The budget ran out", explain(ORDER, "x1 != x3", "--budget", "0"));
    assertSays("`entailment` would fix it", explain(ORDER, "x1 >= x3", "--inference", "clauses"));
  }

  @Test
  void eachExampleSaysWhatItAdds() throws IOException {
    String model = ORDER + "negative again { x1 = 1, x2 = 2 }\nunlabelled next { x1 = 2, x2 = 2 }";
    Run run = explain(model);
    assertSays("Positive e1 excludes 3 candidates.", run);
    assertSays("Negative e2 fixes `x1 >= x2`.", run);
    assertSays("Unlabelled next is unknown: yes excludes `x1 != x2`", run);
    assertEquals(
        """
        Negative again adds nothing.
          e2 already shows that `x1 >= x2` must hold, which rejects this one too.
        """,
        explain(model, "--example", "again").out());
  }

  @Test
  void theKindsOfConflictAreToldApart() throws IOException {
    Run run =
        explain(
            """
            var a, b, c, d : 1..3
            given floor: a + b >= 3
            library { relations < over a, b   relations != over c, d }
            positive up { a = 1, b = 2, c = 1, d = 2 }
            positive down { a = 3, b = 1, c = 2, d = 3 }
            positive low { a = 1, b = 1 }
            negative twin { a = 1, b = 2, c = 1, d = 2 }
            negative weak { a = 2, b = 3, c = 3, d = 1 }
            negative short { a = 2, b = 3, c = 3 }
            """);
    assertEquals(ExitStatus.FAILED, run.status());
    assertSays("Positive low violates the given `floor` with a = 1, b = 1.", run);
    assertSays("Negative twin has the same values as positive up.", run);
    assertSays("negative weak: a label is wrong, or the library is too weak.", run);
    assertSays("`c != d` could reject it, but needs a value for d.", run);
    assertSays("Changing 2 examples removes all 4 conflicts, and fewer will not do.", run);
    assertSays("Relabel up as negative, or ignore it: that removes 3 conflicts", run);
  }

  @Test
  void givensWithoutASolutionAreNarrowedDownAtEveryLevel() throws IOException {
    String model =
        """
        var a, b, c : 1..3
        given a < b
        given c != 2
        given b < a
        library { relations != }
        """;
    for (String level : List.of("clauses", "entailment")) {
      Run run = explain(model, "--inference", level);
      assertSays("`a < b` and `b < a` are given.", run);
      assertFalse(run.out().contains("c != 2"), run.out());
    }
  }

  @Test
  void aWrongRowShowsAsANearMiss() throws IOException {
    StringBuilder log = new StringBuilder("start,finish\n");
    for (int row = 0; row < 300; row++) {
      log.append(row == 13 ? "7,2" : row % 5 + "," + (row % 5 + 1 + row % 3)).append('\n');
    }
    Files.writeString(folder.resolve("orders.csv"), log);
    Run run =
        explain(
            "var start, finish : 0..9\nlibrary { relations <, != }\npositive from \"orders.csv\"");
    assertSays("1 candidate held in all 300 examples.", run);
    assertSays("`start < finish` held in 299 of 300, all but orders.csv:15.", run);
  }

  @Test
  void whatIsNoCandidateOrExampleIsRefused() throws IOException {
    assertEquals(ExitStatus.INVALID, explain(ORDER, "x1 < x3").status());
    Run run = explain(ORDER, "--example", "e22");
    assertEquals(ExitStatus.INVALID, run.status());
    assertTrue(run.err().contains("did you mean `e2`"), run.err());
  }

  @Test
  void aLongChainIsMinimalWithinASmallBudget() throws IOException {
    StringBuilder model =
        new StringBuilder("var x[1..40] : 1..60\nlibrary { relations <, <=, != }\n");
    for (int i = 1; i < 40; i++) {
      model.append("negative { x[" + i + "] = 2, x[" + (i + 1) + "] = 2 }\n");
      model.append("negative { x[" + i + "] = 3, x[" + (i + 1) + "] = 2 }\n");
    }
    model.append("positive { x = " + IntStream.rangeClosed(1, 40).boxed().toList() + " }");
    Run run = explain(model.toString(), "x[1] < x[40]", "--budget", "100000");
    assertSays("`x[1] < x[40]` is fixed by 40 negative examples.", run);
    assertFalse(run.out().contains("budget"), run.out());
  }

  @Test
  void anExcludedCandidateInTheEvidenceIsAccountedFor() throws IOException {
    String model =
        """
        var n : 1..5
        library { candidate most: n <= k for k in 1..3 }
        positive two { n = 2 }
        negative three { n = 3 }
        """;
    assertEquals(
        """
        `most[3]` is fixed by three.
          It stands for `n <= 3`.
          Negative three violates 2 candidates, so `most[1]` or `most[2]` must hold. \
        (`most[1]` is in fact excluded, but the argument does not need that.)
          Each of them implies `most[3]`, for all values in the domains.
          Of these bounds, the tightest that no positive violates is `most[2]`, and it is fixed.
        """,
        explain(model, "most[3]").out());
  }

  @Test
  void unnamedExamplesAreToldByLabelLineAndFile() throws IOException {
    String model = ORDER.replaceAll(" e\\d ", " ");
    assertSays(
        "The negative at line 5 violates 3 candidates. The positive at line 4 excludes",
        explain(model, "x1 >= x2"));
    assertSays("fixed by the examples at lines 4 and 5.", explain(model, "x1 >= x2"));
    Files.writeString(folder.resolve("base.acq"), model);
    assertSays(
        "The negative at line 2 is part of the positive at line 4 of base.acq.",
        explain("import \"base.acq\"\nnegative { x1 = 4 }"));
  }

  @Test
  void aStepOfARepairNamesTheStepsThatItNeeds() throws IOException {
    String model =
        """
        var a, b : 1..5
        library { candidate a < b }
        positive slip { a = 2, b = 1 }
        positive lapse { a = 3, b = 1 }
        negative p { a = 4, b = 1 }
        negative q { a = 4, b = 2 }
        negative r { a = 4, b = 3 }
        """;
    assertSays("removes 3 conflicts (p, q and r), once lapse is changed too.", explain(model));
  }

  @Test
  void aViolatedPartIsSpelledOutOnlyIfItIsShort() throws IOException {
    String model =
        """
        var roster[1..2, 1..4] : {early, night}
        library {
          candidate few: all(count(roster[n, ..] == night) <= 1 for n in 1..2)
          candidate varied: all(roster[n, 1] != roster[n, 2] for n in 1..2)
        }
        positive { roster[1, ..] = [night, night, early, early] }
        """;
    assertSays("roster[1, 4] = early.\n", explain(model, "few"));
    assertSays("in its part `roster[1, 1] != roster[1, 2]`.", explain(model, "varied"));
  }

  @Test
  void swappedLabelsAreSuspectedOnlyIfNoNegativeCanBeRejected() throws IOException {
    String model =
        "var a, b : 1..3\nlibrary { candidate a != b }\n"
            + "negative { a = 1, b = 2 }\n".repeat(10);
    assertSays("the wrong way round", explain(model));
    assertFalse(explain(model + "negative { a = 1, b = 1 }").out().contains("wrong way round"));
  }

  @Test
  void theRepairStopsAtItsShareOfTheBudget() throws IOException {
    String model = ORDER + "positive slip { x1 = 2, x2 = 3, x3 = 1 }";
    assertSays("The budget ran out, so fewer may do.", explain(model, "--budget", "24"));
    assertFalse(explain(model).out().contains("budget"));
  }

  private Run explain(String model, String... more) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    return Run.in(
        folder,
        Stream.concat(Stream.of("explain", "m.acq"), Stream.of(more)).toArray(String[]::new));
  }

  private static void assertSays(String expected, Run run) {
    assertTrue(run.out().contains(expected), run.out() + run.err());
  }
}
