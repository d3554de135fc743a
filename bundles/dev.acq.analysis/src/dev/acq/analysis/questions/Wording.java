package dev.acq.analysis.questions;

import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Label;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.learner.questions.Question;
import dev.acq.learner.questions.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What every front end says about a question. */
public final class Wording {
  public static final String COMPLETE = "Is this a solution?";

  /**
   * People take a bare partial example to ask whether it can be completed, which teaches wrong
   * models.
   */
  public static final String PARTIAL =
      "Is a rule broken among these values alone, whatever the rest?";

  private static final int LISTED = 12;

  private Wording() {}

  public static String of(Question question) {
    return question.partial() ? PARTIAL : COMPLETE;
  }

  /** What a person's yes or no means. To the partial wording, yes means negative. */
  public static Label label(Question question, boolean yes) {
    return yes == question.partial() ? Label.NEGATIVE : Label.POSITIVE;
  }

  /**
   * Names the known solution that the question is close to: {@code monday with 2 values changed}.
   */
  public static Optional<String> nearness(Question question) {
    long changes = IntStream.range(0, question.values().size()).filter(question::isChanged).count();
    String changed = Numerals.count(changes, "value") + " changed";
    return question.near().map(solution -> solution.name() + " with " + changed);
  }

  /** Lines that say which candidates the question tests, and what either answer settles. */
  public static List<String> why(Question question, Vocabulary vocabulary) {
    int tested = question.tested().size();
    List<String> lines = new ArrayList<>();
    lines.add(
        "It breaks "
            + Numerals.count(tested, "open candidate")
            + (tested == 1 ? ":" : ", the likeliest first:"));
    question.tested().stream()
        .limit(LISTED)
        .forEach(each -> lines.add("  " + title(each, vocabulary)));
    if (tested > LISTED) {
      lines.add("  " + Numerals.andMore(tested - LISTED));
    }
    String positive = question.partial() ? "No" : "Yes";
    String negative = question.partial() ? "Yes" : "No";
    lines.add(
        tested == 1
            ? positive + " excludes it. " + negative + " fixes it."
            : positive + " excludes them all. " + negative + " says that at least one holds.");
    return lines;
  }

  /** A built-in candidate by its sentence. */
  static String title(Candidate candidate, Vocabulary vocabulary) {
    return candidate.constraint() instanceof RuleConstraint general
            && RuleConstraint.isBuiltIn(general)
        ? general.rule().sentence()
        : candidate.title(vocabulary);
  }

  /** Why there is no question, as a sentence. */
  public static String of(Suggestion.None reason) {
    return switch (reason) {
      case CONVERGED -> "The model has converged: no candidate is open.";
      case SETTLED -> "That is already settled: no example can test it.";
      case BUDGET ->
          "The budget ran out: some candidates are undecided, and no example that tests one was"
              + " found.";
      case COLLAPSED -> "The model is collapsed: its examples conflict.";
      case UNSATISFIABLE -> "The model is unsatisfiable: no consistent network has a solution.";
    };
  }
}
