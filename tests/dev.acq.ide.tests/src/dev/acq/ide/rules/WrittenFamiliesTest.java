package dev.acq.ide.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.acq.analysis.questions.Wording;
import dev.acq.core.Cancellation;
import dev.acq.ide.Document;
import dev.acq.ide.Texts;
import dev.acq.ide.findings.Results;
import dev.acq.ide.questions.Answer;
import dev.acq.ide.questions.Query;
import dev.acq.ide.questions.Questionnaire;
import dev.acq.ide.questions.Reply;
import dev.acq.ide.text.StyledLine;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A library that is written by hand, for a roster of one size. */
class WrittenFamiliesTest {
  private static final String MODEL =
      """
      domain Nurse = {ana, ben}
      domain Day = {Mon, Tue, Wed, Thu, Fri}
      var roster[Nurse, Day] : {work, off}
      given staffed: any(roster[.., d] == work) for d in Day
      library {
        candidate most: all(count(roster[n, ..] == off) <= k for n in Nurse) for k in 1..4
        candidate run: all(maxrun(roster[n, ..] == work, k) for n in Nurse) for k in 1..4
      }
      positive week { roster = [[work, work, work, off, off], [off, work, off, work, work]] }
      """;
  private static final String MOST = "most[2]: For each Nurse, roster is off at most 2 times";
  private static final String RUN =
      "run[3]: For each Nurse, roster is work at most 3 times in a row";
  private static final String STAFFED = "staffed: For each Day, roster is work at least once";

  private static Results learn(Document model) {
    return Texts.learn(model).fresh().orElseThrow();
  }

  private static List<String> rows(Document model) {
    return learn(model).rules().rows(Cancellation.NEVER).stream()
        .map(row -> row.status() + " " + row.sentence())
        .toList();
  }

  private static Query question(Document model, Set<String> passed) {
    return (Query) Questionnaire.next(Texts.learn(model), false, passed, Cancellation.NEVER);
  }

  @Test
  void aLadderAndAGivenAreOneSentenceEach() {
    assertEquals(
        List.of("open " + MOST, "open " + RUN, "given " + STAFFED), rows(Texts.document(MODEL)));
  }

  @Test
  void aBoundShowsWhereItIsReachedAndWhatIsFixed() {
    Results results =
        learn(
            Texts.document(
                MODEL
                    + "negative { roster[ana, ..] = [work, work, work, work, work], roster[ben, ..] = [work, work, off, work, work] }"));
    RuleRow run = results.rules().rows(Cancellation.NEVER).get(1);
    assertEquals(
        List.of(
            "The looser run[4] is fixed.",
            "At the bound",
            "week: Nurse ana, Day Mon to Wed",
            "all(maxrun(roster[n, ..] == work, 3) for n in Nurse)"),
        RuleDetails.of(run, results.rules(), results.model()).stream()
            .skip(2)
            .map(StyledLine::text)
            .toList());
  }

  @Test
  void aYesFixesItAsWrittenAndANoHidesNoOtherRule() {
    Document model = Texts.document(MODEL);
    Query first = question(model, Set.of());
    assertEquals(MOST, first.details().get(0).text());

    Document accepted = Texts.after(model, first.reply(Answer.YES).apply(model));
    assertTrue(
        accepted.text().endsWith("\ngiven all(count(roster[n, ..] == off) <= 2 for n in Nurse)\n"),
        accepted.text());
    assertEquals(3, learn(accepted).counts().fixed());

    Document rejected = Texts.after(model, first.reply(Answer.NO).apply(model));
    assertEquals(List.of("open " + RUN, "given " + STAFFED), rows(rejected));
    assertEquals(RUN, question(rejected, Set.of()).details().get(0).text());
  }

  @Test
  void oneKeyTurnsToExamples() {
    Document model = Texts.document(MODEL);
    Reply.Passed all = (Reply.Passed) question(model, Set.of()).options().get(0).reply();
    assertEquals(Wording.COMPLETE, question(model, Set.of(all.key())).wording());
  }

  @Test
  void aSymbolThatAParameterWouldHideIsWrittenOutCellByCell() {
    Document model =
        Texts.document(
            "var x[1..2] : {d, e}\nlibrary { candidate all(x[d] == s for d in 1..2) for s in values(x) }\npositive { x = [d, d] }");
    Document accepted =
        Texts.after(model, question(model, Set.of()).reply(Answer.YES).apply(model));
    assertTrue(accepted.text().endsWith("given x[1] == d and x[2] == d\n"), accepted.text());
  }
}
