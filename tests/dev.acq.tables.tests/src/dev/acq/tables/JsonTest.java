package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.problem.Label;
import dev.acq.tables.layouts.TableExample;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private final Fixture ward = Fixture.ward();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{\"roster\": [[\"early\", \"off\", null], [\"night\", \"off\", \"off\"]]}]",
        "\uFEFF{\"size\": [2, 3], \"weeks\": [{\"Roster\": [\"early\", \"off\", \"?\", \"NIGHT\","
            + " \"off\", \"off\"]}]}",
        "[{\"roster\": {\"Jo-Ann\": [\"night\", \"off\", \"off\"], \"ana\": {\"1\": \"early\","
            + " \"2\": \"off\"}}}]",
        "[{\"roster[ana,1]\": \"early\", \"roster[ana, 2]\": \"off\", \"roster\": {\"Jo-Ann\":"
            + " [\"night\", \"off\", \"off\"]}}]"
      })
  void fillsAnArrayFromListsObjectsOrKeys(String text) {
    assertEquals(List.of("+ early off _ night off off"), ward.positive(text));
  }

  @Test
  void takesTheListThatIsAskedFor() {
    String text =
        "{\"good\": [{\"size\": 1}],\n"
            + "\"old\": {\"bad\": [{\"size\": 3}]},\n"
            + "\"bad\": [\n"
            + "{\"size\": 2.0, \"rush\": true},\n"
            + "{\"colour\": \"red\"}], \"none\": []}";
    Fixture orders = Fixture.orders();
    assertEquals(List.of("+ 2 _ true", "+ _ red _"), orders.positive(text, "at=bad"));
    assertEquals(List.of("+ 3 _ _"), orders.positive(text, "at=old.bad"));
    assertEquals(List.of(), orders.positive(text, "at=none"));
    Fixture.assertRefused(
        "model.acq:1:1: error: 't.csv' has several lists; choose among 'good', 'bad'",
        () -> orders.positive(text));
    Fixture.assertRefused(
        "model.acq:1:1: error: 't.csv' has no list at 'worse'",
        () -> orders.positive(text, "at=worse"));
  }

  @Test
  void givesEveryItemItsOwnName() {
    Fixture orders = Fixture.orders();
    List<TableExample> rows =
        orders
            .tables("[{\"size\": 1}, {\"size\": 2},\n  {\"size\": 3}]")
            .examples(Fixture.source(), orders.builder.build(), Label.POSITIVE);
    assertEquals(
        List.of("t.csv:1#1", "t.csv:1#2", "t.csv:2"),
        rows.stream().map(TableExample::rowName).toList());
    assertEquals(3, rows.get(2).location().column());
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            "[{\"roster\": [[\"off\", \"off\"], [\"off\", \"off\"]]}]",
            "t.csv:1:2: error: item 1, key 'roster[1,1]': a list has 2 items, but roster has 2 by 3"
                + " cells"),
        Arguments.of(
            "[{},\n{\"roster[ana,1]\": 7}]",
            "t.csv:2:1: error: item 2, key 'roster[ana,1]': '7' is not a value here; allowed:"
                + " early, night, off"),
        Arguments.of("[{\"a\": 1, \"a\": 2}]", "t.csv:1:2: error: item 1 has the key 'a' twice"),
        Arguments.of(
            "[{\"a\": 1},\n]", "t.csv:2:1: error: this is not valid JSON: look for a stray comma"),
        Arguments.of("[{\"a\": 1", "t.csv:1:8: error: this is not valid JSON: end of input"),
        Arguments.of(
            "[".repeat(100_000),
            "t.csv:1:33: error: the table is over the limit of 32 levels of nesting"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesThePlaceAndTheCause(String text, String error) {
    Fixture.assertRefused(error, () -> ward.positive(text));
  }
}
