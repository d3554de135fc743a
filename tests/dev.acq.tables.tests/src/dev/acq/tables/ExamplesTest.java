package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.problem.Label;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.tables.layouts.TableExample;
import dev.acq.tables.options.TableLimits;
import dev.acq.tables.options.TableSource;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
  private final Fixture orders = Fixture.orders();
  private final Fixture ward = Fixture.ward();

  @Test
  void namesRowsByTheirLines() {
    String text = "Title\r\n\r\nsize,note\r\n1,\"two\r\nlines\"\r\n\r\n2,x\r\n";
    List<TableExample> rows =
        orders.tables(text).examples(Fixture.source(), orders.builder.build(), Label.NEGATIVE);
    assertEquals(
        List.of("t.csv:4", "t.csv:7"), rows.stream().map(row -> row.example().name()).toList());
    assertEquals(new Location(Fixture.FILE, 7, 1, text.indexOf("2,x"), 3), rows.get(1).location());
    assertEquals(
        List.of(
            "model.acq:1:1: warning: ignored in 't.csv', since no variable has that name: 'note'"),
        orders.messages());
  }

  @Test
  void leavesOtherLabelsUnlabelledAndCountsThem() {
    assertEquals(
        List.of("+ 1 _ _", "- 2 _ _", "? 3 _ _", "? 4 _ _"),
        orders.labelled("size,ok\n1,Fine\n2,void\n3,pending\n4,\n", "yes=fine", "no=bad,void"));
    assertEquals(
        List.of(
            "model.acq:1:1: warning: 1 row of 't.csv' is unlabelled, as 'ok' has 'pending' there,"
                + " and the labels are 'fine', 'bad', 'void'"),
        orders.messages());
  }

  @Test
  void countsCellsWithoutAValueUnlessThereIsABlank() {
    String text = "size,rush\n1,\n?,y\n";
    assertEquals(List.of("+ 1 _ _", "+ _ _ true"), orders.positive(text));
    assertEquals(
        List.of(
            "model.acq:1:1: note: 2 cells of 't.csv' are empty or marked as missing, and so without"
                + " a value"),
        orders.messages());
    assertEquals(List.of("+ 1 _ false", "+ _ _ true"), orders.positive(text, "blank=no"));
  }

  @Test
  void mergesRowsOfOneName() {
    String text = "order,size,colour,ok\nA,1,,\nB,2,,no\na,,red,yes\n";
    assertEquals(List.of("+ 1 red _", "- 2 _ _"), orders.labelled(text, "example=order"));
    Fixture.assertRefused(
        "t.csv:5:3: error: row 5, column 'size': '3' contradicts '1'",
        () -> orders.labelled(text + "A,3,,\n", "example=order"));
    Fixture.assertRefused(
        "t.csv:5:5: error: row 5, column 'ok': an earlier row",
        () -> orders.labelled(text + "A,,,no\n", "example=order"));
  }

  @Test
  void readsGridsWithMergedCellsAndRepeatedHeaders() {
    String text =
        "Ward 3\n"
            + "Week;Nurse;1;2;3;ok\n"
            + "w1;jo-ann;night;;?;yes\n"
            + ";Ana;early;early;;\n"
            + "Week;Nurse;1;2;3;ok\n"
            + "w2;ana;;night;early;no\n";
    assertEquals(
        List.of("+ early early off night off _", "- off night early _ _ _"),
        ward.labelled(text, "into=roster", "example=Week", "row=Nurse", "blank=off"));
  }

  @Test
  void readsGridsWhoseRowsComeInOrder() {
    String rows = "early,off,off\nnight,night,off\n";
    assertEquals(
        Collections.nCopies(2, "+ early off off night night off"),
        ward.positive("1,2,3\n" + rows + "\n" + rows, "into=roster"));
    Fixture.assertRefused(
        "model.acq:1:1: error: 't.csv' has 3 rows",
        () -> ward.positive("1,2,3\n" + rows + "off,off,off", "into=roster"));
  }

  @Test
  void refusesGridRowsThatAreUnknownOrRepeated() {
    Fixture.assertRefused(
        "t.csv:2:1: error: row 2, column 'N': 'bo' is no row of roster; allowed: ana, Jo-Ann",
        () -> ward.positive("N,1\nbo,off\n", "into=roster", "row=N"));
    Fixture.assertRefused(
        "t.csv:3:1: error: row 3, column 'N': 'ana' has a row",
        () -> ward.positive("N,1\nana,off\nana,off\n", "into=roster", "row=N"));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            "size,colour,ok\n1,\"blue\",y\n",
            "t.csv:2:3: error: row 2, column 'colour': 'blue' is not a value here; allowed: red,"
                + " café au lait"),
        Arguments.of(
            "size,ok\n2.5,y\n",
            "t.csv:2:1: error: row 2, column 'size': '2.5' is not a value here; allowed: -5..2000"),
        Arguments.of(
            "size,ok\n\"1,000\",y\n",
            "t.csv:2:1: error: row 2, column 'size': '1,000' may have decimals or thousands"),
        Arguments.of(
            "size,ok\n1,maybe\n", "t.csv:2:3: error: row 2, column 'ok': 'maybe' is not a label"),
        Arguments.of(
            "size,ok\n1,y\n1,5,y\n",
            "t.csv:3:1: error: row 3 has 3 cells, but the header in row 1 has 2"),
        Arguments.of(
            "size,ok\n1,y\n\"2,y\n3,y\n", "t.csv:3:1: error: a cell in this row opens a quote"),
        Arguments.of(
            "size,ok,size\n1,y,2\n", "t.csv:1:9: error: columns 1 and 3 are both called 'size'"),
        Arguments.of("a,ok\n1,y\n", "model.acq:1:1: error: no column of 't.csv' names a variable"),
        Arguments.of(
            "1,1\n2,0\n",
            "model.acq:1:1: error: 't.csv' has no column 'ok' for the labels; row 1 has '1'. If the"
                + " file has no header"),
        Arguments.of("\n\n", "model.acq:1:1: error: 't.csv' is empty"),
        Arguments.of("s\0i\0z\0e\0", "model.acq:1:1: error: \"t.csv\" holds NUL characters"),
        Arguments.of(
            "size,ok\n" + ",".repeat(TableLimits.COLUMNS),
            "t.csv:2:20000: error: the table is over the limit of 20,000 columns"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesThePlaceAndTheCause(String text, String error) {
    Fixture.assertRefused(error, () -> orders.labelled(text));
  }

  @Test
  void refusesOptionsThatMakeNoSense() {
    String text = "size,ok\n1,y\n";
    Fixture.assertRefused(
        "model.acq:1:1: error: a table has no option 'skp'", () -> orders.labelled(text, "skp=a"));
    Fixture.assertRefused(
        "model.acq:1:1: error: the options 'yes' and 'no'", () -> orders.labelled(text, "yes=y"));
    Fixture.assertRefused(
        "model.acq:1:1: error: the option 'yes' belongs",
        () -> orders.positive(text, "yes=y", "no=n"));
    Fixture.assertRefused(
        "model.acq:1:1: error: 'into' needs an array", () -> orders.labelled(text, "into=size"));
    Fixture.assertRefused(
        "model.acq:1:1: error: 'bands' takes a whole number",
        () -> orders.labelled(text, "bands=0"));
  }

  @Test
  void refusesTooManyRows() {
    Fixture.assertRefused(
        "model.acq:1:1: error: the table is over the limit of 5,000,000 lines",
        () -> orders.positive("\n".repeat(TableLimits.LINES + 1)));
    Fixture.assertRefused(
        "t.csv:1000002:1: error: the table is over the limit of 1,000,000 rows",
        () -> orders.positive("size\n" + "1\n".repeat(TableLimits.ROWS + 1)));
  }

  @Test
  void saysHowToSaveAFileThatIsNotUtf8(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.csv"), "colour\ncafé au lait\n", StandardCharsets.ISO_8859_1);
    String message =
        assertThrows(
                InvalidInputException.class,
                () ->
                    orders
                        .tables("")
                        .examples(TableSource.of(file), orders.builder.build(), Label.POSITIVE))
            .getMessage();
    assertTrue(message.contains("CSV UTF-8"), message);
  }

  @Test
  void canBeCancelled() {
    Tables tables = new Tables((file, megabytes) -> "size\n1\n", () -> true, diagnostic -> {});
    assertThrows(
        CancellationException.class,
        () -> tables.examples(Fixture.source(), orders.builder.build(), Label.POSITIVE));
  }
}
