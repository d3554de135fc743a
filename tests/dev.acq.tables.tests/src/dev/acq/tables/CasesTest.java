package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.problem.Label;
import dev.acq.tables.formats.CsvWriter;
import dev.acq.tables.layouts.CaseTable;
import dev.acq.tables.layouts.TableExample;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CasesTest {
  private static final String TEXT = "note;Size;colour;\n\"a;b\";1;blue;\n=1+1;?;RED;\n";

  private final Fixture orders = Fixture.orders();

  @Test
  void keepsOtherColumnsAndCountsStraysAsMissing() {
    CaseTable cases =
        orders
            .tables(TEXT)
            .cases(Fixture.source(), orders.builder.build(), CaseTable.Strays.MISSING);
    assertEquals(
        "note,Size,colour\n\"a;b\",1,blue\n'=1+1,?,RED\n",
        written(List.of(cases.header(), cases.cells(0), cases.cells(1))));
    assertEquals("[1, _, _] [_, 0, _]", cases.values(0) + " " + cases.values(1));
    assertEquals(
        List.of(OptionalInt.empty(), OptionalInt.of(0)),
        List.of(cases.variable(0), cases.variable(1)));
    assertTrue(
        orders.messages().get(0).startsWith("t.csv:2:9: warning: row 2, column 'colour': 'blue'"));
  }

  @Test
  void countsStraysAsMissingInAModelsCasesToo() {
    List<TableExample> rows =
        orders
            .tables("size,colour\n" + "1,blue\n".repeat(25))
            .examples(
                Fixture.source(),
                orders.builder.build(),
                Label.UNLABELLED,
                CaseTable.Strays.MISSING);
    assertEquals("[1, _, _]", rows.get(24).example().values().toString());
    assertTrue(orders.messages().get(20).contains("5 more cells are outside their domains"));
  }

  @Test
  void refusesStraysWhereAskedTo() {
    Fixture.assertRefused(
        "t.csv:2:9: error: row 2",
        () ->
            orders
                .tables(TEXT)
                .cases(Fixture.source(), orders.builder.build(), CaseTable.Strays.REFUSED));
  }

  @Test
  void writesNoFormulaButKeepsNumbers() {
    assertEquals(
        "'=A1,'+a,'-2+3,'@x,\"'\t=1\",\"x;=1\",,-5,-1.5e3,+1,-\n",
        written(
            List.of(
                List.of(
                    "=A1", "+a", "-2+3", "@x", "\t=1", "x;=1", "", "-5", "-1.5e3", "+1", "-"))));
  }

  @Test
  void readsBackWhatItWrites() {
    List<String> names = List.of("=x", "-1.5..2", "say \"hi\", twice", "two\nlines");
    Fixture fixture = new Fixture();
    fixture.builder.declare("@v", List.of(), fixture.domain(names.toArray(String[]::new)));
    String text = written(Stream.concat(Stream.of("@v"), names.stream()).map(List::of).toList());
    assertEquals(names.stream().map(name -> "+ " + name).toList(), fixture.positive(text));
  }

  private static String written(List<List<String>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEach(new CsvWriter(text)::row);
    return text.toString();
  }
}
