package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.tables.layouts.CaseTable;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnTypesTest {
  private final Fixture fixture = new Fixture();

  /** A table whose column v has these cells, which are set apart by semicolons. */
  private static String column(String cells) {
    return "v,n\n\"" + cells.replace(";", "\",x\n\"") + "\",x\n";
  }

  private String domain(String cells, String... options) {
    return fixture.variables(column(cells), Set.of(), options).get(0).substring("v : ".length());
  }

  /** The cells as they are written back, with _ for no value. */
  private String read(String cells, String... options) {
    return String.join(";", fixture.positive(column(cells), options)).replaceAll("\\+ | x", "");
  }

  private void assertWarned(String part) {
    assertTrue(
        fixture.messages().stream().anyMatch(each -> each.contains(part)),
        fixture.messages()::toString);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2.25;0.5;7                          | {0.5, 2.25, 7}
          $1,200.50;-$3.00                    | {-3, 1200.5}
          1.200,50 €;3,00 €                   | {3, 1200.5}
          CHF 1'200.50;CHF 8.00               | {8, 1200.5}
          9999999.99;0.01                     | {0.01, 9999999.99}
          12 kg;7.5 kg                        | {7.5, 12}
          19%;7.5%                            | {"7.5%", "19%"}
          2024-02-29;1999-12-31               | {"1999-12-31", "2024-02-29"}
          01.02.2024;13.01.2024               | {"2024-01-13", "2024-02-01"}
          1/2/2024;12/25/2023                 | {"2023-12-25", "2024-01-02"}
          01/02/24;25/12/99                   | {"1999-12-25", "2024-02-01"}
          5 Mar 2024;17 May 2024              | {"2024-03-05", "2024-05-17"}
          March 5, 2024;May 17, 2024          | {"2024-03-05", "2024-05-17"}
          10:30;9:00;25:10                    | {"09:00", "10:30", "25:10"}
          12:05 AM;1:30 PM                    | {"00:05", "13:30"}
          09:00:01;08:59:00                   | {"08:59", "09:00:01"}
          2024-03-01T09:30:15Z;2024-03-01T09:00:00Z | {"2024-03-01 09:00", "2024-03-01 09:30:15"}
          $12,345,678.91;$7.25                | {'7.25', '12345678.91'}
          0.123456789012;0.1                  | {'0.1', '0.123456789012'}
          00501;10115                         | {'00501', '10115'}
          3E4;30000                           | {'3E4', '30000'}
          1.2.10;1.2.11                       | {'1.2.10', '1.2.11'}
          EU;NA                               | {EU, NA}
          """)
  void holdsValuesExactlyAndWritesThemBackAsTheyWere(String cells, String domain) {
    assertEquals(domain, domain(cells));
    assertEquals(cells, read(cells));
    assertEquals(
        List.of(), fixture.messages().stream().filter(each -> each.contains("warning")).toList());
  }

  @Test
  void readsTheNoiseOfBinaryFractionsAndAccountantsBracketsAsMeant() {
    assertEquals("{-1.5, 0.3}", domain("0.30000000000000004;(1.50)"));
  }

  @Test
  void marksAmongNumbersAreMissingAndAnOptionNamesMore() {
    assertEquals("{4, 6}", domain("4;NA;#N/A;n/a;-;6;-99", "missing=-99"));
    assertEquals("_;_;4", read("-99;NaN;4"));
  }

  @Test
  void aRareTypoIsMissingButARecurringWordIsAValue() {
    assertEquals("{1, 2}", domain("1;2;".repeat(15) + "1x"));
    assertWarned("'1x' is not a number like the others, and counts as missing");
    assertEquals(
        List.of("v : {'1', many}", "n : {x}"),
        new Fixture().variables(column("1;".repeat(99) + "many;many;many;many"), Set.of()));
  }

  @Test
  void twoCurrenciesAreNotOneScale() {
    assertEquals("{'$5', '€5', '$6'}", domain("$5;€5;$6"));
    assertWarned("'€5' is not a number like the others");
  }

  @Test
  void anotherTableMayNotChangeTheSign() {
    domain("19%;7%");
    Fixture.assertRefused(
        "t.csv:2:1: error: row 2, column 'v': '19' is not a percentage like '7%'",
        () -> read("19"));
  }

  @Test
  void anAmbiguousDateIsNotGuessed() {
    assertEquals("{'01/02/2024', '03/04/2024'}", domain("01/02/2024;03/04/2024"));
    assertWarned("may have its day or its month first");
  }

  @Test
  void dottedDatesShareTheOrderThatOneOfThemShows() {
    assertEquals("{\"2024-03-04\", \"2024-03-25\"}", domain("03.25.2024;03.04.2024"));
    CaseTable cases =
        fixture
            .tables(column("03.04.2024"))
            .cases(Fixture.source(), fixture.builder.build(), CaseTable.Strays.REFUSED);
    assertEquals(
        "2024-03-04", fixture.builder.build().domain(0).unit().text(cases.values(0).get(0)));
  }

  @Test
  void theOrderOfTheModelsTableHoldsForOthers() {
    assertEquals(
        "{\"2024-01-02\", \"2024-02-01\"}", domain("01/02/2024;02/01/2024", "dateorder=mdy"));
    CaseTable cases =
        fixture
            .tables(column("01/02/2024"))
            .cases(Fixture.source(), fixture.builder.build(), CaseTable.Strays.REFUSED);
    assertEquals(
        "2024-01-02", fixture.builder.build().domain(0).unit().text(cases.values(0).get(0)));
  }

  @Test
  void anAmbiguousNumberIsNamedUnlessAnOptionSettlesIt() {
    assertEquals("{1.234, 950}", domain("1.234;950"));
    assertWarned("'1.234' may have decimals or thousands");
    Fixture settled = new Fixture();
    assertEquals(
        "v : {1.234, 950}", settled.variables(column("1.234;950"), Set.of(), "decimal=.").get(0));
    assertEquals(List.of(), settled.messages());
  }

  @Test
  void optionsOverruleTheGuess() {
    assertEquals(
        List.of("a : {7, 12}", "b : {'2', '1'}"),
        fixture.variables("a,b\n007,2\n012,1\n", Set.of(), "numbers=a", "symbols=b"));
    assertEquals(List.of("+ 007 2"), fixture.positive("a,b\n7,2\n"));
    Fixture.assertRefused(
        "model.acq:1:1: error: 't.csv' has no column 'w'", () -> domain("1", "dates=w"));
  }

  @Test
  void spellingsThatDifferByCaseAreMergedAloudOrKeptOnRequest() {
    assertEquals("{Rr}", domain("Rr;Rr;rr"));
    assertWarned("'rr' is read as 'Rr', from which it differs only by letter case");
    Fixture exact = new Fixture();
    assertEquals("v : {Rr, rr}", exact.variables(column("Rr;rr"), Set.of(), "exact=v").get(0));
    Fixture.assertRefused(
        "t.csv:2:1: error: row 2, column 'v': 'RR' is not a value",
        () -> exact.positive(column("RR")));
  }

  @Test
  void aStraySignIsNamedButAGradeIsNot() {
    domain("A;A+;A-;oak;oak;oak,");
    assertEquals(1, fixture.messages().size());
    assertWarned("'oak,' is kept apart from 'oak', from which it differs only by a sign. Mend");
  }

  @Test
  void aDashIsALabelOnlyWhereNothingElseSaysNo() {
    Fixture orders = Fixture.orders();
    assertEquals(
        List.of("+ 1 _ _", "? 2 _ _", "- 3 _ _"), orders.labelled("size,ok\n1,yes\n2,-\n3,no\n"));
    assertEquals(List.of("+ 1 _ _", "- 2 _ _"), orders.labelled("size,ok\n1,+\n2,-\n"));
    assertEquals(List.of("+ 1 _ _", "- 2 _ _"), orders.labelled("size,ok\n1,yes\n2,-\n"));
    assertEquals(2, orders.messages().stream().filter(each -> each.contains("'-'")).count());
  }

  @Test
  void aCodeIsNotItsNumberThoughAPaddedIndexIs() {
    domain("0042;77");
    Fixture.assertRefused(
        "t.csv:2:1: error: row 2, column 'v': '077' is not a value", () -> read("077"));
    assertEquals(
        List.of("+ early off _ _ _ _"),
        Fixture.ward().positive("who,01,02\nana,early,off\n", "into=roster", "row=who"));
  }

  @Test
  void percentagesFillADeclaredRangeOfFractions() {
    fixture.builder.declare(
        "v", List.of(), Domain.range(0, 100).in(new Unit(Unit.Kind.NUMBER, 100)));
    assertEquals("0.19;0.5", read("19%;0.5"));
  }

  @Test
  void aCaseIsFilledInLikeItsNeighbours() {
    domain("1.5;2.25");
    CaseTable cases =
        fixture
            .tables(column("€2,25;n/a"))
            .cases(Fixture.source(), fixture.builder.build(), CaseTable.Strays.REFUSED);
    assertFalse(cases.isBlank(0, 0));
    assertTrue(cases.isBlank(1, 0));
    assertEquals("€1,50", cases.text(0, 150));
  }
}
