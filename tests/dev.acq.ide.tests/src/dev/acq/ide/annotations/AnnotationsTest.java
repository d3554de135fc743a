package dev.acq.ide.annotations;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Findings;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AnnotationsTest {
  private static final String MODEL =
      """
      var x1, x2, x3 : 1..4
      library {
        relations <=, !=, >=
      }
      positive e1 { x1 = 4, x2 = 3, x3 = 1 }
      negative e2 { x1 = 2, x2 = 3, x3 = 1 }
      positive again { x1 = 4, x2 = 3, x3 = 2 }
      unlabelled { x1 = 3, x2 = 3, x3 = 1 }
      expect fixed x1 >= x2
      expect converged
      """;

  private static List<String> shown(Document document, Findings findings) {
    return Annotations.of(document, findings).stream()
        .map(a -> document.lines().lineOf(a.offset()) + " " + a.placement() + " " + a.text())
        .toList();
  }

  private static List<String> shown(String text, String... others) {
    Document document = Texts.document(text, others);
    return shown(document, Texts.learn(document));
  }

  private static long linesAbove(List<String> shown) {
    return shown.stream().filter(each -> each.contains("ABOVE")).count();
  }

  @Test
  void showsTheLearnedModel() {
    assertEquals(
        """
        1 ABOVE open · 1 fixed, 3 excluded, 5 open · 2 positive, 1 negative, 1 unlabelled
        3 ABOVE 1 fixed, 3 excluded, 5 open
        3 ABOVE x1, x2   fixed >=   excluded <=   open !=
        3 ABOVE x1, x3   excluded <=   open !=, >=
        3 ABOVE x2, x3   excluded <=   open !=, >=
        5 BESIDE excludes 3 candidates
        6 BESIDE fixes x1 >= x2
        7 BESIDE adds nothing
        9 BESIDE passes
        10 BESIDE fails\
        """,
        shown(MODEL).stream()
            .filter(each -> !each.startsWith("8"))
            .collect(Collectors.joining("\n")));
    assertEquals("8 BESIDE unknown: yes excludes x1 != x2, no fixes it", shown(MODEL).get(8));
  }

  @Test
  void keepsItsLinesAndSaysSoWhileTheTextIsBroken() {
    Document document = Texts.document(MODEL);
    Findings learned = Texts.learn(document);
    Document broken = Texts.edited(document, "given (\n" + MODEL.replace("<=, ", "<=, , "));
    for (Findings findings : List.of(learned, learned.update(broken, Cancellation.NEVER))) {
      List<String> shown = shown(broken, findings);
      assertEquals(linesAbove(shown(MODEL)), linesAbove(shown));
      assertEquals("4 ABOVE 1 fixed, 3 excluded, 5 open  (out of date)", shown.get(1));
      assertTrue(shown.contains("10 BESIDE passes  (out of date)"), shown.toString());
    }
  }

  @Test
  void statusesDoNotChangeTheNumberOfLines() {
    assertEquals(
        linesAbove(shown(MODEL)),
        linesAbove(shown(MODEL.replace("unlabelled", "negative").replace("positive", "negative"))));
  }

  @Test
  void holdsItsPlacesBeforeTheFirstResult() {
    Document document = Texts.document(MODEL);
    assertEquals(
        List.of("1 ABOVE not learned yet", "3 ABOVE not learned"),
        shown(document, Findings.none(document)));
  }

  @Test
  void summarisesABigEntryAndATable() {
    assertEquals(
        List.of("2 ABOVE 0 fixed, 0 excluded, 19,440 open", "3 BESIDE 2 unlabelled"),
        shown(
                "var g[1..9, 1..9] : 1..9 inference clauses\n"
                    + "library { relations ==, !=, <, <= }\n"
                    + "unlabelled from \"t.csv\"",
                "t.csv",
                "\"g[1,1]\"\n1\n2\n")
            .subList(1, 3));
  }

  @Test
  void showsPredictedValues() {
    List<String> shown =
        shown(
            "variables from \"z.csv\"\npositive from \"z.csv\"\nconjectures\npredict { legs = 4 }",
            "z.csv",
            "legs,kind\n" + "4,cat\n2,bird\n".repeat(10));
    assertTrue(shown.get(2).matches("4 BESIDE kind = cat \\(.*%\\)"), shown.toString());
  }
}
