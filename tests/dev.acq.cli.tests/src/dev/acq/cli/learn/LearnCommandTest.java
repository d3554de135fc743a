package dev.acq.cli.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnCommandTest {
  private static final String CHAIN =
      """
      var x, y, z : 1..4
      library { relations <=, !=, >= }
      positive e1 { x = 4, y = 3, z = 1 }
      negative e2 { x = 2, y = 3, z = 1 }
      negative e3 { x = 3, y = 1, z = 2 }
      """;

  @TempDir Path folder;

  private Run learn(String model, String... options) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    return Run.in(
        folder,
        Stream.concat(Stream.of("learn", "m.acq"), Stream.of(options)).toArray(String[]::new));
  }

  private static JsonObject json(Run run) {
    return JsonParser.parseString(run.out()).getAsJsonObject();
  }

  @Test
  void showsTheNetworkOrEveryScope() throws IOException {
    assertTrue(learn(CHAIN).out().contains("  fixed  x >= y\n"));
    assertTrue(
        learn(CHAIN, "--all")
            .out()
            .contains("x, z\n  fixed     x >= z\n  excluded  x <= z\n  open      x != z\n"));
  }

  @Test
  void theLevelAndTheBudgetCanBeChosen() throws IOException {
    assertEquals(
        JsonParser.parseString("{fixed: 3, excluded: 3, open: 3}"),
        json(learn(CHAIN, "--json")).get("counts"));
    JsonObject clauses = json(learn(CHAIN, "--json", "--inference", "clauses"));
    assertEquals(JsonParser.parseString("{fixed: 2, excluded: 3, open: 4}"), clauses.get("counts"));
    assertEquals(JsonParser.parseString("{models: '16', exact: true}"), clauses.get("size"));
    assertFalse(json(learn(CHAIN, "--json", "--budget", "0")).get("exhaustive").getAsBoolean());
    assertEquals(ExitStatus.INVALID, learn(CHAIN, "--inference", "magic").status());
  }

  @Test
  void aCollapsedModelFailsAndStillPrintsItsResult() throws IOException {
    Run run = learn(CHAIN + "negative typo { x = 4, y = 3, z = 1 }", "--json");
    assertEquals(ExitStatus.FAILED, run.status());
    assertEquals(
        "[\"e1\"]",
        json(run).getAsJsonArray("conflicts").get(0).getAsJsonObject().get("against").toString());
    assertTrue(run.err().startsWith("m.acq:6:1: error: "), run.err());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "converged|but `x != y` and 2 more are open",
        "excluded x >= y|but it is fixed",
        "fixed x < y|but it is no candidate",
        "accepts { x = 1, y = 2 }|negative: it violates `x >= y`, which is fixed",
        "accepts { x = 1, y = 1 }|unknown: it violates `x != y`, which is open",
        "rejects { x = 3, y = 2 }|positive: it violates only excluded candidates",
        "member { x >= y }|it accepts negative e3",
        "member { x <= y }|it rejects positive e1",
        "member { x + y == 7 }|neither a candidate nor an intersection"
      })
  void aFailedExpectationSaysWhy(String expectation, String cause) throws IOException {
    Run run = learn(CHAIN + "expect " + expectation);
    assertEquals(ExitStatus.FAILED, run.status());
    assertTrue(
        run.err().startsWith("m.acq:6:1: error: expected ") && run.err().contains(cause),
        run.err());
  }

  @Test
  void classifyKeepsOtherColumnsAndAddsTheVerdict() throws IOException {
    Files.writeString(folder.resolve("m.acq"), CHAIN);
    Files.writeString(folder.resolve("c.csv"), "id,x,y,z\na,3,2,1\nb,1,2,\nc,2,2,1\n");
    assertEquals(
        "id,x,y,z,verdict\na,3,2,1,positive\nb,1,2,,negative\nc,2,2,1,unknown\n",
        Run.in(folder, "classify", "m.acq", "c.csv").out());
  }
}
