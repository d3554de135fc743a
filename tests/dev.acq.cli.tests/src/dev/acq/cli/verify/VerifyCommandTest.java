package dev.acq.cli.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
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
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
  private static final String MODEL =
      """
      domain Cook
      domain Day
      const Grade[Cook] : {chef, help}
      var duty[Cook, Day] : {stove, sink, off}
      library { candidate two: all(count(duty[.., d] == sink) <= 2 for d in Day) }
      given 'one at the stove': all(count(duty[.., d] == stove) == 1 for d in Day)
      positive from "past.csv" { into = duty, row = Cook }
      """;
  private static final String HEAD = "Cook,Grade,2024-05-06,2024-05-07\n";
  private static final String GOOD =
      HEAD + "Ida,chef,stove,off\nOle,help,sink,stove\nUte,help,off,sink\n";
  private static final String BAD = GOOD.replace("Ute,help,off", "Ute,help,stove");

  @TempDir Path folder;

  @BeforeEach
  void writeModel() throws IOException {
    write("m.acq", MODEL);
    write("past.csv", GOOD);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Run verify(String draft, String... options) throws IOException {
    write("d.csv", draft);
    return Run.in(folder, ("verify m.acq d.csv " + String.join(" ", options)).split(" "));
  }

  @Test
  void aGoodDraftGetsAClosingLineWithItsNetworkAndEmptyCells() throws IOException {
    Run run = verify(GOOD.replace("off,sink", ","), "--network", "learned");
    assertEquals(
        "d.csv: breaks none of the 2 rules of the learned network. 2 cells are empty.\n",
        run.out());
    assertEquals(ExitStatus.FINE, run.status());
  }

  @Test
  void aBreachHasItsValuesAndItsRulesStanding() throws IOException {
    Run run = verify(BAD, "--network", "fixed");
    List<String> lines = run.out().lines().toList();
    assertTrue(
        lines.get(0).startsWith("d.csv:2: Day 2024-05-06, with duty[Ida,2024-05-06] = stove"),
        run.out());
    assertTrue(
        lines
            .get(0)
            .endsWith(
                "The given rule: one at the stove: For each Day, duty is stove exactly once."),
        run.out());
    assertTrue(lines.get(1).endsWith(" of the fixed network, in 1 place."), run.out());
    assertEquals(ExitStatus.FAILED, run.status());
  }

  @Test
  void jsonHasEveryCellOfThePlace() throws IOException {
    JsonArray all = JsonParser.parseString(verify(BAD, "--json").out()).getAsJsonArray();
    JsonObject broken =
        all.get(0).getAsJsonObject().getAsJsonArray("broken").get(0).getAsJsonObject();
    assertEquals(3, broken.getAsJsonArray("cells").size());
    assertEquals(
        "{\"line\":4,\"column\":\"2024-05-06\",\"value\":\"stove\"}",
        broken.getAsJsonArray("cells").get(2).toString());
  }

  @Test
  void anUnknownValueIsAFindingBesideTheOthers() throws IOException {
    Run run = verify(BAD.replace("stove,sink\n", "stove,ill\n"));
    assertTrue(
        run.out().contains("d.csv:4: Unknown value in row 4, column '2024-05-07': 'ill'"),
        run.out());
    assertTrue(run.out().endsWith("in 1 place. 1 cell has an unknown value.\n"), run.out());
    assertEquals(ExitStatus.FAILED, run.status());
  }

  @Test
  void anUnknownInputLeavesOnlyTheRulesThatReadItUntested() throws IOException {
    write(
        "m.acq",
        MODEL
            + """
            const chefs = count(Grade[c] == chef for c in Cook)
            given 'one chef': count(duty[.., ..] == off) > chefs
            given 'no chef washes': all(Grade[c] == chef -> count(duty[c, ..] == sink) == 0 for c in Cook)
            """);
    Run run = verify(BAD.replace("help", "guest"), "--network", "fixed");
    assertTrue(
        run.out()
            .endsWith(
                """
                d.csv: breaks 1 of the 2 rules of the fixed network, in 1 place. 2 cells have an \
                unknown value. 2 more rules depend on an unknown value.
                  Not tested: one chef: duty is off more than chefs times.
                  Not tested: no chef washes: For each Cook, if Grade is chef, then duty is never sink.
                """),
        run.out() + run.err());
    assertEquals(ExitStatus.FAILED, verify(GOOD.replace("Ida,chef", "Ida,guest")).status());
  }

  @Test
  void anInputWithoutAnyKnownValueIsNoCleanBill() throws IOException {
    Run run = verify(GOOD.replaceAll("help|chef", "guest"));
    assertTrue(
        run.out().contains("d.csv: cannot be held against the likely network. 3 cells have an"),
        run.out());
    assertEquals(ExitStatus.FAILED, run.status());
  }

  @Test
  void anUnreadableDraftKeepsNoOtherFromBeingChecked() throws IOException {
    write("d.csv", BAD);
    Run run = Run.in(folder, "verify", "m.acq", "gone.csv", "d.csv");
    assertTrue(run.err().contains("does not exist"), run.err());
    assertTrue(run.out().contains("d.csv: breaks"), run.out());
    assertEquals(ExitStatus.INVALID, run.status());
  }

  @Test
  void aModelGuardsAFolderOfDraftsAndLearnsNothingFromThem() throws IOException {
    write("m.acq", MODEL + "expect verified from \"drafts/*.csv\"\n");
    write("drafts/a.csv", GOOD);
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "m.acq").status());
    write("drafts/b.csv", BAD);
    Run run = Run.in(folder, "check", "m.acq");
    String said = run.out() + run.err();
    assertEquals(ExitStatus.FAILED, run.status());
    assertTrue(said.contains("expected no finding in drafts/b.csv: breaks"), said);
    assertTrue(said.contains("b.csv:2:"), said);
    assertFalse(said.contains("a.csv"), said);
  }

  @Test
  void aBareJsonObjectIsADraft() throws IOException {
    write("v.acq", "var a, b : 1..3\nlibrary { relations < }\npositive { a = 1, b = 2 }\n");
    write("d.json", "{\"a\": 3, \"b\": 2}");
    Run run = Run.in(folder, "verify", "v.acq", "d.json");
    assertTrue(run.out().contains("a = 3, b = 2. The open rule: a < b."), run.out() + run.err());
  }

  @Test
  void aRuleOfAnotherSizeIsNamedAndNotTested() throws IOException {
    Random dice = new Random(9);
    List<Boolean> lamps = new ArrayList<>(Collections.nCopies(14, false));
    Collections.fill(lamps.subList(0, 5), true);
    StringBuilder model = new StringBuilder("const n\nvar on[1..n] : bool\nlibrary { patterns }\n");
    for (int example = 0; example < 30; example++) {
      Collections.shuffle(lamps, dice);
      model.append("positive { on = " + lamps + " }\n");
    }
    write("v.acq", model.toString());
    lamps.addAll(List.copyOf(lamps));
    write("d.json", "{\"on\": " + lamps + "}");
    Run run = Run.in(folder, "verify", "v.acq", "d.json");
    assertTrue(run.out().contains(" nothing at this size.\n  Not tested: "), run.out() + run.err());
    assertEquals(ExitStatus.FINE, run.status());
  }

  @Test
  void verifiedIsNoReservedWord() throws IOException {
    write(
        "v.acq",
        "var verified : bool\nlibrary { candidate verified }\npositive { verified = true }\n");
    assertEquals(ExitStatus.FINE, Run.in(folder, "check", "v.acq").status());
  }

  @Test
  void variablesTakeTheValuesOfAllMatchingFiles() throws IOException {
    write("logs/1.csv", "Way,Kg\nsea,3\nair,4\n");
    write("logs/2.csv", "Way,Kg\nrail,90\nSea,5\n");
    write(
        "m.acq",
        """
        variables from "logs/*.csv"
        library { candidate Way != w for w in values(Way) }
        positive from "logs/*.csv"
        """);
    Run run = Run.in(folder, "learn", "m.acq");
    assertTrue(run.out().contains("Of 3 candidates: 0 fixed, 3 excluded"), run.out() + run.err());
  }

  @Test
  void aRuleThatASuspiciousCellBreaksIsNotCalledKept() throws IOException {
    Random dice = new Random(4);
    StringBuilder rows = new StringBuilder("Cents,Pots,Total\n");
    for (int row = 0; row < 300; row++) {
      int cents = 100 + dice.nextInt(400);
      int pots = 1 + dice.nextInt(9);
      rows.append(cents + "," + pots + "," + cents * pots + "\n");
    }
    write("sales.csv", rows.toString());
    write("m.acq", "variables from \"sales.csv\"\nconjectures\npositive from \"sales.csv\"\n");
    String out = verify("Cents,Pots,Total\n200,3,601\n").out();
    assertTrue(out.endsWith("d.csv: 1 cell is suspicious.\n"), out);
  }

  @Test
  void aTableOfRowsGetsItsSuspiciousCells() throws IOException {
    Random dice = new Random(3);
    StringBuilder rows = new StringBuilder("Plant,Cents,Pots\n");
    for (int row = 0; row < 300; row++) {
      int plant = dice.nextInt(8);
      rows.append(
          "plant"
              + (char) ('a' + plant)
              + ","
              + (150 + 37 * plant * plant)
              + ","
              + (1 + dice.nextInt(9))
              + "\n");
    }
    write("sales.csv", rows.toString());
    write("m.acq", "variables from \"sales.csv\"\nconjectures\npositive from \"sales.csv\"\n");
    Run run = verify("Plant,Cents,Pots\nplanta,150,2\nplantb,1870,3\n");
    assertTrue(run.out().startsWith("d.csv:3: Cents is 1870, expected 187."), run.out());
    assertTrue(run.out().endsWith("1 cell is suspicious.\n"), run.out());
    assertEquals(ExitStatus.FAILED, run.status());
    assertEquals(ExitStatus.INVALID, verify("Other,Columns\n1,2\n").status());
  }
}
