package dev.acq.cli.init;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code init} guesses, what it says of that, and what its model then concludes. */
class InitGuessesTest {
  @TempDir Path folder;
  private String said = "";

  private String init(String table, String... options) throws IOException {
    Files.writeString(folder.resolve("t.csv"), table);
    return initFile("t.csv", options);
  }

  private String initFile(String file, String... options) throws IOException {
    Run init =
        Run.in(
            folder,
            Stream.concat(Stream.of("init", file), Stream.of(options)).toArray(String[]::new));
    assertEquals(ExitStatus.FINE, init.status(), init.err());
    said = init.err();
    Files.writeString(folder.resolve("m.acq"), init.out());
    Run learn = Run.in(folder, "learn", "m.acq");
    assertEquals(ExitStatus.FINE, learn.status(), init.out() + learn.out() + learn.err());
    return init.out();
  }

  private List<String> verdicts(String cases) throws IOException {
    Files.writeString(folder.resolve("cases.csv"), cases);
    Run run = Run.in(folder, "classify", "m.acq", "cases.csv");
    assertEquals(ExitStatus.FINE, run.status(), run.err());
    return run.out()
        .lines()
        .skip(1)
        .map(line -> line.substring(line.lastIndexOf(',') + 1))
        .toList();
  }

  private static void assertHas(String text, String... parts) {
    Stream.of(parts).forEach(part -> assertTrue(text.contains(part), part + " is not in\n" + text));
  }

  @Test
  void saysWhatItGuessedAndWritesItDown() throws IOException {
    String model =
        init(
            """
            Parcels in May

            id;zone;kilos;sent;zip;status
            p1;north;1,5;2024-05-02;01234;accepted
            p2;south;31,25;2024-05-03;04321;refused
            p3;south;2;2024-05-07;04321;accepted
            """);
    assertEquals(
        """
        Read 3 rows, with semicolons between the cells. The header is row 3.
        Decimals: 'kilos'. Dates: 'sent'. Symbols: 'zone', 'zip'.
        Skipped: 'id' (it differs from row to row).
        The label is 'status': 2 positive rows ('accepted') and 1 negative ('refused').
        If a guess is wrong, edit the model, or see the options in 'acq init --help'.
        """,
        said);
    assertHas(
        model,
        "separator = \";\"",
        "header = 3",
        "symbols = zip",
        "numbers = kilos",
        "dates = sent");
  }

