package dev.acq.cli.solve;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rules are given and leave one plan, so that no test depends on what is likely. */
class SolveDraftTest {
  private static final String DESK =
      """
      domain Clerk
      domain Day
      var duty[Clerk, Day] : {desk, free, away}
      given cover: all(count(duty[.., d] == desk) == 1 for d in Day)
      given rest: all(maxrun(duty[c, ..] == desk, 1) for c in Clerk)
      library { candidate all(minrun(duty[c, ..] == away, 2) for c in Clerk) }
      """;
  private static final String GRID =
      DESK + "positive from \"past.csv\" { into = duty, row = Clerk }";
  private static final String PAST =
      "Clerk,2025-03-03,2025-03-04,2025-03-05\nAda,desk,free,desk\nBen,free,desk,free\n";
  private static final String DAYS = "Clerk,2025-04-07,2025-04-08,2025-04-09\n";
  private static final String OVEN =
      """
      domain Row
      const Minutes[Row]
      const Ready[Row]
      var Start[Row] : 0..200
      given nooverlap(Start, Minutes)
      given all(Start[r] >= Ready[r] for r in Row)
      library { candidate all(Start[r] == 0 for r in Row) }
      positive from "past.csv"
      """;
  private static final String BAKED = "Minutes,Ready,Start\n10,0,0\n20,5,10\n";

  @TempDir Path folder;

  @Test
  void aGridKeepsItsTitleSeparatorSpellingAndLineEnds() throws IOException {
    String head = "April\r\n\r\nClerk;07.04.2025;08.04.2025;09.04.2025\r\n";
    assertEquals(
        new Run(ExitStatus.FINE, "", ""),
        solve(
            GRID,
            PAST,
            head + "\"Lee; Jo\";Desk;;?\r\nKim;;;\r\n",
            "--never",
            "away",
            "-o",
            "out.csv"));
    assertEquals(
        head + "\"Lee; Jo\";Desk;free;Desk\r\nKim;free;Desk;free\r\n",
        Files.readString(folder.resolve("out.csv")));
  }

  @Test
  void aLongGridGetsTheRowsThatItLacks() throws IOException {
    String model =
        DESK.replace("library {", "library { candidate all(duty == desk)\n")
            + "positive from \"past.csv\" { row = Clerk, column = Day }";
    String past = "Day,Clerk,duty\n2025-03-03,Ada,desk\n2025-03-03,Ben,free\n";
    assertEquals(
        "Day,Clerk,duty\n2025-04-07,Jo,desk\n2025-04-07,Kim,free\n2025-04-08,Jo,free\n2025-04-08,Kim,desk\n",
        solve(
                model,
                past,
                "Day,Clerk,duty\n2025-04-07,Jo,desk\n2025-04-07,Kim,\n2025-04-08,Jo,\n",
                "--never",
                "away")
            .out());
  }

  @Test
  void aLongGridThatListsOnlyDutiesGetsOnlyThose() throws IOException {
    String model =
        DESK.replace("library {", "library { candidate all(duty == desk)\n")
            + "positive from \"past.csv\" { row = Clerk, column = Day, blank = free }";
    String past = "Day,Clerk,duty\n2025-03-03,Ada,desk\n2025-03-04,Ben,desk\n";
    String draft = "Day,Clerk,duty\n2025-04-07,Jo,away\n2025-04-08,Kim,away\n2025-04-09,Kim,desk\n";
    assertEquals(
        draft + "2025-04-08,Jo,desk\n2025-04-07,Kim,desk\n",
        solve(model, past, draft, "--never", "away").out());
  }

  @Test
  void aListGetsItsColumnAndTheEarliestFinish() throws IOException {
    assertEquals(
        new Run(
            ExitStatus.FINE,
            "Ready,Minutes,Start\n30,15,30\n0,30,0\n",
            "finish (the latest Start + Minutes) is 45, which is proved best.\n"),
        solve(OVEN, BAKED, "Ready,Minutes\n30,15\n0,30\n", "--minimize", "finish"));
  }

