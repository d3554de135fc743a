package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class PinTest {
  private static final String MODEL =
      "variables from \"t.csv\" examples from \"t.csv\" labelled by ok ";

  private static String pinOfFirst(String table) {
    GroundModel model = Texts.model(MODEL, "t.csv", table);
    return model.trace().source(0).ignoreText(model.vocabulary()).orElseThrow();
  }

  private static List<String> left(String pin, String table) {
    return Texts.model(MODEL + "ignore " + pin, "t.csv", table).problem().examples().stream()
        .map(each -> each.name())
        .toList();
  }

  @Test
  void survivesSortingInsertedRowsAndAnotherSpelling() {
    String pin = pinOfFirst("kg,note,ok\n1.50,\"a, \"\"b\"\" = c\",yes\n2,d,no\n");
    assertEquals("\"t.csv: kg = 1.5, note = a,'b'=c, positive\"", pin);
    assertEquals(
        List.of("t.csv:2", "t.csv:4"),
        left(
            pin,
            "note;kg;ok\nd;0,25;yes\n\"A, \"\"b\"\" = c\";1,5;yes\n\"a, \"\"b\"\" = c\";1,5;no\n"));
  }

  @Test
  void aPartialRowDoesNotStandForFullerOnes() {
    String table = "a,b,ok\n1,,no\n1,2,no\n";
    assertEquals(List.of("t.csv:3"), left(pinOfFirst(table), table));
    assertEquals(List.of(), left("\"t.csv: a = 1\"", table));
  }

  @Test
  void aLongRowGetsADigest() {
    String first = "w".repeat(200) + ",yes\n";
    String pin = pinOfFirst("text,ok\n" + first + "short,no\n");
    assertTrue(pin.matches("\"t.csv: #\\p{XDigit}{12}, positive\""), pin);
    assertEquals(List.of("t.csv:2"), left(pin, "text,ok\nshort,yes\n" + first));
  }

  @Test
  void aPinThatMatchesNoRowIsAnError() {
    List<String> messages =
        Texts.messages(
            Texts.ground(MODEL + "ignore \"t.csv: a = 3, negative\"", "t.csv", "a,ok\n3,yes\n")
                .diagnostics());
    assertTrue(messages.get(0).contains("error: no row is"), messages::toString);
  }
}
