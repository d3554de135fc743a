package dev.acq.cli.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drafts whose inputs differ from those of the examples in more than their size. */
class OtherInputsTest {
  private static final String CREW =
      """
      domain Hand
      domain Rank
      const rank[Hand] : Rank
      var post[Hand] : {helm, galley}
      given all(post[h] == galley for h in Hand where rank[h] == cadet)
      given all(post[h] == helm for h in Hand where rank[h] != cadet)
      library { candidate all(post == helm) }
      positive from "past.csv" { row = Hand }
      """;
  private static final String HEAD = "Hand,rank,post\n";

  @TempDir Path folder;

  private Run solve(String model, String file, String draft) throws IOException {
    Files.writeString(folder.resolve("past.csv"), HEAD + "Jo,mate,helm\nPia,cadet,galley\n");
    Files.writeString(folder.resolve("m.acq"), model);
    Files.writeString(folder.resolve(file), draft);
    return Run.in(folder, "solve", "m.acq", "--from", file);
  }

  @Test
  void aDraftMayLackASymbolThatARuleNames() throws IOException {
    assertEquals(
        new Run(ExitStatus.FINE, HEAD + "Al,mate,helm\n", ""),
        solve(CREW, "d.csv", HEAD + "Al,mate,\n"));
  }

  @Test
  void soMayTheSmallestExample() throws IOException {
    Files.writeString(folder.resolve("small.csv"), HEAD + "Jo,mate,helm\n");
    String model = "positive from \"small.csv\" { row = Hand }\n" + CREW;
    assertEquals(HEAD + "Al,cadet,galley\n", solve(model, "d.csv", HEAD + "Al,cadet,\n").out());
  }

  @Test
  void aNewSymbolIsPointedOutWhereRulesSingleOutOthers() throws IOException {
    String remark = "No example has rank 'kadet', and the rules for one rank do not apply";
    Run solved = solve(CREW, "d.csv", HEAD + "Al,kadet,helm\n");
    assertTrue(solved.err().startsWith(remark), solved.err());
    Run verified = Run.in(folder, "verify", "m.acq", "d.csv");
    assertTrue(verified.err().contains(remark), verified.err());
    assertEquals(ExitStatus.FINE, verified.status());
    String noRanks = CREW.replaceAll("given .*", "");
    assertEquals("", solve(noRanks, "d.csv", HEAD + "Al,kadet,helm\n").err());
  }

  @Test
  void aSymbolOfNoExampleIsStillUnknown() throws IOException {
    Run run = solve(CREW.replace("== cadet", "== cadett"), "d.csv", HEAD + "Al,mate,\n");
    assertTrue(run.err().contains("unknown name `cadett`"), run.err());
  }

  @Test
  void aRuleOfAnotherSizeIsNamed() throws IOException {
    Random dice = new Random(9);
    List<Boolean> lamps = new ArrayList<>(Collections.nCopies(14, false));
    Collections.fill(lamps.subList(0, 5), true);
    StringBuilder model = new StringBuilder("const n\nvar on[1..n] : bool\nlibrary { patterns }\n");
    for (int example = 0; example < 30; example++) {
      Collections.shuffle(lamps, dice);
      model.append("positive { on = " + lamps + " }\n");
    }
    Run run = solve(model.toString(), "d.json", "{\"n\": 28}");
    assertTrue(run.err().startsWith("Not applied, as it says nothing at this size: "), run.err());
  }
}
