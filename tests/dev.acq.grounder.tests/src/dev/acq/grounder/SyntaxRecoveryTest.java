package dev.acq.grounder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.language.parsing.Token;
import java.util.List;
import org.junit.jupiter.api.Test;

class SyntaxRecoveryTest {
  private static final String TABLE = "boss,spare,ok\nana,1,yes\n";
  private static final String SOUND =
      """
      import "shifts.acq"
      const days = 2
      domain Nurse = {ana, bo}
      var roster[Nurse, 1..days] : Shift
      var boss : Nurse
      var spare : 0..days
      relation near(a, b) = abs(a - b) < 2
      given spare > 0
      library {
        relations ==, != over roster[.., 1]
        candidate most: count(roster[n, ..] == night) <= k for n in Nurse, k in 0..1
        candidate near(spare, 2)
      }
      positive first { roster = [[early, night], [night, early]], boss = bo, spare = 1 }
      examples from "log.csv" labelled by ok
      ignore first, "log.csv:2"
      expect open most[ana, 1]
      """;

  private static Grounding ground(String model) {
    return Texts.ground(model, "shifts.acq", "domain Shift = {early, night}", "log.csv", TABLE);
  }

  @Test
  void reportsEachStatementsOwnMistakeAtOnce() {
    Grounding grounding =
        ground(
            """
            var size : 1..3
            var weight : 1..
            given sise > 1
            given weight > size
            library {
              candidate size <
              candidate size < limit
            }
            postive { size = 1 }
            negative { size = 7 }
            """);

    assertEquals(
        List.of(
            "2 syntax",
            "3 unknown-name",
            "6 syntax",
            "7 unknown-name",
            "9 unknown-name",
            "10 outside-domain"),
        grounding.diagnostics().stream().map(d -> d.location().line() + " " + d.code()).toList());
  }

  @Test
  void aSlipAnywhereCausesNoErrorButItsOwn() {
    assertEquals(List.of(), ground(SOUND).orThrow().diagnostics());
    for (Token token : Token.split(SOUND)) {
      for (String slip : List.of(" ", ") " + token.text(), token.text() + " ;")) {
        String text = SOUND.substring(0, token.offset()) + slip + SOUND.substring(token.end());
        Grounding grounding = ground(text);
        if (!grounding.program().diagnostics().isEmpty()) {
          assertEquals(grounding.program().diagnostics(), grounding.diagnostics(), text);
        }
      }
    }
  }
}
