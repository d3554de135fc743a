package dev.acq.cli.init;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Sources;
import dev.acq.grounder.Grounder;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code init} makes of past plans, and how its model then reads a draft. */
class InitPlansTest {
  private static final List<String> NAMES = List.of("Jörg", "Ute", "Ömer");
  private static final List<String> SHIFTS =
      List.of("F F S S - F F - S S", "S - F F S S - F F -", "- S - - F - S S - F");
  private static final String CELLS = String.join(" ", SHIFTS);
  private static final String ISO = days("yyyy-MM-dd");

  @TempDir Path folder;

  private static String joined(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(";"));
  }

  private static String days(String pattern) {
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.GERMAN);
    return joined(10, day -> LocalDate.of(2025, 3, 1 + day).format(format));
  }

  /** In the form, % stands for a row's name, # for its number and * for its shifts. */
  private static String rows(String form) {
    return IntStream.range(0, 3)
        .mapToObj(
            row ->
                form.replace("%", NAMES.get(row))
                        .replace("#", "" + (row + 1))
                        .replace("*", SHIFTS.get(row).replace(' ', ';'))
                    + "\n")
        .collect(Collectors.joining());
  }

  private static String shift(int cell) {
    return CELLS.split(" ")[cell];
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  static Stream<Arguments> grids() {
    String plain = rows("%;*");
    return Stream.of(
        Arguments.of(
            "Kraft;" + days("dd.MM.yyyy") + "\n" + plain, "var plan[Kraft, Day] : {'-', F, S}"),
        Arguments.of("Kraft;" + days("dd/MM/yyyy") + "\n" + plain, "row = Kraft"),
        Arguments.of("Kraft;" + days("EE dd.MM.yyyy") + "\n" + plain, "row = Kraft"),
        Arguments.of("Dienstplan März\n\n;" + ISO + "\n" + plain, "plan[Row, Day]"),
        Arguments.of(";" + days("EE") + "\nKraft;" + ISO + "\n" + plain, "row = Kraft"),
        Arguments.of("Kraft;" + days("EE") + "\n;" + ISO + "\n" + plain, "row = Kraft"),
        Arguments.of("Kraft;" + ISO + "\n;" + days("EEEEE") + "\n" + plain, "row = Kraft"),
        Arguments.of("Kraft;" + days("EE") + "\n" + plain, "const Weekday[Day]"),
        Arguments.of("Kraft;" + days("d") + "\n" + plain, "row = Kraft"),
        Arguments.of(
            "Kraft;" + days("d") + "\n;" + days("EE") + "\n" + plain, "const Weekday[Day]"),
        Arguments.of("Kraft;" + days("EE dd.MM.") + "\n" + plain, "const Weekday[Day]"),
        Arguments.of(
            "Kraft;" + joined(10, at -> "Platz " + (char) ('A' + at)) + "\n" + plain,
            "plan[Kraft, Column]"),
        Arguments.of("Nr;Kraft;" + ISO + "\n" + rows("#;%;*"), "row = Kraft, skip = Nr"),
        Arguments.of(
            "Kraft;"
                + ISO
                + ";Summe\n"
                + lines(3, row -> plain.split("\n")[row] + ";" + List.of(8, 7, 4).get(row))
                + "\nFrüh;"
                + joined(10, at -> "1")
                + ";10\n",
            "skip = Summe"),
        Arguments.of(
            "Kraft;" + ISO + "\n" + plain + "\nF;Frühdienst\nS;Spätdienst\n", "{'-', F, S}"),
        Arguments.of(
            "Tag;"
                + String.join(";", NAMES)
                + "\n"
                + lines(
                    10, day -> ISO.split(";")[day] + ";" + joined(3, row -> shift(10 * row + day))),
            "plan[Column, Tag]"),
        Arguments.of(
            "Tag;Kraft;Dienst\n"
                + lines(
                    30,
                    at ->
                        ISO.split(";")[9 - at / 3]
                            + ";"
                            + NAMES.get(at % 3)
                            + ";"
                            + shift(at % 3 * 10 + 9 - at / 3)),
            "var Dienst[Kraft, Tag]"));
  }

  @ParameterizedTest
  @MethodSource("grids")
  void everyLayoutOfAGridGivesTheSameCells(String text, String expected) throws IOException {
    write("past/a.csv", text);
    write("past/b.csv", text.replace("Ute", "Ida"));
    assertHas(init("past/a.csv", "past/b.csv"), expected, "\"past/*.csv\"");
    assertEquals(CELLS, draft(text.replace("Ute", "Eva")));
  }

  @Test
  void emptyCellsAreADayOffAndNumbersStayNumbers() throws IOException {
    String hours = rows("%;*").replace("-", "").replace("F", "8").replace("S", "4");
    String text = "Kraft;" + ISO + "\n" + hours + "Summe;12;12;12;12;12;12;12;12;12;12\n";
    write("a.csv", text);
    assertHas(init("a.csv"), ": {0, 4, 8}", "blank = 0");
    assertEquals(CELLS.replace('-', '0').replace('F', '8').replace('S', '4'), draft(text));
  }

  @Test
  void numbersBelowOneRowOfWordsAreNoTotals() throws IOException {
    String hours = rows("%;*").replace("-", "0").replace("F", "8").replace("S", "4");
    write("a.csv", "Kraft;" + ISO + "\nIda;" + joined(10, day -> "U") + "\n" + hours);
    assertHas(init("a.csv"), "a grid of 4 rows", "{'0', '4', '8', U}");
  }

  @Test
  void headingsOfSectionsAreNoPeople() throws IOException {
    String text = "Kraft;" + ISO + "\nOben\n" + rows("%;*").replace("Ömer", "Unten\nÖmer");
    write("a.csv", text.replaceAll("Oben|Unten", "$0" + ";".repeat(10)));
    assertHas(init("a.csv"), "a grid of 3 rows", "left out as a heading", "{'-', F, S}");
    assertHas(Run.in(folder, "learn", "model.acq").err(), "a.csv:5", "left out as a heading");
    assertHas(Run.in(folder, "verify", "model.acq", "a.csv").err(), "counts as part of the plan");
  }

  @Test
  void aGridWithoutItsOptionSaysWhichIsMissing() throws IOException {
    write("a.csv", "Kraft;" + joined(10, at -> "t" + at) + "\n" + rows("%;*"));
    write(
        "model.acq",
        "domain Kraft\ndomain Tag\nvar dienst[Kraft, Tag] : {F, S, '-'}\n"
            + "library { patterns }\npositive from \"a.csv\"\n");
    assertHas(Run.in(folder, "learn", "model.acq").err(), "`into = dienst`");
  }

  @Test
  void valuesThatDifferByASignArePointedOut() throws IOException {
    write("a.csv", "Kraft;" + ISO + "\n" + rows("%;*").replace("Ute;S", "Ute;S."));
    assertHas(init("a.csv"), "only a sign tells 'S' from 'S.'");
  }

  @Test
  void aListMayLeaveOutTheDaysOff() throws IOException {
    String text =
        "Kraft;Tag;Dienst\n"
            + lines(30, at -> NAMES.get(at / 10) + ";" + ISO.split(";")[at % 10] + ";" + shift(at))
                .replaceAll(".*;-\n", "");
    write("a.csv", text);
    assertHas(init("a.csv"), "column = Tag", "blank = off");
    assertEquals(CELLS.replace("-", "off"), draft(text));
  }

  @Test
  void aColumnNamesThePlansOfOneFile() throws IOException {
    write("a.csv", "Woche;Kraft;" + days("EE") + "\n" + rows("w1;%;*") + rows("w2;%;*"));
    assertHas(init("a.csv"), "example = Woche", "row = Kraft");
    assertEquals(CELLS, draft("Kraft;" + days("EE") + "\n" + rows("%;*")));
  }

  @Test
  void aSecondTableJoinsByItsKeyForDraftsElsewhereToo() throws IOException {
    String text = "Kraft;" + ISO + "\n" + rows("%;*");
    write("a.csv", text);
    write("staff.csv", "Vertrag,Kraft\nvoll,Ute\nvoll,Ida\nteil,Ömer\nvoll,Jörg\n");
    assertHas(init("a.csv", "staff.csv"), "const Vertrag[Kraft]", "join = \"staff.csv\"");
    assertEquals(CELLS, draft(text.replace("Ute", "Ida")));
    write("new.csv", text.replace("Ute", "Eva"));
    Run run = Run.in(folder, "verify", "model.acq", "new.csv");
    assertHas(run.out() + run.err(), "'Eva' has no row in 'staff.csv'");
  }

  @Test
  void theSheetsOfAWorkbookArePlansOrDescribeTheirRows() throws IOException {
    String text = "Kraft;" + ISO + "\n" + rows("%;*");
    try (XSSFWorkbook book = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(folder.resolve("year.xlsx"))) {
      Map.of(
              "Team",
              "Kraft;Vertrag\nUte;voll\nJörg;voll\nÖmer;teil",
              "März",
              text,
              "Mai",
              text.replace("-03-", "-05-"))
          .forEach(
              (name, lines) -> {
                var sheet = book.createSheet(name);
                for (String line : lines.lines().toList()) {
                  var row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                  Stream.of(line.split(";"))
                      .forEach(
                          cell ->
                              row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell));
                }
              });
      book.write(out);
    }
    assertHas(init("year.xlsx"), "Read 2 plans", "join = \"year.xlsx[Team]\"");
    assertEquals(CELLS, draft(text));
  }

  @Test
  void aDraftMayHeadItsNamesOtherwiseButNeedsEachInput() throws IOException {
    write("a.csv", "Kraft;Team;" + ISO + "\n" + rows("%;t#;*").replace("t3", "t1"));
    init("a.csv");
    assertEquals(CELLS, draft("Juni;Team;" + ISO + "\n" + rows("%;neu;*")));
    write("new.csv", "Kraft;" + ISO + "\n" + rows("%;*"));
    assertHas(Run.in(folder, "verify", "model.acq", "new.csv").err(), "'Team' needs a column");
  }

  @Test
  void aRangeThatOnlyTheLargerPlansFillGrowsAndAChoiceAmongInputsSharesTheirDomain()
      throws IOException {
    for (int plan = 0; plan < 3; plan++) {
      String team = "T" + plan + "-";
      write(
          plan + ".csv",
          "Team,Referee,Round\n"
              + lines(
                  plan == 0 ? 12 : 18,
                  at -> team + at % 3 + "," + team + (at + 1) % 3 + "," + (1 + at / 3)));
    }
    assertHas(
        init("*.csv", "--decide", "Referee,Round"),
        "Referee[Row] : Team_values",
        "Round[Row] : 1..20");
  }

  @Test
  void namesGiveWayToSymbols() throws IOException {
    write("a.csv", "for;" + ISO + "\n" + rows("%;*").replace("F", "Day").replace("S", "plan"));
    assertHas(init("a.csv"), "var entry['for', Date] : {'-', Day, plan}");
  }

  @Test
  void listsKeepTheirTypesAndLeaveRoomWhereNumbersGrow() throws IOException {
    for (int size : List.of(12, 16, 20)) {
      write(
          "p" + size + ".csv",
          "Nr;Heim;Gast;Preis;Frist;Ab;Tag;Platz;Runde;Bus\n"
              + lines(
                  size,
                  at ->
                      String.join(
                          ";",
                          "S" + at,
                          "T" + at % 4,
                          "T" + (at + 1) % 5,
                          at + ",5",
                          "1" + at % 3 + ".05.2025",
                          "9:1" + at % 2,
                          List.of("Mi", "Fr", "Mo", "Di").get(at % 4),
                          "" + (1 + at % 3),
                          "" + (1 + at / 2),
                          "B" + (1 + at / 2))));
    }
    write("p-next.csv", "");
    assertHas(
        init("p12.csv", "p16.csv", "p20.csv", "--decide", "tag,Platz,Runde,Bus"),
        "const Gast[Nr] : Heim_or_Gast",
        "const Preis[Nr] : 0.0..",
        "const Frist[Nr] : \"1900-01-01\"..",
        "const Ab[Nr] : \"00:00\"..",
        "var Tag[Nr] : {Mo, Di, Mi, Fr}",
        "var Platz[Nr] : 1..3\n",
        "var Runde[Nr] : 1..20\n",
        "B9, B10, B11",
        "positive from \"p16.csv\"");
    Run run = Run.in(folder, "init", "p12.csv", "p16.csv");
    assertEquals(ExitStatus.INVALID, run.status());
    assertHas(run.err(), "--decide", "'Runde'");
  }

  @Test
  void jsonPlansOfSeveralSizesGetTheirSizesAsInputs() throws IOException {
    write("a.json", "{\"k\": 2, \"edge\": [[1, 2]], \"plans\": [{\"c\": [1, 2, 1]}]}");
    write("b.json", "{\"k\": 3, \"edge\": [[1, 2], [2, 4]], \"plans\": [{\"c\": [1, 2, 3, 1]}]}");
    assertHas(
        init("a.json", "b.json"),
        "const k\n",
        "const edge[1..k - 1, 1..2]",
        "var c[1..k + 1] : 1..k");
    write("q.json", "[{\"q\": [2, 4, 1, 3]}, {\"q\": [1, 3, 5, 2, 4]}]");
    Files.delete(folder.resolve("model.acq"));
    assertHas(init("q.json"), "var q[1..n] : 1..n");
  }

  @Test
  void doubtfulGridsAreRefusedByName() throws IOException {
    String grid = "Kraft;" + ISO + "\n" + rows("%;*");
    write("b.csv", grid);
    Map<String, String> faults =
        Map.of(
            grid.replace("03-04", "03-44"),
            "stands among the days",
            grid + grid.replace("-03-", "-04-"),
            "a second row of dates",
            grid.replace("Ömer", "Ute"),
            "'Ute' has a row in this example already");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      write("a.csv", fault.getKey());
      assertHas(Run.in(folder, "init", "a.csv", "b.csv").err(), "a.csv:", fault.getValue());
    }
  }

  @Test
  void theExampleWardIsWhatItsGeneratorAndInitWrite() throws IOException {
    Path ward = Path.of("../../language-examples/ward");
    for (Map.Entry<String, String> file : Ward.files().entrySet()) {
      assertEquals(file.getValue(), Files.readString(ward.resolve(file.getKey())), file.getKey());
      write(file.getKey(), file.getValue());
    }
    assertHas(init("rosters/*.csv"), Files.readString(ward.resolve("ward.acq")));
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).resolve("..").normalize());
    Files.writeString(folder.resolve(path), text);
  }

  /** The model, and what was said about it. */
  private String init(String... arguments) throws IOException {
    Run run =
        Run.in(
            folder,
            Stream.concat(Stream.of("init", "-o", "model.acq"), Stream.of(arguments))
                .toArray(String[]::new));
    assertEquals(ExitStatus.FINE, run.status(), run.err());
    return Files.readString(folder.resolve("model.acq")) + run.err();
  }

  /** The values that the model reads in a draft. */
  private String draft(String text) throws IOException {
    write("drafts/next.csv", text);
    Draft draft =
        new Grounder()
            .ground(folder.resolve("model.acq"), Sources.DISK, Cancellation.NEVER)
            .orThrow()
            .drafts()
            .read(
                TableSource.of(folder.resolve("drafts/next.csv")),
                true,
                Sources.DISK,
                remark -> {},
                Cancellation.NEVER)
            .get(0);
    var vocabulary = draft.instance().vocabulary();
    return IntStream.range(0, vocabulary.size())
        .mapToObj(at -> vocabulary.symbols().text(vocabulary.domain(at), draft.plan().values()[at]))
        .collect(Collectors.joining(" "));
  }

  private static void assertHas(String text, String... parts) {
    Stream.of(parts).forEach(part -> assertTrue(text.contains(part), part + " in\n" + text));
  }
}
