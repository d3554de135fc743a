package dev.acq.ide.outline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.acq.core.source.Lines;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.folding.Folding;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutlineTest {
  private static final String MODEL =
      """
      // One.
      // Two.
      var x, y[1..2] : 1..3
      library {
        relations <=, !=
        candidate gap: x < k
            for k in 2..3
      }
      positive monday { x = 1 }
      negative {
        x = 2
      }
      examples from "log.csv" labelled by ok
      """;

  private static List<String> labels(List<OutlineItem> items) {
    return items.stream().map(i -> i.kind() + " " + i.label() + " | " + i.detail()).toList();
  }

  @Test
  void listsStatementsAndEntries() {
    List<OutlineItem> items = Outline.of(Texts.document(MODEL));
    assertEquals(
        List.of(
            "VARIABLE x, y[1..2] | 1..3",
            "LIBRARY library | ",
            "POSITIVE monday | positive",
            "NEGATIVE line 10 | negative",
            "TABLE \"log.csv\" | examples from"),
        labels(items));
    assertEquals(
        List.of("CANDIDATE relations <=, != | ", "CANDIDATE gap | x < k for k in 2..3"),
        labels(items.get(1).children()));
  }

  @Test
  void groupsALongRunOfExamples() {
    List<OutlineItem> items =
        Outline.of(Texts.document("var x : bool\n" + "positive { x = true }\n".repeat(10_000)));
    assertEquals(List.of("VARIABLE x | bool", "GROUP 10,000 examples | "), labels(items));
    assertEquals(10_000, items.get(1).children().size());
  }

  @Test
  void foldsWhatHasSeveralLines() {
    Document document = Texts.document(MODEL);
    Lines lines = document.lines();
    assertEquals(
        List.of("1-2", "4-8", "6-7", "10-12"),
        Folding.of(document).stream()
            .map(fold -> lines.lineOf(fold.span().offset()) + "-" + lines.lineOf(fold.span().end()))
            .toList());
  }
}
