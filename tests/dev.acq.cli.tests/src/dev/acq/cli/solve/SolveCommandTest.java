package dev.acq.cli.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
  private static final String ORDER =
      """
      var a, b, c : 1..3
      library { relations <= }
      positive { a = 1, b = 2, c = 3 }
      negative { a = 2, b = 1 }
      """;

  @TempDir Path folder;

  @Test
  void printsOneSolutionUnlessToldOtherwise() throws IOException {
    assertEquals(new Run(ExitStatus.FINE, "a,b,c\n1,1,1\n", ""), solve(ORDER));
    assertEquals(4, rows(solve(ORDER, "--count", "4")).size());
  }

  @Test
  void listsAllSolutionsOfEitherNetworkOnce() throws IOException {
    Run learned = solve(ORDER, "--count", "all");
    assertEquals(
        List.of(
            "1,1,1", "1,1,2", "1,1,3", "1,2,2", "1,2,3", "1,3,3", "2,2,2", "2,2,3", "2,3,3",
            "3,3,3"),
        rows(learned));
    assertEquals("The learned network has 10 solutions.\n", learned.err());
    assertEquals(18, rows(solve(ORDER, "--count", "100", "--network", "fixed")).size());
  }

  @Test
  void aSeedVariesTheSolutionsRepeatably() throws IOException {
    String model =
        "var x[1..6] : 1..1000\nlibrary { relations < }\npositive { x = [1, 2, 3, 4, 5, 6] }";
    assertEquals(solve(model, "--seed", "1"), solve(model, "--seed", "1"));
    assertNotEquals(solve(model, "--seed", "1"), solve(model, "--seed", "2"));
  }

  @Test
  void itsRowsAreReadBackAsPositive() throws IOException {
    String model =
        """
        var shift[1..2, 1..2] : {early, 'late, long', '=off'}
        var rush : bool
        given rush -> shift[1, 1] == early
        library { relations != over shift }
        positive { shift = [[early, '=off'], ['late, long', early]], rush = true }
        """;
    Files.writeString(folder.resolve("rows.csv"), solve(model, "--count", "all").out());
    List<String> judged = rows(Run.in(folder, "classify", "model.acq", "rows.csv"));
    assertEquals(8, judged.size());
    assertTrue(judged.stream().allMatch(row -> row.endsWith(",positive")), judged.toString());
  }

  @Test
  void saysWhyTheLearnedNetworkHasNoSolution() throws IOException {
    Run run = solve("var a, b : 1..3\nlibrary { relations < }");
    assertEquals(ExitStatus.FAILED, run.status());
    assertEquals("", run.out());
    assertTrue(
        run.err().contains("a < b") && run.err().contains("add a complete positive example"),
        run.err());
  }

  @Test
  void refusesACollapsedModelAndABadCount() throws IOException {
    Run collapsed = solve(ORDER + "negative { a = 1, b = 2, c = 3 }");
    assertEquals(ExitStatus.FAILED, collapsed.status());
    assertEquals("", collapsed.out());
    for (String count : List.of("0", "-3", "many", "99999999999999999999")) {
      assertEquals(ExitStatus.INVALID, solve(ORDER, "--count", count).status());
    }
  }

  private Run solve(String model, String... options) throws IOException {
    Files.writeString(folder.resolve("model.acq"), model);
    return Run.in(
        folder,
        Stream.concat(Stream.of("solve", "model.acq"), Stream.of(options)).toArray(String[]::new));
  }

  private static List<String> rows(Run run) {
    return run.out().lines().skip(1).sorted().toList();
  }
}
