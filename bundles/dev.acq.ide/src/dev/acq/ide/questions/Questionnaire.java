package dev.acq.ide.questions;

import dev.acq.analysis.questions.Questions;
import dev.acq.core.Cancellation;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.util.Optional;

/** Chooses the next question from what was last learned. */
public final class Questionnaire {
  private Questionnaire() {}

  /** Searches, so it belongs on a background thread. */
  public static Prompt next(Findings findings, boolean partial, Cancellation cancellation) {
    Optional<Results> results = findings.fresh();
    if (results.isEmpty()) {
      return new Prompt.Done("There is no question: the model is " + findings.excuse() + ".");
    }
    Request request = partial ? Request.PARTIAL : Request.COMPLETE;
    Questions questions = results.get().analysis().questions();
    Suggestion suggestion = questions.next(request, cancellation);
    return suggestion instanceof Question question
        ? new Asking(question, results.get())
        : new Prompt.Done(questions.whyNone((Suggestion.None) suggestion, request));
  }
}
