package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Inference;
import dev.acq.language.Codes;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
  private static final String DECLARATIONS =
      """
      var x, y : -3..3
      var p, q, r : bool
      var grid[1..3, 1..3] : 1..3
      var shift[Day] : Shift
      var 'cap-shape', größe : {'O''Brien', 'positive', 高}
      var count, open : Coin
      domain Day = {Mon, Tue, Wed}
      domain Odd = {Mon, Wed}
      domain Shift = {early, night, off}
      domain Coin = {1, 2, n + 1}
      const n = 2 * 2
      const pay[Shift] = [8, 12, 0]
      const edges = [[1, 2], [2, 3]]
      relation distance(a, b) = abs(a - b)
      relation distinct(row) = alldifferent(row)
      """;

  private static String given(String text) {
    GroundModel model = Texts.model(DECLARATIONS + "given " + text);
    return model.problem().givens().stream()
        .map(each -> each.constraint().source(model.vocabulary()))
        .collect(Collectors.joining("; "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (p -> (q -> r)) | p -> q -> r
          ((p -> q) -> r) | (p -> q) -> r
          (p or (q and (not r))) | p or q and not r
          not x == y | not (x == y)
          (x - (y * 2)) - 1 ≤ -(x) | x - y * 2 - 1 <= -x
          x - (y - 1) ≠ 0 | x - (y - 1) != 0
          p = (x ≥ 1) | p == (x >= 1)
          x == -7 div 2 | x == -3
          x == -7 mod 2 | x == -1
          x == 7 mod -2 + n | x == 5
          x == 1 div 0 | x == 1 div 0
          p == (1 div 0 == 1 div 0) | p == false
          x not in [1, 3] | x not in {1, 3}
          x in Coin | x in {1, 2, 5}
          shift[Mon] in values(shift[Tue]) | shift[Mon] in {early, night, off}
          shift[next(Mon)] < previous(off) | shift[Tue] < night
          shift[d] != "off" for d in Mon..Wed where d != Tue | shift[Mon] != off; shift[Wed] != off
          count(shift == night) <= 1 | count(shift[Mon] == night, shift[Tue] == night, shift[Wed] == night) <= 1
          any(shift[Odd] in {off}) | shift[Mon] in {off} or shift[Wed] in {off}
          distinct(grid[.., 2]) | alldifferent(grid[1, 2], grid[2, 2], grid[3, 2])
          sum(grid[1..2, 2..3], x) > 0 | sum(grid[1, 2], grid[1, 3], grid[2, 2], grid[2, 3], x) > 0
          max([grid[i, i] for i in 1..3,]) > min(Coin) | max(grid[1, 1], grid[2, 2], grid[3, 3]) > 1
          grid[edges[e, 1], edges[e, 2]] > e for e in 1..2 | grid[1, 2] > 1; grid[2, 3] > 2
          pay[shift[Mon]] > pay[early] | pay[shift[Mon]] > 8
          distance(y, x) > count | abs(y - x) > count
          count(open > 1) == 1 | count(open > 1) == 1
          v for v in [p, q] | p; q
          x > n for n in {7} | x > 7
          'cap-shape' == 'O''Brien' or größe in 'positive'..高 | 'cap-shape' == 'O''Brien' or größe in {'positive', 高}
          """)
  void groundsTo(String written, String ground) {
    assertEquals(ground, given(written));
  }

  @Test
  void statementsStandInAnyOrderAndImportsCountOnce() {
    GroundModel model =
        Texts.model(
            "positive { x = n }  import \"parts/a.acq\"  import \"b.acq\"",
            "parts/a.acq",
            "import \"../b.acq\"  import \"../model.acq\"  var x : 1..n  inference rules",
            "b.acq",
            "const n = 3  library { candidate x > 1 }");

    assertEquals(List.of("x > 1"), Texts.titles(model));
    assertEquals("x=3", Texts.values(model, model.problem().examples().get(0).values()));
    assertEquals(Inference.RULES, model.inference());
    assertEquals(3, model.files().size());
  }

  @Test
  void aModelsOwnLevelOverridesThatOfAnImport() {
    assertEquals(
        Inference.CLAUSES,
        Texts.model("inference clauses  import \"a.acq\"", "a.acq", "inference rules").inference());
  }

  @Test
  void aSymbolThatATableColumnHidesIsWrittenInDoubleQuotes() {
    GroundModel model =
        Texts.model(
            "variables from \"t.csv\"  library { candidate bruises == \"bruises\" }",
            "t.csv",
            "bruises,odour\nbruises,none\nno,foul\n");

    assertEquals(List.of("bruises == \"bruises\""), Texts.titles(model));
  }

  @Test
  void theSymbolsOfATableHaveNoOrderUnlessADomainIsWritten() {
    String model = "variables from \"t.csv\"  given price < high";
    String[] table = {"t.csv", "price\nhigh\nlow\n"};

    assertEquals(Codes.ORDER, Texts.ground(model, table).diagnostics().get(0).code());
    GroundModel ordered =
        Texts.model(model + "  domain Level = {low, high}  positive from \"t.csv\"", table);
    Constraint given = ordered.problem().givens().get(0).constraint();
    assertEquals(
        List.of(true, false),
        ordered.problem().examples().stream()
            .map(each -> given.isViolatedBy(each.values()))
            .toList());
  }
}
