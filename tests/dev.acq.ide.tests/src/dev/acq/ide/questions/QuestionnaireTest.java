package dev.acq.ide.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Grid;
import dev.acq.analysis.questions.Wording;
import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.text.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class QuestionnaireTest {
  private static final Document MODEL =
      Texts.document("var a, b, c : 1..3\r\nlibrary { relations <=, != }");

  private static Prompt next(Document document, boolean partial) {
    return Questionnaire.next(Texts.learn(document), partial, Set.of(), Cancellation.NEVER);
  }

  @Test
  void truthfulAnswersConvergeAndUndoRestoresTheText() {
    Deque<UnaryOperator<Document>> undo = new ArrayDeque<>();
    Document document = MODEL;
    while (next(document, false) instanceof Asking asking) {
      List<List<Grid.Cell>> cells = asking.grids().get(0).cells();
      boolean holds = cells.get(0).get(0).text().compareTo(cells.get(1).get(0).text()) < 0;
      Answer answer = holds ? Answer.YES : Answer.NO;
      Reply.Added added = (Reply.Added) asking.reply(answer);
      String before = document.text();
      document = Texts.after(document, added.apply(document));
      undo.push(current -> Texts.after(current, added.undo(before, current)));
      assertTrue(undo.size() < 30);
    }
    assertEquals(new Counts(2, 7, 0), Texts.learn(document).fresh().orElseThrow().counts());
    while (!undo.isEmpty()) {
      document = undo.pop().apply(document);
    }
    assertEquals(MODEL.text(), document.text());
  }

  @Test
  void undoFindsItsExampleAfterOtherEditsOrRefuses() {
    Asking asking = (Asking) next(MODEL, false);
    String answered = Texts.after(MODEL, asking.reply(Answer.NO).apply(MODEL)).text();
    Document edited = Texts.edited(MODEL, "// a\r\n" + answered + "// z");
    assertEquals(
        "// a\r\n" + MODEL.text() + "\r\n\r\n// z",
        Texts.after(edited, ((Reply.Added) asking.reply(Answer.NO)).undo(MODEL.text(), edited))
            .text());
    assertInstanceOf(
        Outcome.Refusal.class, ((Reply.Added) asking.reply(Answer.YES)).undo(MODEL.text(), edited));
  }

  @Test
  void yesToAPartialQuestionIsANegativeExample() {
    Asking asking = (Asking) next(MODEL, true);
    assertEquals(Wording.PARTIAL, asking.wording());
    assertTrue(
        Texts.after(MODEL, asking.reply(Answer.YES).apply(MODEL)).text().contains("negative {"));
  }

  @Test
  void aSkippedQuestionIsNotAskedNext() {
    Asking first = (Asking) next(MODEL, false);
    Asking second = (Asking) next(Texts.after(MODEL, first.reply(Answer.SKIP).apply(MODEL)), false);
    assertNotEquals(first.grids(), second.grids());
  }

  @Test
  void aModelWithErrorsHasNoQuestion() {
    assertTrue(((Prompt.Done) next(Texts.document("var"), false)).message().contains("error"));
  }
}
