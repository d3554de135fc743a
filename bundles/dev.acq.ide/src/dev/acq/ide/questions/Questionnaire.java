package dev.acq.ide.questions;

import dev.acq.analysis.questions.Questions;
import dev.acq.analysis.questions.Wording;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.grounder.general.Decision;
import dev.acq.ide.findings.Counts;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.fixes.Fixes;
import dev.acq.ide.rules.RuleDetails;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses the next question from what was last learned. */
public final class Questionnaire {
  private Questionnaire() {}

  /**
   * Searches, so it belongs on a background thread.
   *
   * @param passed the wordings of the questions about rules that were skipped
   */
  public static Prompt next(
      Findings findings, boolean partial, Set<String> passed, Cancellation cancellation) {
    if (findings.fresh().isEmpty()) {
      return new Prompt.Done(
          "There is no question: the model is " + findings.excuse() + ".", List.of());
    }
    Results results = findings.fresh().get();
    if (results.isGeneral() && !results.learned().state().isBroken()) {
      List<RuleQuestion> left = results.rules().analysis().rules().questions(cancellation);
      Optional<RuleQuestion> next =
          left.stream().filter(each -> !passed.contains(RuleQuery.wording(each))).findFirst();
      if (next.isPresent()) {
        return about(next.get(), left.size(), results);
      } else if (!results.hasExampleQuestions()) {
        return new Prompt.Done(
            (left.isEmpty()
                    ? "No rule is in doubt."
                    : "Only "
                        + Numerals.count(left.size(), "skipped rule is", "skipped rules are")
                        + " left.")
                + " Next, open a draft in the Plan view, to check it or fill it in.",
            Fixes.nextSteps(findings));
      }
    } else if (results.isGeneral()) {
      return new Prompt.Done(
          Wording.of(
              results.learned().space().isCollapsed()
                  ? Suggestion.None.COLLAPSED
                  : Suggestion.None.UNSATISFIABLE),
          Fixes.nextSteps(findings));
    }
    Request request = partial ? Request.PARTIAL : Request.COMPLETE;
    Questions questions = results.analysis().questions();
    Suggestion suggestion = questions.next(request, cancellation);
    return suggestion instanceof Question question
        ? new Asking(question, results)
        : new Prompt.Done(
            questions.whyNone((Suggestion.None) suggestion, request), Fixes.nextSteps(findings));
  }

  private static Query about(RuleQuestion question, int left, Results results) {
    List<Decision> decisions = results.model().general().orElseThrow().decisions();
    int accepted = (int) decisions.stream().filter(Decision::isAccepted).count();
    return new RuleQuery(
        question,
        RuleDetails.evidence(question.rule(), results.rules(), results.model()),
        new Counts(accepted, decisions.size() - accepted, left));
  }
}
