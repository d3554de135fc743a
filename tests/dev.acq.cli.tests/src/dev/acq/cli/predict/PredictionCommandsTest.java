package dev.acq.cli.predict;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictionCommandsTest {
  private static final String TABLE =
      "variables from \"animals.csv\"\npositive from \"animals.csv\"\n";

  @TempDir Path folder;

  @BeforeEach
  void writeModel() throws IOException {
    write(
        "animals.csv",
        "milk,legs,type\n"
            + "true,4,mammal\n".repeat(7)
            + "true,2,mammal\n".repeat(2)
            + "false,2,bird\n".repeat(5)
            + "false,0,fish\n".repeat(3)
            + "false,?,bird\n");
    write("m.acq", TABLE + "conjectures { }");
  }

  @Test
  void fillsTheGapsAndKeepsEverythingElse() throws IOException {
    write("cases.csv", "note;Type;legs;milk\n=1+1;?;0;false\n;;4;TRUE\n\"a,b\";bird;;\n");

    Run run = run("predict", "m.acq", "cases.csv");

    assertEquals(ExitStatus.FINE, run.status());
    assertEquals(
        "note,Type,legs,milk\n'=1+1,fish,0,false\n,mammal,4,TRUE\n\"a,b\",bird,2,false\n",
        run.out());
  }

  @Test
  void aValueOutsideItsDomainStaysAndCountsAsMissing() throws IOException {
    write("cases.csv", "milk,legs,type\ntrue,many,?\n");

    Run run = run("predict", "m.acq", "cases.csv");

    assertEquals("milk,legs,type\ntrue,many,mammal\n", run.out());
    assertTrue(run.err().contains("cases.csv:2:6: warning"), run.err());
  }

  @Test
  void abstainsBelowTheConfidence() throws IOException {
    write("cases.csv", "milk,legs,type\ntrue,4,?\n?,?,?\n");

    assertEquals(
        "milk,legs,type\ntrue,4,mammal\n,,\n",
        run("predict", "m.acq", "cases.csv", "--abstain", "80").out());
  }

  @Test
  void explainsInAddedColumns() throws IOException {
    write("cases.csv", "milk,legs\ntrue,4\n");

    List<String> lines =
        run("predict", "m.acq", "cases.csv", "--explain", "--add-columns").out().lines().toList();

    assertEquals("milk,legs,type,type confidence,type possible,type because", lines.get(0));
    assertTrue(
        lines
            .get(1)
            .matches(
                "true,4,mammal,9\\d\\.\\d%,\"mammal \\(.*if milk is true, then type is mammal \\(9"
                    + " of 9 examples\\).*"),
        lines.get(1));
    assertTrue(
        run("predict", "m.acq", "cases.csv").err().contains("there is no column for `type`"));
  }

  @Test
  void aGivenOverrulesTheConjecturesAndABrokenCaseIsReported() throws IOException {
    write("m.acq", TABLE + "conjectures { }\ngiven swimmers: legs == 0 -> type == fish");
    write("cases.csv", "milk,legs,type\ntrue,0,?\n?,0,bird\n");

    Run run = run("predict", "m.acq", "cases.csv");

    assertEquals("milk,legs,type\ntrue,0,fish\n?,0,bird\n", run.out());
    assertTrue(
        run.err().contains("cases.csv:3:1: warning: this case already breaks `swimmers`"),
        run.err());
  }

  @Test
  void aFixedCandidateIsHard() throws IOException {
    write(
        "m.acq",
        """
        var x, y : 1..3
        library { candidate x < y }
        positive { x = 1, y = 2 }
        negative { x = 2, y = 2 }
        predict two { x = 2 }
        predict three { x = 3 }
        """);

    Run run = run("predict", "m.acq");

    assertEquals(
        "two\n"
            + "  y = 3 (forced)\n"
            + "    the hard constraints allow no other value\n"
            + "three\n"
            + "  not filled in\n",
        run.out());
    assertTrue(run.err().contains("every way to fill in this case breaks `x < y`"), run.err());
  }

  @Test
  void listsConjecturesWithinTheSettings() throws IOException {
    write(
        "m.acq",
        TABLE
            + "conjectures { premises = 1, values = 1, support = 4, confidence = 70, about = type"
            + " }");

    Map<String, JsonObject> listed = conjectures();

    assertEquals(
        Set.of(
            "milk == true -> type == mammal",
            "legs == 4 -> type == mammal",
            "legs == 2 -> type == bird"),
        listed.keySet());
    JsonObject near = listed.get("legs == 2 -> type == bird");
    assertEquals(7, near.get("support").getAsInt());
    assertEquals(71.42, near.get("confidence").getAsDouble());
    assertTrue(near.get("weight").getAsDouble() > 0);
    assertTrue(
        run("conjectures", "m.acq", "--exact", "--top", "1")
            .out()
            .contains("1 conjecture from 18 examples: 1 exact, 0 near.\nLeft out by --top: 1."));
  }

  @Test
  void aListAboutOneVariableLeavesNothingOutForAnother() throws IOException {
    write(
        "animals.csv",
        "wings,flies\n" + "true,true\n".repeat(3) + "true,false\n" + "false,false\n".repeat(4));

    assertTrue(
        run("conjectures", "m.acq", "--about", "wings")
            .out()
            .contains("flies == true -> wings == true"));
    assertTrue(
        run("conjectures", "m.acq", "--about", "flies")
            .out()
            .contains("wings == false -> flies == false"));
  }

  @Test
  void keepsACandidateThatAlwaysHeldWhereTheCaseAllows() throws IOException {
    write("animals.csv", "cat,dog,hen\n" + "in,in,out\nin,out,in\nout,in,in\n".repeat(8));
    write("m.acq", TABLE + "library { candidate count([cat, dog, hen] == out) == 1 }");
    write("cases.csv", "cat,dog,hen\n?,?,?\nin,in,\nout,out,\n");

    List<String> rows = run("predict", "m.acq", "cases.csv").out().lines().toList();

    assertEquals(List.of("in,in,out", "in,in,out", "out,out,in"), rows.subList(1, 4));
    assertTrue(run("predict", "m.acq", "cases.csv", "--words").out().contains("hen = out (96%)"));
  }

  @Test
  void joinsConclusionsThatShareAPremise() throws IOException {
    write(
        "m.acq",
        TABLE + "conjectures { premises = 1, conclusions = 2, values = 1, confidence = 100 }");

    Set<String> listed = conjectures().keySet();

    assertTrue(listed.contains("milk == true -> legs >= 2 and type == mammal"), listed.toString());
  }

  @Test
  void evaluatesBesideTheMajorityGuess() {
    String out = run("evaluate", "m.acq", "--column", "MILK", "--folds", "3").out();

    assertTrue(
        out.startsWith(
            "Predicting milk in 18 examples, 3 folds\n"
                + "  accuracy        100.0%  18 right\n"
                + "  majority guess   50.0%   9 right\n"),
        out);
    assertTrue(out.contains("  false      9     0\n  true       0     9\n"), out);
    assertTrue(
        run("evaluate", "m.acq", "--missing", "100")
            .out()
            .matches("(?s).*accuracy +50.0%.*majority guess +50.0%.*"));
  }

  @Test
  void refusesBadUsageWithItsCause() {
    assertRefused("did you mean `type`", "evaluate", "m.acq", "--column", "typ");
    assertRefused("--folds takes a number from 2 up", "evaluate", "m.acq", "--folds", "1");
    assertRefused("and there are 18", "evaluate", "m.acq", "--folds", "19");
    assertRefused(
        "--abstain takes a percentage", "predict", "m.acq", "animals.csv", "--abstain", "101");
    assertRefused("has no `predict` statement", "predict", "m.acq");
  }

  private void assertRefused(String cause, String... arguments) {
    Run run = run(arguments);
    assertEquals(ExitStatus.INVALID, run.status());
    assertTrue(run.err().contains(cause), run.err());
  }

  private Map<String, JsonObject> conjectures() {
    return JsonParser.parseString(run("conjectures", "m.acq", "--json").out())
        .getAsJsonObject()
        .getAsJsonArray("conjectures")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .collect(Collectors.toMap(each -> each.get("constraint").getAsString(), each -> each));
  }

  private Run run(String... arguments) {
    return Run.in(folder, arguments);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}
