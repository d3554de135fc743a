package dev.acq.cli.init;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.cli.Run;
import dev.acq.tables.text.DayHeadings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cells that look like decimals or like dates with the day first, and may be something else. */
class TwoReadingsTest {
  @TempDir Path folder;

  @Test
  void theDaysOfAGridAreReadSoThatTheyLieClosest() {
    assertEquals(
        Optional.of(List.of(LocalDate.of(2025, 3, 1), LocalDate.of(2025, 3, 2))),
        DayHeadings.dates(List.of("25-03-01", "25-03-02"), Optional.empty()));
    assertEquals(
        Optional.of(List.of(LocalDate.of(2024, 3, 25), LocalDate.of(2024, 3, 26))),
        DayHeadings.dates(List.of("25-03-24", "26-03-24"), Optional.empty()));
  }

  @Test
  void doubtfulColumnsStayText() throws IOException {
    String said = init("part,due\n" + "2.1,23-05-02\n2.10,23-05-09\n2.9,23-06-01\n".repeat(4));
    for (String part : List.of("Symbols: 'part', 'due'", "numbers of sections", "its year first")) {
      assertTrue(said.contains(part), said);
    }
  }

  @Test
  void pricesAndDaysOfOneYearKeepTheirTypes() throws IOException {
    String said = init("fee,due\n" + "2.1,02-05-23\n2.10,09-05-23\n2.95,21-06-23\n".repeat(4));
    assertTrue(said.contains("Decimals: 'fee'. Dates: 'due'."), said);
  }

  @Test
  void theDaysOfAListMustShowTheirYear() throws IOException {
    Files.writeString(
        folder.resolve("a.csv"),
        "who,day,duty\nIda,23-05-14,F\nIda,23-05-15,S\nUte,23-05-14,S\nUte,23-05-15,F\n");
    Files.writeString(
        folder.resolve("m.acq"),
        """
        domain who
        domain day
        var duty[who, day] : {F, S}
        library { patterns }
        positive from "a.csv" { row = who, column = day }
        """);
    String said = Run.in(folder, "learn", "m.acq").err();
    assertTrue(said.contains("'23-05-14' may have its year first"), said);
  }

  private String init(String table) throws IOException {
    Files.writeString(folder.resolve("a.csv"), table);
    return Run.in(folder, "init", "a.csv").err();
  }
}
