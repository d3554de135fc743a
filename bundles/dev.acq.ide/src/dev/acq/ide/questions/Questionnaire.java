package dev.acq.ide.questions;

import dev.acq.analysis.questions.Questions;
import dev.acq.analysis.questions.Wording;
import dev.acq.analysis.rules.RuleBook;
import dev.acq.analysis.rules.RuleQuestion;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.grounder.general.Decision;
import dev.acq.grounder.general.General;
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
  private static final int MOST_AHEAD = 12;

  private Questionnaire() {}

  /**
   * Searches, so it belongs on a background thread.
   *
   * @param passed the keys of the questions about rules that were skipped
   */
  public static Prompt next(
      Findings findings, boolean partial, Set<String> passed, Cancellation cancellation) {
    if (findings.fresh().isEmpty()) {
      return new Prompt.Done(
          "There is no question: the model is " + findings.excuse() + ".", List.of(), false);
    }
    Results results = findings.fresh().get();
    if (results.isGeneral() && results.learned().state().isBroken()) {
      return new Prompt.Done(
          Wording.of(
              results.learned().space().isCollapsed()
                  ? Suggestion.None.COLLAPSED
                  : Suggestion.None.UNSATISFIABLE),
          Fixes.nextSteps(findings),
          false);
    }
    RuleBook rules = results.rules().analysis().rules();
    boolean byLikely =
        results.isGeneral()
            || (results.rules().areOfTable() && !results.learned().state().isBroken());
    List<RuleQuestion> left =
        passed.contains(RuleQuery.ALL) && results.hasExampleQuestions()
            ? List.of()
            : byLikely ? rules.questions(cancellation) : rules.familyQuestions(cancellation);
    List<RuleQuestion> unasked =
        left.stream().filter(each -> !passed.contains(RuleQuery.key(each))).toList();
    if (!unasked.isEmpty()) {
      return about(unasked, 0, results);
    } else if (byLikely && !results.hasExampleQuestions()) {
      return new Prompt.Done(
          left.isEmpty()
              ? "No rule is in doubt."
              : "Only "
                  + Numerals.count(left.size(), "skipped rule is", "skipped rules are")
                  + " left.",
          Fixes.nextSteps(findings),
          !rules.isOfColumns());
    }
    Request request = partial ? Request.PARTIAL : Request.COMPLETE;
    Questions questions = results.analysis().questions();
    Suggestion suggestion = questions.next(request, cancellation);
    return suggestion instanceof Question question
        ? new Asking(question, results)
        : new Prompt.Done(
            questions.whyNone((Suggestion.None) suggestion, request),
            Fixes.nextSteps(findings),
            !results.learned().state().isBroken() && !rules.isOfColumns());
  }

  /** Choosing the likely rules again takes a second or more, which a yes need not wait for. */
  private static Query about(List<RuleQuestion> left, int position, Results results) {
    RuleQuestion question = left.get(position);
    boolean goesOn =
        position + 1 < Math.min(left.size(), MOST_AHEAD) && !left.get(position + 1).isRunnerUp();
    List<Decision> decisions = results.model().general().map(General::decisions).orElse(List.of());
    int accepted = (int) decisions.stream().filter(Decision::isAccepted).count();
    int fixed = results.isGeneral() ? 0 : results.counts().fixed();
    return new RuleQuery(
        question,
        RuleDetails.brief(question.rule(), results.rules(), results.model()),
        new Counts(
            accepted + fixed + position, decisions.size() - accepted, left.size() - position),
        results.hasExampleQuestions(),
        goesOn ? Optional.of(about(left, position + 1, results)) : Optional.empty());
  }
}
