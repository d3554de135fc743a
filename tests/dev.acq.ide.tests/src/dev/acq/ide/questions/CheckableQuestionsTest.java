package dev.acq.ide.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Wording;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
import dev.acq.ide.Document;
import dev.acq.ide.Rota;
import dev.acq.ide.Texts;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CheckableQuestionsTest {
  private static Prompt next(Document document, Set<String> passed) {
    return Questionnaire.next(Texts.learn(document), false, passed, Cancellation.NEVER);
  }

  @Test
  void namingTheBrokenRuleFixesIt() {
    Document model = Texts.document("var a, b, c : 1..3\nlibrary { relations <=, != }");
    Query question = (Query) next(model, Set.of());
    assertEquals(Optional.empty(), question.after(Answer.YES));
    Document refused = Texts.after(model, question.reply(Answer.NO).apply(model));
    Reply.Labelled cause = question.after(Answer.NO).orElseThrow().options().get(1);
    String named = Texts.after(refused, cause.reply().apply(refused)).text();
    assertEquals(
        List.of(),
        Texts.learn(Texts.document(named + "expect fixed " + cause.label())).problems().stream()
            .filter(Diagnostic::isError)
            .toList());
  }

  @Test
  void namesTheChangedCellsAndTheRowOfARule() {
    Query question =
        (Query)
            next(
                Texts.document(
                    """
        var g[{Ida, Olaf}, 1..3] : 0..1
        library { candidate light: sum(g[Olaf, ..]) <= 2 }
        positive { g = [[0, 0, 0], [1, 0, 1]] }
        """),
                Set.of());
    List<String> lines = question.details().stream().map(StyledLine::text).toList();
    assertTrue(
        lines.containsAll(
            List.of(
                "g[Olaf,2] is 1, was 0", "light: The total of g for Olaf is at most 2 (row Olaf)")),
        lines::toString);
  }

  @Test
  void asksAboutRulesAndThenByExamples() {
    Document model = Texts.document(Rota.MODEL, "past.csv", Rota.PAST);
    Query rule = (Query) next(model, Set.of());
    String sentence = "load: For each Guard, post is gate at most 2 times";
    assertEquals(sentence, rule.details().get(0).text());
    assertTrue(Texts.after(model, rule.reply(Answer.NO).apply(model)).text().contains("\nreject "));
    Query example = (Query) next(model, Set.of(sentence));
    assertEquals(Wording.COMPLETE, example.wording());
    assertTrue(
        Texts.learn(Texts.after(model, example.reply(Answer.NO).apply(model))).fresh().isPresent());
  }

  @Test
  void offersTheRepairOfACollapse() {
    Prompt.Done done =
        (Prompt.Done)
            next(
                Texts.document(
                    "var a, b : 1..2\nlibrary { relations < }\npositive { a = 1, b = 2 }\nnegative { a = 1, b = 2 }"),
                Set.of());
    assertFalse(done.steps().isEmpty());
  }
}
