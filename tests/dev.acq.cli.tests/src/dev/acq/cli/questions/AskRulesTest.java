package dev.acq.cli.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AskRulesTest {
  private static final String MODEL =
      """
      var a, b, c, d : 1..6
      library { relations <, <=, != }
      positive from "t.csv"
      """;

  @TempDir Path folder;

  /** The rules are {@code a < b}, and with less evidence {@code c != d}. */
  @BeforeEach
  void writeModel() throws IOException {
    Random dice = new Random(1);
    StringBuilder rows = new StringBuilder("a,b,c,d\n");
    for (int count = 0; count < 80; ) {
      int[] v = dice.ints(4, 1, 7).toArray();
      if (v[0] < v[1] && v[2] != v[3]) {
        rows.append(v[0] + "," + v[1] + "," + v[2] + "," + v[3] + "\n");
        count++;
      }
    }
    Files.writeString(folder.resolve("t.csv"), rows);
    Files.writeString(folder.resolve("m.acq"), MODEL);
  }

  private Run ask(String typed) {
    return Run.typing(typed, folder, "ask", "m.acq", "--rules");
  }

  private String model() throws IOException {
    return Files.readString(folder.resolve("m.acq"));
  }

  @Test
  void theMostDoubtfulComesFirstAndNoAnswerIsAskedForAgain() throws IOException {
    Run run = ask("n\ny\n");
    assertEquals(MODEL + "\nreject c != d\n\naccept a < b\n", model());
    assertTrue(
        run.out()
            .endsWith(
                "Saved 2 answers (1 accepted, 1 rejected) in m.acq. No rule is left to ask about.\n"),
        run.out());
    assertEquals("m.acq is unchanged. No rule is left to ask about.\n", ask("").out());
    String learned = Run.in(folder, "learn", "m.acq").out();
    assertTrue(learned.contains("Accepted:\n  a < b"), learned);
    assertFalse(learned.contains("c != d"), learned);
  }

  @Test
  void undoAndSkipLeaveNoTrace() throws IOException {
    Run run = ask("y\nu\nwhat\ns\ns\n");
    assertEquals(MODEL, model());
    assertTrue(run.out().contains("Type y, n, s, u, e or q"), run.out());
    assertTrue(
        run.out().endsWith("Only skipped rules are left; run it again to see them.\n"), run.out());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOracleReadsEachRuleAsJson() throws IOException {
    String oracle =
        "while read -r q; do case \"$q\" in *'\"constraint\":\"a < b\"'*) echo yes;; *) echo no;; esac; done";
    assertEquals(
        ExitStatus.FINE, Run.in(folder, "ask", "m.acq", "--rules", "--oracle", oracle).status());
    assertEquals(MODEL + "\nreject c != d\n\naccept a < b\n", model());
  }

  @Test
  void anAcceptedPatternKeepsItsSentence() throws IOException {
    Random dice = new Random(5);
    StringBuilder text = new StringBuilder("var seat[1..7] : 1..12\nlibrary { patterns }\n");
    List<Integer> seats = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12));
    for (int example = 0; example < 20; example++) {
      Collections.shuffle(seats, dice);
      text.append("positive { seat = " + seats.subList(0, 7) + " }\n");
    }
    Files.writeString(folder.resolve("m.acq"), text);
    String asked =
        ask("y\nq\n").out().lines().filter(line -> line.startsWith("  ")).findFirst().orElseThrow();

    assertTrue(model().contains("\n// " + asked.strip() + "\naccept "), model());
    String learned = Run.in(folder, "learn", "m.acq").out();
    assertTrue(learned.contains("Accepted:\n" + asked), learned);
  }
}
