package dev.acq.cli.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  private static final String ONE =
      """
      var shift : {early, night, off}
      var size : {small, large}
      var n : 1..3
      const price[{small, large}] = [1, 3]
      given n != 2 or shift != off
      library {
        candidate shift != s for s in values(shift)
        candidate shift in {early, off} -> n > 1
        candidate shift < off or size == large
        candidate price[size] <= n
      }
      """;

  /** The same library, with variables, symbols and candidates numbered differently. */
  private static final String OTHER =
      """
      var n : {3, 2, 1}
      var size : {large, small}
      var shift : {night, early, off}
      const cost[{large, small}] = [3, 1]
      library {
        candidate n >= cost[size]
        candidate size == large or shift != off
        candidate n != 1 or shift == night
        candidate shift != s for s in values(shift)
      }
      given shift == off -> n != 2
      """;

  private static final String NIGHT = "positive p { shift = night, size = large, n = 3 }\n";
  private static final String EARLY = "positive q { shift = early, size = large, n = 3 }\n";
  private static final String NO_NIGHT = "negative r { shift = night }\n";

  @TempDir Path folder;

  @Test
  void theOrderOfDeclarationsMakesNoDifference() throws IOException {
    assertEquals("equal", firstLine(compare(ONE + NIGHT + EARLY, OTHER + EARLY + NIGHT)));
    assertEquals("superset", firstLine(compare(ONE, OTHER + NO_NIGHT)));
    assertEquals("overlapping", firstLine(compare(ONE + NIGHT, OTHER + EARLY)));
  }

  @Test
  void aSubsetShowsWhatOnlyItHasLearned() throws IOException {
    assertEquals(
        new Run(
            ExitStatus.FINE,
            """
            subset
            a.acq has learned all that b.acq has, and more.
            Only in a.acq:
              Negative r shows that `shift != night` must hold.
            """,
            ""),
        compare(ONE + EARLY + NO_NIGHT, OTHER + EARLY));
  }

  @Test
  void disjointModelsShowTheExamplesThatClash() throws IOException {
    assertEquals(
        """
        disjoint
        No network agrees with both.
          All that negative r (b.acq) violates is excluded by positive p (a.acq).
        """,
        compare(ONE + NIGHT, OTHER + NO_NIGHT).out());
  }

  @Test
  void aCollapsedModelIsTheEmptySet() throws IOException {
    Run run = compare(ONE + NIGHT + NO_NIGHT, OTHER);
    assertEquals("subset", firstLine(run));
    assertEquals(ExitStatus.FAILED, run.status());
  }

  @Test
  void modelsThatDifferInMoreThanExamplesAreRefusedAtThePlace() throws IOException {
    assertRefused("b.acq:12:5: error: a.acq has no variable m", OTHER + "var m : 1..2");
    assertRefused("a.acq has no candidate n > 2", OTHER + "library { candidate n > 2 }");
    assertRefused("a.acq has no given n > 1", OTHER + "given n > 1");
    assertRefused("b.acq gives n other values", OTHER.replace("{3, 2, 1}", "1..4"));
  }

  private void assertRefused(String message, String second) throws IOException {
    Run run = compare(ONE, second);
    assertEquals(ExitStatus.INVALID, run.status());
    assertTrue(run.err().contains(message), run.err());
  }

  private Run compare(String first, String second) throws IOException {
    Files.writeString(folder.resolve("a.acq"), first);
    Files.writeString(folder.resolve("b.acq"), second);
    return Run.in(folder, "compare", "a.acq", "b.acq");
  }

  private static String firstLine(Run run) {
    return run.out().lines().findFirst().orElse(run.err());
  }
}
