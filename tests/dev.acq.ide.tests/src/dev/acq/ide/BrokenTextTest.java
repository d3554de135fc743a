package dev.acq.ide;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.core.Cancellation;
import dev.acq.ide.annotations.Annotations;
import dev.acq.ide.colouring.Colouring;
import dev.acq.ide.completion.Completions;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.fixes.Fix;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.folding.Folding;
import dev.acq.ide.formatting.Formatting;
import dev.acq.ide.hover.Hovers;
import dev.acq.ide.navigation.Definitions;
import dev.acq.ide.navigation.Occurrences;
import dev.acq.ide.outline.Outline;
import dev.acq.ide.rename.Rename;
import dev.acq.ide.text.Span;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Every service answers, within the text, at every offset of a model that is being typed. */
class BrokenTextTest {
  private static final String MODEL =
      """
      import "c.acq" // c
      domain N = {ana, 'Jo-Ann'}
      var r[N, 1..2] : {on, off}
      relation far(a, b) = abs(a - b) > 1
      library {
        relations <, far over x, y
        candidate m: count(r[n, ..] == on) < k for n in N, k in 1..2
      }
      rule t(a, b): far(a, b) -> far(b, a)
      positive p { r = [[on, off], [_, on]], x = 1 }
      unlabelled { r[ana, 1] = "on" }
      negative from "t.csv" { skip = [z] }
      expect open m[ana, 2] /* c */
      ignore "t.csv:2"
      """;
  private static final Document WHOLE =
      Texts.document(MODEL, "c.acq", "var x, y : 1..3", "t.csv", "x,y,z\n1,1,0\n2,2,0\n");
  private static final Findings FINDINGS = Texts.learn(WHOLE);

  @Test
  void whileTyping() {
    assertTrue(FINDINGS.fresh().isPresent(), FINDINGS.problems().toString());
    for (int length = 0; length <= MODEL.length(); length++) {
      Document document = Texts.edited(WHOLE, MODEL.substring(0, length));
      ask(document, FINDINGS);
      ask(document, FINDINGS, length);
    }
  }

  @Test
  void afterRandomDamage() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      StringBuilder text = new StringBuilder(MODEL);
      for (int i = random.nextInt(4); i >= 0; i--) {
        int at = random.nextInt(text.length());
        int from = random.nextInt(MODEL.length() - 8);
        text.replace(at, at + random.nextInt(8), MODEL.substring(from, from + random.nextInt(8)));
      }
      Document document = Texts.edited(WHOLE, text.toString());
      Findings findings = seed % 2 == 0 ? FINDINGS : FINDINGS.update(document, Cancellation.NEVER);
      ask(document, findings);
      for (int caret = 0; caret <= text.length(); caret++) {
        ask(document, findings, caret);
      }
    }
  }

  private static void ask(Document document, Findings findings) {
    Outline.of(document).forEach(item -> within(document, item.selection()));
    Folding.of(document).forEach(fold -> within(document, fold.span()));
    Formatting.of(document).forEach(edit -> within(document, edit.span()));
    Annotations.of(document, findings)
        .forEach(each -> within(document, new Span(each.offset(), 0)));
  }

  private static void ask(Document document, Findings findings, int caret) {
    assertDoesNotThrow(
        () -> {
          Colouring.of(document.text(), new Span(caret, 0))
              .forEach(c -> within(document, c.span()));
          Completions.at(document, findings, caret).forEach(c -> within(document, c.span()));
          Hovers.at(document, findings, caret).ifPresent(hover -> within(document, hover.span()));
          Definitions.at(document, caret).ifPresent(link -> within(document, link.span()));
          Occurrences.at(document, caret).forEach(found -> within(document, found.span()));
          Rename.target(document, caret).ifPresent(span -> within(document, span));
          for (Fix fix : Fixes.at(document, findings, caret)) {
            if (!fix.isSlow()) {
              Texts.after(document, fix.apply(document, Cancellation.NEVER));
            }
          }
        },
        () -> new StringBuilder(document.text()).insert(caret, '¦').toString());
  }

  private static void within(Document document, Span span) {
    assertTrue(
        span.offset() >= 0 && span.length() >= 0 && span.end() <= document.text().length(),
        document::text);
  }
}
