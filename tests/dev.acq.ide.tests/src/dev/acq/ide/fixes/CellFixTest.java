package dev.acq.ide.fixes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.acq.analysis.predict.SuspiciousCell;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.text.Edit;
import dev.acq.ide.text.Outcome;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellFixTest {
  private static final String READING = "variables from \"t.csv\"\npositive from \"t.csv\"\n";
  private static final String MODEL = READING + "conjectures { }";
  private static final List<String> SITES =
      List.of("mill,\"Leeds, West\"", "dock,Hull", "yard,York", "shop,Bath");
  private static final String CLEAN =
      IntStream.range(0, 80)
          .mapToObj(row -> SITES.get(row % 4) + "," + row * 37 % 101 + "\n")
          .collect(Collectors.joining("", "site,town,load\n", ""));
  private static final String DIRTY = CLEAN.replace("\"Leeds, West\",47\n", "Luton,47\n");

  private static List<Diagnostic> suspicious(String model, String table) {
    return Texts.learn(Texts.document(model, "t.csv", table)).problems().stream()
        .filter(each -> each.code().equals(SuspiciousCell.CODE))
        .toList();
  }

  private static Outcome fixIn(String later) {
    Document found = Texts.document(MODEL, "t.csv", DIRTY);
    Fix fix = Fixes.of(found, suspicious(MODEL, DIRTY).get(0)).get(0);
    assertEquals("Change Luton to Leeds, West in t.csv, line 6", fix.label());
    return fix.apply(Texts.document(MODEL, "t.csv", later), Cancellation.NEVER);
  }

  @Test
  void marksOnlyTheWrongCellAndOnlyWhereConjecturesAreAskedFor() {
    assertEquals(
        List.of("t.csv:6:6"),
        suspicious(MODEL, DIRTY).stream()
            .map(each -> each.location().format(Texts.FOLDER))
            .toList());
    assertEquals(List.of(), suspicious(MODEL, CLEAN));
    assertEquals(List.of(), suspicious(READING + "library { candidate load < 7 }", DIRTY));
  }

  @Test
  void quotesTheValueAndFollowsItsRow() {
    String later = DIRTY.replace("load\n", "load\nshop,Bath,500\n");

    Outcome.Change change = assertInstanceOf(Outcome.Change.class, fixIn(later));

    assertEquals(
        CLEAN.replace("load\n", "load\nshop,Bath,500\n"),
        Edit.apply(later, change.edits().get(Texts.FOLDER.resolve("t.csv"))));
  }

  @Test
  void leavesACellThatWasEditedSince() {
    assertInstanceOf(Outcome.Refusal.class, fixIn(DIRTY.replace("Luton", "Derby")));
  }
}
