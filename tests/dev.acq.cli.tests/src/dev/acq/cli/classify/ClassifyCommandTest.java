package dev.acq.cli.classify;

import static org.junit.jupiter.api.Assertions.assertEquals;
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

class ClassifyCommandTest {
  private static final String MODEL =
      "var p, q : 1..5 library { candidate p < q } negative { p = 3, q = 1 }";

  @TempDir Path folder;

  private Run classify(String model, String table, String... options) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    Files.writeString(folder.resolve("cases.csv"), table);
    return Run.in(
        folder,
        Stream.concat(Stream.of("classify", "m.acq", "cases.csv"), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void earlierVerdictsAreReplacedWhereTheyStand() throws IOException {
    assertEquals(
        "p,verdict,q\n1,positive,2\n4,negative,2\n",
        classify(MODEL, "p,verdict,q\n1,unknown,2\n4,,2\n").out());
  }

  @Test
  void aUsersColumnOfThatNameStays() throws IOException {
    String once = classify(MODEL, "p,q,verdict\n1,2,guilty\n").out();
    assertEquals("p,q,verdict,verdict 2\n1,2,guilty,positive\n", once);
    assertEquals(once, classify(MODEL, once).out());
  }

  @Test
  void theResultMayBeSavedButNotOverTheCases() throws IOException {
    assertEquals(ExitStatus.INVALID, classify(MODEL, "p,q\n1,2\n", "-o", "cases.csv").status());
    assertEquals("p,q\n1,2\n", Files.readString(folder.resolve("cases.csv")));
    assertEquals("", classify(MODEL, "p,q\n1,2\n", "-o", "new/out.csv").out());
    assertEquals("p,q,verdict\n1,2,positive\n", Files.readString(folder.resolve("new/out.csv")));
  }

  @Test
  void aModelWithoutCandidatesGivesNoVerdicts() throws IOException {
    String model = "var p, q : 1..5 conjectures { } positive { p = 1, q = 2 }";
    Run run = classify(model, "p,q\n5,1\n");
    assertEquals(List.of(ExitStatus.INVALID, ""), List.of(run.status(), run.out()));
    assertTrue(run.err().contains("no candidates"), run.err());

    Files.writeString(folder.resolve("m.acq"), model + " expect accepts { p = 5, q = 1 }");
    assertTrue(Run.in(folder, "check", "m.acq").err().contains("no candidates"));
  }
}
