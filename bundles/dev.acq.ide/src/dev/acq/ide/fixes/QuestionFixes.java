package dev.acq.ide.fixes;

import dev.acq.analysis.questions.ExampleText;
import dev.acq.analysis.questions.Questions;
import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.ide.findings.Findings;
import dev.acq.ide.findings.Results;
import dev.acq.ide.text.Outcome;
import dev.acq.ide.text.Sentences;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Fixes that add a discriminating example, unlabelled, at the end of the model. */
public final class QuestionFixes {
  private static final int LONGEST_TITLE = 60;

  private QuestionFixes() {}

  static Fix mostUseful(Findings findings) {
    return adding(
        "Add the most useful discriminating example",
        findings,
        results -> Optional.of(Request.COMPLETE));
  }

  static Fix partial(Findings findings) {
    return adding(
        "Add a partial discriminating example", findings, results -> Optional.of(Request.PARTIAL));
  }

  /** For the candidates on exactly the variables with these names. */
  static Fix forScope(Findings findings, String title, List<String> names) {
    Set<String> wanted = Set.copyOf(names);
    return aimed(
        title,
        findings,
        (candidate, vocabulary) ->
            candidate.constraint().scope().length == wanted.size()
                && Arrays.stream(candidate.constraint().scope())
                    .allMatch(variable -> wanted.contains(vocabulary.variable(variable).name())));
  }

  /** Candidates are found again by their text, since an edit renumbers them. */
  public static Fix forCandidate(Findings findings, Candidate candidate, Vocabulary vocabulary) {
    String title = candidate.title(vocabulary);
    return aimed(title, findings, (other, names) -> other.title(names).equals(title));
  }

  private static Fix aimed(
      String title, Findings findings, BiPredicate<Candidate, Vocabulary> aim) {
    return adding(
        "Add a discriminating example for " + Sentences.shortened(title, LONGEST_TITLE),
        findings,
        results -> {
          List<Integer> ids =
              results.model().problem().candidates().stream()
                  .filter(candidate -> aim.test(candidate, results.vocabulary()))
                  .map(Candidate::id)
                  .toList();
          return ids.isEmpty() ? Optional.empty() : Optional.of(Request.COMPLETE.aimedAt(ids));
        });
  }

  private static Fix adding(
      String label, Findings findings, Function<Results, Optional<Request>> request) {
    return LazyFix.learning(
        label,
        findings,
        (results, cancellation) ->
            request
                .apply(results)
                .map(wanted -> add(results, wanted, cancellation))
                .orElse(Anchor.GONE));
  }

  private static Outcome add(Results results, Request request, Cancellation cancellation) {
    Questions questions = results.analysis().questions();
    Suggestion suggestion = questions.next(request, cancellation);
    if (!(suggestion instanceof Question question)) {
      return new Outcome.Refusal(questions.whyNone((Suggestion.None) suggestion, request));
    }
    if (question.skippedBefore()) {
      return new Outcome.Refusal("The model has that example already, as `unlabelled`. Label it.");
    }
    String statement = ExampleText.of(Label.UNLABELLED, question, results.vocabulary());
    return new Edits().append(results.document(), statement).change();
  }
}