  @Test
  void mendingChangesTheFewestCellsAndThenMinimizes() throws IOException {
    assertEquals(
        new Run(
            ExitStatus.FINE,
            DAYS + "Jo,desk,free,desk\nKim,free,desk,away\n",
            "draft.csv:2: Jo, 2025-04-08: desk becomes free\nChanged 1 cell, which is proved to be the fewest.\n"),
        solve(
            GRID,
            PAST,
            DAYS + "Jo,desk,desk,desk\nKim,free,desk,away\n",
            "--mend",
            "--never",
            "away"));
    assertEquals(
        "Minutes,Ready,Start\n10,0,25\n20,5,5\n",
        solve(
                OVEN,
                BAKED,
                "Minutes,Ready,Start\n10,0,15\n20,5,5\n",
                "--mend",
                "--minimize",
                "finish")
            .out());
  }

  @Test
  void aConflictNamesOnlyWhatIsNeeded() throws IOException {
    Run run = solve(GRID, PAST, DAYS + "Jo,desk,,free\nKim,,away,\n", "--never", "away");
    assertEquals(ExitStatus.FAILED, run.status());
    assertEquals("", run.out());
    Run mended =
        solve(
            GRID,
            PAST,
            DAYS + "Jo,desk,away,free\nKim,free,away,desk\n",
            "--never",
            "away",
            "--mend");
    assertEquals(
        """
        There is no plan. These cannot all hold:
          cover: For each Day, duty is desk exactly once  (given)
          draft.csv:2: Jo, 2025-04-08 is away
          draft.csv:3: Kim, 2025-04-08 is away
        """,
        mended.err());
  }

  @Test
  void aGuessAboutTheReservedValueAloneIsSetAside() throws IOException {
    String draft = DAYS + "Jo,,away,\nKim,,,\n";
    Run run = solve(GRID, PAST, draft, "--never", "away", "--network", "learned");
    assertEquals(DAYS + "Jo,desk,away,desk\nKim,free,desk,free\n", run.out());
    assertTrue(run.err().startsWith("Set aside"), run.err());
    assertEquals(ExitStatus.FAILED, solve(GRID, PAST, draft, "--network", "learned").status());
  }

  @Test
  void emptyCellsMayStandForAValue() throws IOException {
    String model = GRID.replace("row = Clerk", "row = Clerk, blank = free");
    assertEquals(
        DAYS + "Jo,desk,,desk\nKim,,desk,\n",
        solve(model, PAST, DAYS + "Jo,desk,,\nKim,,,\n", "--never", "away").out());
    assertEquals(
        DAYS + "Jo,desk,,desk\nKim,,desk,\n",
        solve(model, PAST, DAYS + "Jo,desk,desk,desk\nKim,,desk,\n", "--never", "away", "--mend")
            .out());
  }

  @Test
  void theWordsForGoalsMeanWhatTheManualSays() throws IOException {
    String three = "Clerk,2025-04-07,2025-04-08,2025-04-09,2025-04-10\nJo,,,,\nKim,,,,\nLee,,,,\n";
    assertTrue(
        solve(GRID, PAST, three, "--never", "away", "--minimize", "imbalance")
            .err()
            .endsWith(" is 2, which is proved best.\n"));
    assertEquals(
        "used (the number of values of duty) is 2, which is proved best.\n",
        solve(GRID, PAST, three, "--minimize", "used").err());
    assertEquals(
        "-count(duty == away) is -8, which is proved best.\n",
        solve(GRID, PAST, three, "--minimize", "-count(duty == away)").err());
  }

  @Test
  void jsonNeedsOnlyTheInputs() throws IOException {
    Files.writeString(
        folder.resolve("m.acq"),
        """
        const n
        var x[1..n] : 1..n
        given all(x[i] > x[i + 1] for i in 1..n - 1)
        library { candidate x[1] == 1 }
        positive { n = 2, x = [2, 1] }
        positive { n = 3, x = [3, 2, 1] }
        """);
    assertEquals("{\"n\": 4, \"x\": [4, 3, 2, 1]}\n", json("{\"n\": 4}"));
    assertEquals(
        "{\n  \"x\": [3, 2, 1],\n  \"n\": 3\n}\n",
        json("{\n  \"x\": [null, 2, null],\n  \"n\": 3\n}\n"));
    assertEquals(
        "[{\"n\": 1, \"x\": [1]}, {\"n\": 2, \"x\": [2, 1]}]\n", json("[{\"n\": 1}, {\"n\": 2}]"));
    Run without = Run.in(folder, "solve", "m.acq");
    assertEquals(ExitStatus.INVALID, without.status());
    assertTrue(without.err().contains("--from"), without.err());
  }

