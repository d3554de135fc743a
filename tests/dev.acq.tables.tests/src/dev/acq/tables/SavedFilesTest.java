package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.Domain;
import dev.acq.tables.values.ColumnProfile;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file as people and spreadsheets save it gives the same result as the clean one. */
class SavedFilesTest {
  private static final String CLEAN =
      "size,colour,rush,ok\n1,red,true,yes\n-2,café au lait,false,no\n1500,red,?,\n";
  private static final List<String> EXAMPLES =
      List.of("+ 1 red true", "- -2 café au lait false", "? 1500 red _");

  static Stream<String> variants() {
    String spaced = CLEAN.replace("café au lait", "\"café au lait\"").replace("?,\n", "?,?\n");
    Stream<String> separated =
        Stream.of(
            CLEAN,
            CLEAN.replace(',', ';'),
            CLEAN.replace(',', '\t'),
            spaced.replace(",", " "),
            spaced.replace(",", "   "));
    Stream<String> framed =
        separated.flatMap(
            text ->
                Stream.of(
                    text,
                    "\uFEFF" + text.replace("\n", "\r\n"),
                    text.replace('\n', '\r'),
                    text.replace("\n", "\r\r\n"),
                    text.stripTrailing().concat(text.endsWith("\t\n") ? "\t" : ""),
                    "Orders of the week\n\n" + text + "\n  \n",
                    "# Exported: 2024-05-01\n# Source: shop\n" + text,
                    text + text.substring(0, text.indexOf('\n')),
                    Normalizer.normalize(text, Normalizer.Form.NFD)));
    return Stream.concat(
        framed,
        Stream.of(
            CLEAN.replace(",", " , "),
            CLEAN.replace("1500,red", "１５００,ｒｅｄ"),
            CLEAN.replace(",", ",\t"),
            CLEAN.replace(" ", "\u00A0").replace("red,?", "\u00A0RED ,?"),
            CLEAN.replaceAll("[^,\n]+", "\"$0\""),
            CLEAN.replaceAll("[^,\n]+", " \"$0\" "),
            CLEAN.replace("\n", ",\n") + ",,,,\n,,,,\n",
            CLEAN.replaceAll("(?m)^", ",,"),
            "sep=;\n" + CLEAN.replace(',', ';'),
            "\"Orders, May\",,,\n,,,\nItem,,Handling,\n" + CLEAN,
            "Orders, May 2024\n" + CLEAN.replace(',', ';'),
            CLEAN
                .replace("1,", "1.0,")
                .replace("-2", "−2.0")
                .replace("1500", "1.5E+03")
                .replace("true", "TRUE"),
            CLEAN.replace(',', ';').replace("1;", "1,0;").replace("1500", "1.500,00"),
            CLEAN.replace("1500", "1\u202F500")));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void givesTheSameExamples(String text) {
    assertEquals(EXAMPLES, Fixture.orders().labelled(text));
    assertEquals(EXAMPLES, Fixture.orders().labelled(text.toUpperCase(Locale.ROOT)));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void givesTheSameVariables(String text) {
    Fixture fixture = new Fixture();
    assertEquals(
        List.of("size : {-2, 1, 1500}", "colour : {red, 'café au lait'}", "rush : bool"),
        fixture.variables(text, Set.of()));
    // A variable of the table's own keeps its grouping of digits.
    assertEquals(
        EXAMPLES,
        fixture.labelled(text).stream().map(row -> row.replaceAll("1[.\\h]500", "1500")).toList());
  }

  @ParameterizedTest
  @MethodSource("variants")
  void isSurveyedAlike(String text) {
    Survey survey = new Fixture().tables(text).survey(Fixture.source());
    assertEquals(
        List.of("size", "colour", "rush", "ok"),
        survey.columns().stream().map(ColumnProfile::name).toList());
    assertEquals(3, survey.rows());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,2,1\n2,2,0\n",
        "1 2 1\n2 2 0 \n",
        "Two rows of a pair\n1 2 1\n2 2 0",
        "Pairs;;\n1;2;1\n\n2;2;0",
        "X[1],x[2],OK\n1,2,+\n2,2,-",
        "[[1, 2, true], [2, 2, false]]"
      })
  void readsAFileWithoutAHeader(String text) {
    Fixture fixture = new Fixture();
    fixture.builder.declare("x", List.of(Domain.range(1, 2)), Domain.range(1, 2));
    assertEquals(List.of("+ 1 2", "- 2 2"), fixture.labelled(text, "columns=x,ok"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"roster[ana,1]\",\"roster[Jo-Ann,3]\"",
        "roster[ana,1],roster[Jo-Ann,3]",
        "Roster[ANA, 1], roster['Jo-Ann', 3]"
      })
  void findsCellsOfAnArrayInTheHeader(String header) {
    assertEquals(List.of("+ early _ _ _ _ off"), Fixture.ward().positive(header + "\nearly,off\n"));
  }

  @Test
  void keepsSpacesInASingleColumn() {
    assertEquals(
        List.of("town : {'New York', 'San José'}"),
        new Fixture().variables("town\nNew York\nSan José\n", Set.of()));
  }

  @Test
  void letterCaseCountsWhereItAloneTellsNamesApart() {
    Fixture fixture = new Fixture();
    fixture.builder.declare("x", List.of(), fixture.domain("ab", "AB"));
    fixture.builder.declare("X", List.of(), Domain.range(1, 2));
    assertEquals(List.of("+ AB 2"), fixture.positive("X,x\n2,AB\n"));
    Fixture.assertRefused(
        "t.csv:2:3: error: row 2, column 'x': 'Ab' is not a value here; allowed: ab, AB",
        () -> fixture.positive("X,x\n2,Ab\n"));
  }
}
