package dev.acq.cli.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.acq.analysis.questions.Wording;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestCommandTest {
  private static final String PAIR =
      "var a, b : 1..3\nlibrary { relations <=, != }\ninference clauses\n";

  @TempDir Path folder;

  private Run suggest(String model, String... options) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    List<String> arguments = new ArrayList<>(List.of("suggest", "m.acq"));
    arguments.addAll(List.of(options));
    return Run.in(folder, arguments.toArray(String[]::new));
  }

  private static JsonObject json(Run run) {
    return JsonParser.parseString(run.out()).getAsJsonObject();
  }

  @Test
  void givesEachValueItsJsonType() throws IOException {
    Run run =
        suggest(
            """
            var n[{'Jo-Ann'}, 1..1] : 1..2
            var shift : {early, 'late "ish"'}
            var rush : bool
            library { candidate n['Jo-Ann', 1] == 1 or shift == early or not rush }
            """,
            "--json");
    assertEquals(
        "{\"n[Jo-Ann,1]\":2,\"shift\":\"late \\\"ish\\\"\",\"rush\":true}",
        json(run).get("example").toString());
  }

  @Test
  void marksWhatChangedInAKnownSolution() throws IOException {
    Run run =
        suggest(
            "var x[1..3] : 1..2\n"
                + "library { candidate x[2] == 1 }\n"
                + "positive known { x = [2, 1, 2] }");
    assertEquals(
        """
        // It breaks 1 open candidate:
        //   x[2] == 1
        // Yes excludes it. No fixes it.
        // This is known with 1 value changed, in brackets:
        //   x | 1  2  3
        //   --+--------
        //     | 2 [2] 2
        // Is this a solution? Yes: positive. No: negative.
        unlabelled { x = [2, 2, 2] }
        """,
        run.out());
  }

  @Test
  void wordsAPartialQuestionAndMovesOnOnceItIsPasted() throws IOException {
    String first = suggest(PAIR, "--partial").out();
    assertTrue(first.contains("// " + Wording.PARTIAL), first);
    Run second = suggest(PAIR + first, "--partial");
    assertEquals(ExitStatus.FINE, second.status(), second.err());
    assertTrue(second.out().contains("unlabelled {") && !second.out().equals(first), second.out());
  }

  @Test
  void aimsAtOneCandidate() throws IOException {
    String model = PAIR + "positive { a = 1, b = 2 }";
    JsonObject example =
        json(suggest(model, "--for", "b != a", "--json")).getAsJsonObject("example");
    assertEquals(example.get("a"), example.get("b"));
    assertEquals(
        "// b <= a is excluded; other candidates are still open.\n",
        suggest(model, "--for", "a >= b").out());
    assertEquals(ExitStatus.INVALID, suggest(model, "--for", "a == b").status());
  }

  @Test
  void reasonsAtEntailmentWhateverTheModelSays() throws IOException {
    Run run = suggest(PAIR + "given a < b\npositive { a = 1, b = 2 }", "--json");
    assertEquals("{\"example\":null,\"reason\":\"converged\"}\n", run.out());
  }

  @Test
  void failsOnACollapsedOrUnsatisfiableModel() throws IOException {
    assertEquals(
        ExitStatus.FAILED,
        suggest(PAIR + "positive { a = 1, b = 2 } negative { a = 1, b = 3 }").status());
    assertEquals(ExitStatus.FAILED, suggest(PAIR + "given a < b and b < a").status());
  }

  @Test
  void findsTheOneTellingValueOfAWideDomain() throws IOException {
    Run run = suggest("var a, b : 1..5000\nlibrary { candidate a * 3 != 7311 }", "--json");
    assertEquals(2437, json(run).getAsJsonObject("example").get("a").getAsInt());
  }
}
