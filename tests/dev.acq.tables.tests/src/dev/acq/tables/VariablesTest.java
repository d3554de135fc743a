package dev.acq.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Domain;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class VariablesTest {
  private final Fixture fixture = new Fixture();

  @Test
  void leavesOutWhatIsDeclaredSkippedOrALabel() {
    fixture.builder.declare("size", List.of(), Domain.range(1, 9));
    assertEquals(
        List.of("doors : {'2', '5more'}"),
        fixture.variables(
            "id,Size,doors,ok,unused\n7,1,2,y,\n8,2,5more,n,?\n", Set.of(), "skip=ID"));
  }

  @Test
  void cutsDecimalsIntoBandsThatNumbersAndSymbolsBothName() {
    assertEquals(
        List.of("kg : {'..1.5', '1.5..2.75', '2.75..'}"),
        fixture.variables(
            "kg;ok\n0,5;y\n-1;y\n1,50;y\n2;y\n2,75;y\n1.000,5;y\n", Set.of(), "bands=3"));
    assertEquals(
        List.of("+ ..1.5", "+ 1.5..2.75", "+ 2.75..", "+ 1.5..2.75"),
        fixture.positive("kg\n-99.5\n1.5\n1e9\n1.5..2.75\n"));
  }

  @Test
  void bandsAreAsEvenAsDistinctNumbersAllow() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      Fixture each = new Fixture();
      int bands = random.nextInt(1, 8);
      int rows = random.nextInt(1, 40);
      String text =
          random
              .ints(0, 500)
              .distinct()
              .limit(rows)
              .mapToObj(number -> number + ".5")
              .collect(Collectors.joining("\n", "v\n", ""));
      each.variables(text, Set.of(), "bands=" + bands);
      Collection<Long> sizes =
          each.positive(text).stream()
              .collect(Collectors.groupingBy(band -> band, Collectors.counting()))
              .values();
      assertEquals(Math.min(bands, rows), sizes.size(), text);
      assertTrue(Collections.max(sizes) - Collections.min(sizes) <= 1, text);
    }
  }

  @Test
  void aFrequentNumberLeavesBandsForTheOthers() {
    assertEquals(
        List.of("v : {'..0.1', '0.1..0.3', '0.3..'}"),
        fixture.variables("v\n" + "0\n".repeat(20) + "0.1\n0.2\n0.3\n0.4\n", Set.of(), "bands=3"));
  }

  @Test
  void spellsNamesAsTheModelDoesAndElseAsFirstSeen() {
    assertEquals(
        List.of("frame : {steel, Alloy}", "FORK : {Alloy}"),
        fixture.variables("FRAME,FORK\nSTEEL,ALLOY\nAlloy,alloy\n", Set.of("frame", "steel")));
  }

  @Test
  void warnsOfOneTextAmongNumbers() {
    fixture.variables("id,kg\n1,1.5\n2,heavy\n3,2\n", Set.of());
    assertEquals(1, fixture.messages().size());
    assertTrue(
        fixture
            .messages()
            .get(0)
            .startsWith("t.csv:3:3: warning: row 3, column 'kg': 'heavy' is not a number"));
  }

  @Test
  void leavesOutALastRowOfTotalsOnlyIfItAddsUp() {
    String text = "brand,pumps\nAral,2\nEsso,3\nTotal,";
    assertEquals(
        List.of("brand : {Aral, Esso}", "pumps : {2, 3}"), fixture.variables(text + 5, Set.of()));
    assertEquals(
        List.of("brand : {Aral, Esso, Total}", "pumps : {2, 3, 7}"),
        new Fixture().variables(text + 7, Set.of()));
  }

  @Test
  void doesNotTakeARowWithAKnownWordForTheHeader() {
    assertEquals(
        List.of("n : {1, 2}", "state : {worn, ok}"),
        fixture.variables("n,state\n1,worn\n2,ok\n", Set.of()));
  }

  @Test
  void refusesAFileWithoutAHeader() {
    Fixture.assertRefused(
        "model.acq:1:1: error: 't.csv' seems to have no header",
        () -> fixture.variables("1,red\n2,red\n", Set.of()));
    assertEquals(
        List.of("n : {1, 2}", "c : {red}"),
        fixture.variables("1,red\n2,red\n", Set.of(), "columns=n,c"));
  }
}
