package dev.acq.cli.predict;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.predict.FoundRule;
import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.cli.Run;
import dev.acq.cli.common.ExitStatus;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CleaningTest {
  private static final int ROWS = 400;
  private static final String MODEL =
      "variables from \"t.csv\"\npositive from \"t.csv\"\nconjectures { }\n";

  @TempDir Path folder;

  private final Random random = new Random(3);
  private final List<List<String>> rentals = Rentals.rows(ROWS);

  @Test
  void theManualsTableIsWhatTheGeneratorGives() throws IOException {
    Path example = Path.of("../../language-examples/rentals/rentals.csv");

    assertEquals(Rentals.dirty(300).lines().toList(), Files.readAllLines(example));
  }

  @Test
  void findsEachKindOfRuleAndNoOther() throws IOException {
    set(5, "Rate", "99.00");
    Analysis analysis = analyze(Rentals.csv(rentals));

    List<FoundRule> rules = analysis.predictions().rules(Cancellation.NEVER);

    assertEquals(
        List.of(
            "Tool determines Shelf, in all 400 rows",
            "Tool determines Rate, in 399 of 400 rows",
            "Charge = Rate * Days, in 399 of 400 rows",
            "Out is not before Booked, in all 400 rows",
            "Back = Out + Days, in all 400 rows",
            "Deposit is none where Charge is below 100.00, and card from there, in all 400 rows"),
        rules.stream().map(FoundRule::sentence).toList());
    assertEquals(4, rules.stream().filter(rule -> rule.expression().isPresent()).count());
    for (FoundRule rule : rules.stream().filter(each -> each.expression().isPresent()).toList()) {
      Constraint constraint = analysis.model().constraint(rule.expression().orElseThrow());
      assertEquals(
          rule.exceptions(),
          IntStream.range(0, ROWS)
              .filter(
                  row -> constraint.isViolatedBy(analysis.problem().examples().get(row).values()))
              .boxed()
              .toList(),
          rule.words());
    }
  }

  @Test
  void mendsTheOneCellThatExplainsARowAndFillsInExactly() throws IOException {
    String clean = Rentals.csv(rentals);
    set(1, "Rate", "99.00");
    set(2, "Days", "40");
    set(3, "Tool", get(3, "Tool").equals("T10") ? "T11" : "T10");
    set(4, "Clerk", get(4, "Clerk").substring(0, 4) + "x" + get(4, "Clerk").substring(5));
    set(5, "Charge", "1o.00");
    for (String column : List.of("Rate", "Days", "Charge", "Deposit", "Shelf")) {
      set(6, column, "");
    }
    set(7, "Back", "?");
    analyze(Rentals.csv(rentals));

    Run run = Run.in(folder, "predict", "m.acq", "t.csv", "--mend", "-o", "mended.csv");

    assertEquals(clean, Files.readString(folder.resolve("mended.csv")), run.err());
    assertTrue(run.err().contains("t.csv:3: changed Rate from 99.00 to "), run.err());
    assertTrue(run.err().endsWith("Corrected 5 cells.\n"), run.err());
    assertTrue(Run.in(folder, "predict", "m.acq", "t.csv").out().contains(",99.00,"));
    assertEquals(
        ExitStatus.INVALID,
        Run.in(folder, "predict", "m.acq", "t.csv", "--mend", "-o", "t.csv").status());
  }

  @Test
  void reportsButLeavesWhatItCannotPutRight() throws IOException {
    set(1, "Booked", "2025-01-01");
    set(2, "Rate", "50.00");
    set(2, "Charge", Rentals.money(5000 * Integer.parseInt(get(2, "Days"))));
    set(2, "Deposit", get(2, "Days").equals("1") ? "none" : "card");

    List<SuspiciousCell> cells = suspicious(Rentals.csv(rentals));

    assertEquals(
        List.of("Booked", "Rate"), cells.stream().map(each -> each.cell().column()).toList());
    assertTrue(cells.stream().noneMatch(SuspiciousCell::mendable));
    assertEquals(
        List.of("Booked", "Out"),
        cells.get(0).place().stream().map(SuspiciousCell.Cell::column).toList());
  }

  @Test
  void leavesTwoCellsOfWhichEitherMayBeWrong() throws IOException {
    String table =
        table(
            "sent,due",
            row -> {
              LocalDate sent = LocalDate.of(2024, 1, 1).plusDays(random.nextInt(300));
              return sent.plusDays(row % 100 == 7 ? 40 + row / 10 : 0) + "," + sent.plusDays(14);
            });
    analyze(table);

    Run run = Run.in(folder, "predict", "m.acq", "t.csv", "--mend");

    assertEquals(table, run.out(), run.err());
    assertTrue(run.err().contains("; or else sent is wrong"), run.err());
    assertTrue(run.err().contains("left 4 suspicious ones"), run.err());
  }

  @Test
  void readsATableWithTheOptionsOfItsModel() throws IOException {
    String clean = Rentals.csv(rentals);
    set(1, "Rate", "99.00");
    set(2, "Charge", "pending");
    Files.writeString(folder.resolve("t.csv"), Rentals.csv(rentals));
    Files.writeString(folder.resolve("new.csv"), "Rate,Days,Charge\n2.00,3,pending\n");
    Path model =
        Files.writeString(
            folder.resolve("m.acq"), MODEL.replaceFirst("\n", " { missing = [pending] }\n"));

    assertEquals(
        List.of("99.00"),
        Analyzer.analyze(model)
            .predictions()
            .ownSuspiciousCells(Sources.DISK, Cancellation.NEVER)
            .stream()
            .map(each -> each.cell().value())
            .toList());
    Run own = Run.in(folder, "predict", "m.acq", "t.csv", "--mend");
    assertEquals(clean, own.out());
    assertTrue(own.err().endsWith("Corrected 1 cell.\n"), own.err());
    assertEquals(
        "Rate,Days,Charge\n2.00,3,6.00\n", Run.in(folder, "predict", "m.acq", "new.csv").out());
  }

  @Test
  void aNumberThatNothingDeterminesGetsARangeAndKeepsItsOrder() throws IOException {
    analyze(Rentals.csv(rentals));
    Files.writeString(folder.resolve("new.csv"), "Booked,Out\n?,2026-05-20\n");

    String out = Run.in(folder, "predict", "m.acq", "new.csv", "--words").out();

    assertTrue(
        out.matches(
            "(?s).*Booked is about 2026-05-1[78] \\(80% from 2026-05-15 to 2026-05-20\\).*"),
        out);
    assertEquals(
        "Booked,Out\n,2026-05-20\n",
        Run.in(folder, "predict", "m.acq", "new.csv", "--abstain", "50").out());
  }

  @Test
  void aRangeFollowsTheOtherCells() throws IOException {
    analyze(
        table(
            "kind,weight",
            row ->
                row % 2 == 0
                    ? "calf," + (40 + random.nextInt(40))
                    : "cow," + (500 + random.nextInt(200))));
    Files.writeString(folder.resolve("new.csv"), "kind,weight\ncow,\n");

    String out = Run.in(folder, "predict", "m.acq", "new.csv", "--words").out();

    assertTrue(
        out.matches("(?s).*weight is about [56]\\d\\d \\(80% from 5[0-4]\\d to 6[5-9]\\d\\).*"),
        out);
    String measured = Run.in(folder, "evaluate", "m.acq", "--folds", "3").out();
    assertTrue(
        measured.matches("(?s).*80% range held the actual one in (7[4-9]|8[0-6])\\..*"), measured);
  }

  @Test
  void findsRoundedFormulasPairsAndExemptions() throws IOException {
    String table =
        table(
            "zone,size,postage,net,tax,gross,staff,paid",
            row -> {
              int zone = random.nextInt(4);
              int size = random.nextInt(3);
              int net = 500 + random.nextInt(9000);
              int tax = (net * 7 + 50) / 100;
              boolean staff = row % 9 == 0;
              return String.join(
                  ",",
                  "zone " + zone,
                  "SML".substring(size, size + 1),
                  Rentals.money(300 + 70 * ((zone + 2 * size) % 5)),
                  Rentals.money(net),
                  Rentals.money(tax),
                  Rentals.money(net + tax),
                  staff ? "yes" : "no",
                  Rentals.money(staff ? random.nextInt(9000) : net + tax));
            });

    assertEquals(
        List.of(
            "zone and size determine postage",
            "gross = net + tax",
            "gross = net * 1.07",
            "paid = gross unless staff is yes"),
        analyze(table).predictions().rules(Cancellation.NEVER).stream()
            .map(FoundRule::words)
            .filter(words -> !words.contains("postage determine"))
            .toList());
    assertEquals(List.of(), suspicious(table));
  }

  @Test
  void randomColumnsHaveNoRules() throws IOException {
    for (int rows : new int[] {12, 60, 600}) {
      String table =
          IntStream.range(0, rows)
              .mapToObj(
                  row ->
                      IntStream.of(2, 2, 3, 5, 9, 30, 200, 5000)
                          .mapToObj(
                              size ->
                                  random.nextInt(size)
                                      + ",v"
                                      + random.nextInt(1 + random.nextInt(size)))
                          .collect(Collectors.joining(",", "", "\n")))
              .collect(Collectors.joining("", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p\n", ""));

      assertEquals(
          List.of(), analyze(table).predictions().rules(Cancellation.NEVER), rows + " rows");
    }
  }

  @Test
  void tendenciesAndChangesAreNoErrors() throws IOException {
    String table =
        table(
            "height,tall,item,price,sent,came,due,rare",
            row -> {
              int height = (int) (170 + 10 * random.nextGaussian());
              int item = row % 10;
              LocalDate sent = LocalDate.of(2024, 1, 1).plusDays(random.nextInt(300));
              return String.join(
                  ",",
                  Integer.toString(height),
                  height + random.nextGaussian() > 172 ? "yes" : "no",
                  "item " + item,
                  Rentals.money(500 + item * 31 + (item == 0 && row > 300 ? 5 : 0)),
                  sent.toString(),
                  sent.plusDays((int) (-2 * Math.log(random.nextDouble()))).toString(),
                  sent.plusDays(6).toString(),
                  row % 90 == 0 ? "lost" : "delivered");
            });

    assertEquals(List.of(), suspicious(table).stream().map(SuspiciousCell::message).toList());
  }

  @Test
  void aNewArticleIsNotMendedIntoAnOldOne() throws IOException {
    analyze(Rentals.csv(rentals));
    Files.writeString(
        folder.resolve("new.csv"), "Tool,Shelf,Rate,Days,Charge\nT99,attic,1234.56,3,\n");

    Run run = Run.in(folder, "predict", "m.acq", "new.csv", "--mend");

    assertEquals("Tool,Shelf,Rate,Days,Charge\nT99,attic,1234.56,3,3703.68\n", run.out());
  }

  @Test
  void theShortListHasTheRulesOfALogAndLittleElse() throws IOException {
    analyze(
        table(
            "oven,dough,tray,shift,glaze,size",
            row -> {
              int[] cells = random.ints(6, 0, 3).toArray();
              cells[1] = cells[0] == 0 ? 2 : cells[1];
              cells[4] = cells[2] == 1 && cells[3] == 1 ? 0 : cells[4];
              return IntStream.of(cells)
                  .mapToObj(cell -> "xyz".substring(cell, cell + 1))
                  .collect(Collectors.joining(","));
            }));

    String out = Run.in(folder, "conjectures", "m.acq").out();

    assertEquals(2, out.lines().filter(line -> line.startsWith("  if ")).count(), out);
    assertTrue(out.contains("if oven is x, then dough is z"), out);
    assertTrue(out.contains("if tray is y and shift is y, then glaze is x"), out);
    assertFalse(out.contains("size"), out);
  }

  private String get(int row, String column) {
    return rentals.get(row).get(Rentals.HEADER.indexOf(column));
  }

  private void set(int row, String column, String text) {
    rentals.get(row).set(Rentals.HEADER.indexOf(column), text);
  }

  private static String table(String header, IntFunction<String> row) {
    return IntStream.range(0, ROWS)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private Analysis analyze(String table) throws IOException {
    Files.writeString(folder.resolve("t.csv"), table);
    return Analyzer.analyze(Files.writeString(folder.resolve("m.acq"), MODEL));
  }

  private List<SuspiciousCell> suspicious(String table) throws IOException {
    return analyze(table).predictions().ownSuspiciousCells(Sources.DISK, Cancellation.NEVER);
  }
}