  @Test
  void eachRowOfAnOrdinaryTableIsADraft() throws IOException {
    String model =
        "var a, b : 1..3\nvar odd : bool\ngiven a + b == 4\ngiven odd == (a != 2)\nlibrary { candidate a == b }\npositive from \"past.csv\"";
    assertEquals(
        "odd,a,b\nYes,1,3\nNo,2,2\n",
        solve(model, "a,b,odd\n1,3,yes\n", "odd,a\nYes,1\n,2\n").out());
    assertEquals("[{\"a\": 3, \"b\": 1, \"odd\": true}]\n", json("[{\"a\": 3}]"));
  }

  @Test
  void aWorkbookKeepsItsStylesAndRecalculates() throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook();
        var out = Files.newOutputStream(folder.resolve("draft.xlsx"))) {
      Sheet sheet = book.createSheet("Oven");
      Row head = sheet.createRow(0);
      List.of("Minutes", "Ready", "Start")
          .forEach(name -> head.createCell(head.getPhysicalNumberOfCells()).setCellValue(name));
      Row row = sheet.createRow(1);
      row.createCell(0).setCellValue(10);
      row.createCell(1).setCellValue(7);
      CellStyle style = book.createCellStyle();
      style.setRotation((short) 30);
      row.createCell(2).setCellStyle(style);
      book.createSheet("Notes").createRow(0).createCell(0).setCellFormula("Oven!C2+Oven!A2");
      book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      book.write(out);
    }
    Files.writeString(folder.resolve("m.acq"), OVEN);
    Files.writeString(folder.resolve("past.csv"), BAKED);
    assertEquals("Minutes,Ready,Start\n10,7,7\n", run("draft.xlsx", "--minimize", "finish").out());
    assertEquals(
        ExitStatus.FINE, run("draft.xlsx", "--minimize", "finish", "-o", "out.xlsx").status());
    try (XSSFWorkbook book = new XSSFWorkbook(Files.newInputStream(folder.resolve("out.xlsx")))) {
      var start = book.getSheet("Oven").getRow(1).getCell(2);
      assertEquals(7, start.getNumericCellValue());
      assertEquals(30, start.getCellStyle().getRotation());
      assertEquals(17, book.getSheet("Notes").getRow(0).getCell(0).getNumericCellValue());
    }
  }

  @Test
  void badRequestsAreRefusedAndNothingIsLost() throws IOException {
    String draft = DAYS + "Jo,,,\nKim,,,\n";
    Map.of(
            List.of("--never", "sick"), "no variable can have the value",
            List.of("--minimize", "fairness"), "a goal is finish",
            List.of("--minimize", "finish"), "finish needs",
            List.of("--time", "0"), "--time takes",
            List.of("--count", "2"), "--count does not go",
            List.of("-o", "draft.csv"), "it is read as input")
        .forEach(
            (options, cause) -> {
              Run run =
                  assertDoesNotThrow(
                      () -> solve(GRID, PAST, draft, options.toArray(String[]::new)));
              assertEquals(ExitStatus.INVALID, run.status());
              assertTrue(run.err().contains(cause), run.err());
            });
    assertEquals(draft, Files.readString(folder.resolve("draft.csv")));
  }

  private String json(String draft) throws IOException {
    Files.writeString(folder.resolve("draft.json"), draft);
    Run run = run("draft.json");
    return run.out() + run.err();
  }

  private Run solve(String model, String past, String draft, String... options) throws IOException {
    Files.writeString(folder.resolve("m.acq"), model);
    Files.writeString(folder.resolve("past.csv"), past);
    Files.writeString(folder.resolve("draft.csv"), draft);
    return run("draft.csv", options);
  }

  private Run run(String draft, String... options) {
    List<String> arguments = new ArrayList<>(List.of("solve", "m.acq", "--from", draft));
    arguments.addAll(List.of(options));
    if (!arguments.contains("--network")) {
      arguments.addAll(List.of("--network", "fixed"));
    }
    return Run.in(folder, arguments.toArray(String[]::new));
  }
}
