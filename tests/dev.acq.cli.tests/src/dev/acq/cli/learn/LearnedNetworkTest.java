package dev.acq.cli.learn;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code learn} says about the network, beside its lines. */
class LearnedNetworkTest {
  private static final String SEATS =
      "var seats : 0..9\nlibrary { candidate most: seats <= k for k in 1..8\n";

  @TempDir Path folder;

  private String run(String model, String... arguments) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    return Run.in(folder, arguments).out();
  }

  @Test
  void aBoundIsOneLineThatNamesWhatIsFixed() throws IOException {
    String model = SEATS + "} positive { seats = 3 } negative { seats = 7 }";
    String text = run(model, "learn", "m.acq");
    assertTrue(text.contains("network:\n  open   most[3]  (most[6] is fixed)\n\n"), text);
    String json = run(model, "learn", "m.acq", "--json");
    assertTrue(json.contains("\"status\": \"open\", \"fixed\": [\"seats <= 6\"]"), json);
    assertTrue(json.contains("\"solvable\": \"yes\""), json);
    String why = run(model, "explain", "m.acq", "most[4]");
    assertTrue(why.contains("is `most[3]`, and the tightest fixed one is `most[6]`."), why);
  }

  @Test
  void aNetworkWithoutSolutionsIsCalledSoBeforeItIsShown() throws IOException {
    String model = SEATS + "candidate seats >= 4 }";
    String text = run(model, "learn", "m.acq");
    assertTrue(text.matches("(?s).*has no solution.*The learned network, provisional:.*"), text);
    assertTrue(run(model, "learn", "m.acq", "--json").contains("\"solvable\": \"no\""));
    assertTrue(Run.in(folder, "export", "m.acq", "--to", "xcsp3").err().contains("no solution"));
  }

  @Test
  void aNegativeThatTheBudgetLeftIsNotSaidToAddNothing() throws IOException {
    String model =
        """
        var hole[1..12] : 1..11
        var lid : bool
        given lid or hole[i] != hole[j] for i in 1..12, j in 1..12 where i < j
        library { candidate lid }
        negative shut { lid = false }
        """;
    String text = run(model, "explain", "m.acq", "--budget", "1");
    assertTrue(text.contains("Nothing was learned from 1 negative example"), text);
    assertTrue(text.contains("Negative shut is undecided"), text);
  }
}