  @Test
  void optionsOverruleTheGuesses() throws IOException {
    String table = "fits,lid,cup\nyes,flat,small\nno,dome,small\nyes,dome,large\n";
    assertHas(init(table), "positive from");
    assertHas(init(table, "--label", "Fits"), "labelled by fits");
    assertHas(init("lid,ok\nflat,yes\ndome,no\n", "--label", "none"), "positive from");
    assertHas(init("flat,small\ndome,large\n", "--header", "none"), "columns = [column1, column2]");
    assertHas(said, "Read 2 rows", "There is no header");
    assertHas(init("5,6\n1,2\n2,3\n", "--header", "1"), "header = 1");
    assertHas(said, "Whole numbers: '5', '6'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 0", "true false", "yes no"})
  void offersExactlyOneOfAndTakesNoneOfThemForALabel(String words) throws IOException {
    StringBuilder table = new StringBuilder("oak,wheels,pine,lamp,ash\n");
    for (int wood = 0; wood < 3; wood++) {
      for (int extras = 0; extras < 4; extras++) {
        List<Boolean> row = List.of(wood == 0, extras % 2 == 0, wood == 1, extras < 2, wood == 2);
        table
            .append(String.join(",", row.stream().map(on -> words.split(" ")[on ? 0 : 1]).toList()))
            .append('\n');
      }
    }
    assertHas(init(table.toString()), "oak, pine, ash", "positive from");
    assertEquals(13, Run.in(folder, "solve", "m.acq", "--count", "all").out().lines().count());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void namesWrongLabelsInsteadOfFittingThem(int seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder table = new StringBuilder("base,sauce,cheese,size,oven,status\n");
    List<String> wrong = new ArrayList<>();
    for (int line = 2; line < 122; line++) {
      int[] row = random.ints(5, 0, 3).toArray();
      boolean allowed =
          !(row[0] == 0 && row[1] == 1)
              && !(row[2] == 2 && row[3] == 0)
              && !(row[1] == 2 && row[4] == 2);
      if (line > 40 && wrong.size() < 2 && allowed == wrong.isEmpty()) {
        allowed = !allowed;
        wrong.add("t.csv:" + line);
      }
      table.append(
          "b%d,s%d,c%d,z%d,o%d,%s\n"
              .formatted(row[0], row[1], row[2], row[3], row[4], allowed ? "ok" : "rejected"));
    }
    String model = init(table.toString());
    assertHas(said, "Check " + String.join(", ", wrong) + ": their labels contradict");
    assertFalse(model.contains("Three values"), model);
    assertEquals(
        List.of("negative", "positive"),
        verdicts("base,sauce,cheese,size,oven\nb0,s1,c0,z1,o0\nb1,s1,c0,z1,o0\n"));
  }

  @Test
  void pointsAtTheOnlyRowThatBreaksAConstraint() throws IOException {
    StringBuilder table = new StringBuilder("lid,cup,ok\n");
    table
        .append("flat,small,yes\ndome,large,yes\ndome,small,no\n".repeat(12))
        .append("flat,large,no\n");
    assertFalse(init(table.toString()).contains("ignore"));
    assertHas(said, "Check t.csv:38: it is negative for a reason that no other row shares.");
  }

  @Test
  void takesALargerLibraryForARuleThatNeedsIt() throws IOException {
    StringBuilder table = new StringBuilder("a,b,c,d,ok\n");
    for (int row = 0; row < 81; row++) {
      table.append(
          "p%d,q%d,r%d,s%d,%s\n"
              .formatted(
                  row % 3,
                  row / 3 % 3,
                  row / 9 % 3,
                  row / 27,
                  row % 27 == 5 || row % 27 == 13 ? "no" : "yes"));
    }
    String model = init(table.toString());
    assertHas(model, "Three values");
    assertFalse(model.contains("ignore"), model);
  }

  @Test
  void learnsAThresholdThatDependsOnAnotherColumn() throws IOException {
    StringBuilder table = new StringBuilder("post,kilos,ok\n");
    for (int quarters = 1; quarters <= 30; quarters++) {
      table.append("letter,%s,%s\n".formatted(quarters / 4.0, quarters <= 8 ? "yes" : "no"));
      table.append("parcel,%s,yes\n".formatted(quarters / 4.0));
    }
    init(table.toString());
    assertEquals(
        List.of("positive", "unknown", "negative", "positive"),
        verdicts("post,kilos\nletter,1.9\nletter,2.1\nletter,2.3\nparcel,2.3\n"));
  }

  @Test
  void learnsTheOrderOfDatesAndTheDaysBetweenThem() throws IOException {
    Random random = new Random(4);
    StringBuilder table = new StringBuilder("lent,back,ok\n");
    for (int row = 0; row < 80; row++) {
      LocalDate lent = LocalDate.of(2025, 3, 1).plusDays(random.nextInt(40));
      int days = row % 25 - 4;
      table.append(
          lent + "," + lent.plusDays(days) + "," + (days >= 0 && days <= 14 ? "yes\n" : "no\n"));
    }
    init(table.toString());
    assertEquals(
        List.of("negative", "positive", "negative"),
        verdicts(
            "lent,back\n2025-03-20,2025-03-19\n2025-03-10,2025-03-24\n2025-03-10,2025-03-25\n"));
  }

  @Test
  void keepsLetterCaseWhereOnlyItTellsLabelsApart() throws IOException {
    assertHas(
        init("unit,wire,ok\nmW,Red,yes\nMW,Red,no\nmW,red,yes\nkW,blue,no\n"), "exact = unit");
    assertHas(said, "Letter case counts in 'unit'");
    assertEquals(List.of("positive", "negative"), verdicts("unit,wire\nmW,red\nMW,red\n"));
  }

  @Test
  void namesTheFlagThatSettlesADoubt() throws IOException {
    String table = "grams,lid\n\"1,250\",flat\n7,dome\n";
    Files.writeString(folder.resolve("t.csv"), table);
    assertHas(Run.in(folder, "init", "t.csv").err(), "that option is --decimal");
    assertHas(init(table, "--decimal", "."), "decimal = \".\"");
    assertHas(said, "Whole numbers: 'grams'");
  }

  @Test
  void makesArraysOfJsonLists() throws IOException {
    String model =
        init(
            """
            [{"on": [[true, false], [false, true]], "by": ["ana", "bo"], "tags": ["x"], "n": {"max": 2}},
             {"on": [[false, true], [true, false]], "by": ["bo", "ana"], "tags": ["x", "y"], "n": {"max": 3}}]
            """);
    assertHas(model, "var on[1..2, 1..2] : bool", "var 'by'[1..2] : {ana, bo}", "skip = tags");
    assertHas(said, "'tags' (its lists differ in length)");
  }

  @Test
  void keepsColumnsThatRepeatInATableWithoutLabels() throws IOException {
    StringBuilder table = new StringBuilder("order id,client id,urgent,town\n");
    for (int row = 0; row < 100; row++) {
      table.append(
          "o%d,c%d,%s,t%d\n"
              .formatted(
                  row, row % 80, row == 7 ? "yse" : row % 2 == 0 ? "yes" : "no", row % 80 % 7));
    }
    assertHas(init(table.toString()), "skip = 'order id' }", "positive from", "conjectures { }");
  }

  @Test
  void startsFromTheFirstSheetOrTheOneAskedFor() throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(folder.resolve("t.xlsx"))) {
      for (String name : List.of("May", "June")) {
        Sheet sheet = book.createSheet(name);
        List<String> rows =
            List.of("lid ok", "flat " + name.equals("May"), "dome " + name.equals("June"));
        for (int row = 0; row < rows.size(); row++) {
          sheet.createRow(row).createCell(0).setCellValue(rows.get(row).split(" ")[0]);
          sheet.getRow(row).createCell(1).setCellValue(rows.get(row).split(" ")[1]);
        }
      }
      book.write(out);
    }
    assertHas(initFile("t.xlsx"), "sheet = May");
    assertHas(said, "of the sheet 'May'", "Not read: the sheet 'June'");
    assertEquals(List.of("positive"), verdicts("lid\nflat\n"));
    assertHas(initFile("t.xlsx", "--sheet", "June"), "sheet = June");
    assertEquals(List.of("negative"), verdicts("lid\nflat\n"));
  }
}
