package dev.acq.cli.repair;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepairCommandTest {
  private static final String HEAD = "var low, high : 0..20\nlibrary { relations <, != }\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void relabelsAnExampleAndKeepsTheRestOfTheFile() throws IOException {
    String text =
        ("\uFEFF"
                + HEAD
                + """
                positive slip { low = 9, high = 2 } // typed in a hurry
                negative { low = 3, high = 1 }
                negative { low = 8, high = 4 }
                """)
            .replace("\n", "\r\n");
    Path model = file("m.acq", text);
    Run run = Run.in(folder, "repair", "m.acq");
    assertEquals(ExitStatus.FINE, run.status(), run.err());
    assertTrue(run.out().contains("Relabelled positive slip as negative, to remove 2"), run.out());
    assertEquals(text.replace("positive", "negative"), Files.readString(model));
    assertTrue(Run.in(folder, "repair", "m.acq").out().contains("no conflict"));
  }

  @Test
  void anImportedExampleIsIgnoredAndKeepsItsLabel() throws IOException {
    String shared = HEAD + "positive slip { low = 9, high = 2 }\n";
    Path base = file("base.acq", shared);
    file(
        "m.acq",
        "import \"base.acq\" negative { low = 3, high = 1 } negative { low = 8, high = 4 }");
    assertEquals(ExitStatus.FINE, Run.in(folder, "repair", "m.acq").status());
    assertEquals(shared, Files.readString(base));
    assertTrue(Files.readString(folder.resolve("m.acq")).endsWith("\nignore slip\n"));
  }

  @Test
  void aLongLogLeadsWithItsRepairAndTheRepairSurvivesANewRow() throws IOException {
    StringBuilder rows = new StringBuilder("15,3,yes\n");
    for (int low = 0; low <= 20; low++) {
      for (int high = 0; high <= 20; high++) {
        rows.append(low + "," + high + (low < high ? ",yes\n" : ",no\n"));
      }
    }
    String log = "low,high,ok\n" + rows.toString().replace("15,3,no\n", "");
    Path table = file("log.csv", log);
    file("m.acq", HEAD + "examples from \"log.csv\" labelled by ok\nexpect fixed low < high\n");
    List<String> lines = Run.in(folder, "explain", "m.acq").out().lines().toList();
    assertTrue(lines.size() < 50, lines::toString);
    assertEquals("Repair ('acq repair m.acq' makes it)", lines.get(3));

    Run run = Run.in(folder, "repair", "m.acq");
    assertTrue(run.out().contains("Ignored positive log.csv:2, to remove 209"), run.out());
    assertEquals(log, Files.readString(table));
    file("log.csv", log.replace("low,high,ok\n", "low,high,ok\n2,9,yes\n"));
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "m.acq").status());
  }

  @Test
  void aRowThatSharesItsNameIsPinnedAlone() throws IOException {
    file("good.csv", "id,low,high\nA7,9,2\n");
    file("more.csv", "id,low,high\nA7,1,2\n");
    file(
        "m.acq",
        HEAD
            + """
            positive from "good.csv" { example = id }
            positive from "more.csv" { example = id }
            negative { low = 3, high = 1 }
            negative { low = 8, high = 4 }
            """);
    assertEquals(ExitStatus.FINE, Run.in(folder, "repair", "m.acq").status());
    String model = Files.readString(folder.resolve("m.acq"));
    assertTrue(model.endsWith("ignore \"good.csv: low = 9, high = 2, positive\"\n"), model);
  }

  @Test
  void contradictoryGivensAreBlamedAndNoExampleIs() throws IOException {
    String text =
        HEAD + "given up: low < high\ngiven down: high < low\npositive fine { low = 1, high = 2 }";
    Path model = file("m.acq", text);
    for (String command : List.of("repair", "learn", "explain", "check")) {
      Run run = Run.in(folder, command, "m.acq");
      String said = run.out() + run.err();
      assertEquals(ExitStatus.FAILED, run.status(), said);
      assertTrue(said.contains("the givens `up` and `down`") && !said.contains("fine"), said);
    }
    assertEquals(text, Files.readString(model));
  }
}
