package dev.acq.cli.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import dev.acq.analysis.Analyzer;
import dev.acq.cli.Run;
import dev.acq.learner.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decimals, dates and times in questions. */
class UnitsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.05|99.95|99.94|99.95|99.95",
        "\"2031-01-01\"|\"2033-03-01\"|\"2033-02-28\"|2033-03-01|\"2033-03-01\"",
        "\"06:00\"|\"21:05\"|\"21:04\"|21:05|\"21:05\"",
        "\"1%\"|\"95%\"|\"94%\"|95%|\"95%\""
      })
  void theOnlyViolatingValueIsShownAndSavedAsPeopleSpellIt(
      String low, String high, String bound, String shown, String source) throws IOException {
    String text = "var v : " + low + ".." + high + "\nlibrary { candidate v <= " + bound + " }\n";
    Path model = Files.writeString(folder.resolve("m.acq"), text);
    String json = Run.in(folder, "suggest", "m.acq", "--json").out();
    assertEquals(
        JsonParser.parseString("{\"v\": " + source + "}"),
        JsonParser.parseString(json).getAsJsonObject().get("example"));
    Run run = Run.typing("n\n", folder, "ask", "m.acq");
    assertTrue(run.out().contains("v = " + shown + "\n"), run.out());
    assertEquals(text + "\nnegative { v = " + source + " }\n", Files.readString(model));
    assertEquals(State.CONVERGED, Analyzer.analyze(model).learned().state());
  }

  @Test
  void aTablesValuesAreShownInItsOwnSpelling() throws IOException {
    Files.writeString(folder.resolve("t.csv"), "fee,due\n$1.50,13.02.2031\n$12.00,27.02.2031\n");
    Path model =
        Files.writeString(
            folder.resolve("m.acq"),
            "variables from \"t.csv\"\nlibrary { candidate fee > 2 or due < \"2031-02-20\" }\n");
    Run run = Run.typing("n\n", folder, "ask", "m.acq");
    assertTrue(
        run.out().contains("fee = $1.50") && run.out().contains("due = 27.02.2031"), run.out());
    assertTrue(Files.readString(model).endsWith("negative { fee = 1.5, due = \"2031-02-27\" }\n"));
    assertEquals(State.CONVERGED, Analyzer.analyze(model).learned().state());
  }
}
