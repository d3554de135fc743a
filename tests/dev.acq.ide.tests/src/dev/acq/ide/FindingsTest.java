package dev.acq.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.core.source.Severity;
import dev.acq.ide.findings.Findings;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class FindingsTest {
  private static final String MODEL = "var a, b, c, d : 1..3\nlibrary { relations <, != }\n";

  private static List<String> problems(Findings findings, Severity severity) {
    return findings.problems().stream()
        .filter(each -> each.severity() == severity)
        .map(each -> each.location().format(Texts.FOLDER) + " " + each.code())
        .sorted()
        .toList();
  }

  @Test
  void marksBothSidesOfAConflict() {
    Document document =
        Texts.document(
            MODEL + "positive { a = 1, b = 2 }\npositive { c = 1 }\nnegative from \"t.csv\"",
            "t.csv",
            "a,b\n1,1\n2,3\n");
    assertEquals(
        List.of("main.acq:3:1 conflict", "t.csv:3:1 conflict"),
        problems(Texts.learn(document), Severity.ERROR));
  }

  @Test
  void theMarkerOfASuspectSaysWhatToDo() {
    Findings findings = Texts.learn(Texts.document(MODEL + "negative odd { a = 1 }"));
    String message = findings.problems().get(0).message();
    assertTrue(message.matches("No candidate can reject .* Relabel odd as positive.*"), message);
  }

  @Test
  void notesTheFewScopesThatNegativesPointAt() {
    Findings findings = Texts.learn(Texts.document(MODEL + "negative { b = 1, c = 2, d = 2 }"));
    assertEquals(
        Collections.nCopies(3, "main.acq:2:11 open-scope"), problems(findings, Severity.NOTE));
    assertTrue(findings.problems().stream().noneMatch(each -> each.data().contains("a")));
  }

  @Test
  void aModelWithNothingToLearnIsFineOnceImported() {
    Document document = Texts.document("var a : 1..3", "user.acq", "import \"main.acq\"");
    assertEquals(1, problems(Texts.learn(document), Severity.ERROR).size());
    Findings imported =
        Findings.none(document)
            .update(document, () -> List.of(Texts.FOLDER.resolve("user.acq")), Cancellation.NEVER);
    assertEquals(List.of(), imported.problems());
  }

  @Test
  void isNotCurrentOnceATableBreaks() {
    String text = MODEL + "positive from \"t.csv\"";
    Findings good = Texts.learn(Texts.document(text, "t.csv", "a\n1\n"));
    Document broken = Texts.document(text, "t.csv", "a\n9\n");
    Findings after = good.update(broken, Cancellation.NEVER);
    assertTrue(after.results().isPresent());
    assertFalse(after.isCurrent(broken));
  }

  @Test
  void canBeCancelled() {
    Document document = Texts.document(MODEL);
    assertThrows(
        CancellationException.class, () -> Findings.none(document).update(document, () -> true));
  }
}
