package dev.acq.analysis.explain;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Label;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.util.ArrayList;
import java.util.List;

/** Puts the state of a model into words. */
final class Summary {
  /** From so many negatives on, it is no accident if all of them are in conflict. */
  private static final int TELLING_NEGATIVES = 10;

  private Summary() {}

  static Explanation of(Learned learned) {
    List<Sentence> reasons = new ArrayList<>();
    reasons.add(
        Sentence.of(
            "Of ",
            Numerals.count(learned.problem().candidates().size(), "candidate"),
            ": ",
            Numerals.number(learned.count(Status.FIXED)),
            " fixed, ",
            Numerals.number(learned.count(Status.EXCLUDED)),
            " excluded and ",
            Numerals.number(learned.count(Status.OPEN)),
            learned.state().isBroken() ? " open, for the time being." : " open."));
    if (!learned.undecided().isEmpty()) {
      String undecided = Numerals.number(learned.undecided().cardinality());
      reasons.add(Sentence.of("The budget left ", undecided, " of the open ones undecided."));
    }
    List<Integer> unused = learned.space().undecidedExamples();
    if (!unused.isEmpty()) {
      reasons.add(
          Sentence.of(
              "Nothing was learned from ",
              Numerals.count(unused.size(), "negative example"),
              ": the budget did not suffice to tell whether the givens reject ",
              Words.agree(unused, "it.", "them.")));
    }
    int negatives = learned.problem().count(Label.NEGATIVE);
    if (negatives >= TELLING_NEGATIVES
        && learned.space().clauses().isEmpty()
        && learned.space().conflicts().size() >= negatives) {
      reasons.add(
          Sentence.of(
              "No candidate can reject any negative example. The labels may be the wrong way"
                  + " round,",
              " or the library may lack the kind of rule at work."));
    }
    return new Explanation(Sentence.of(headline(learned)), reasons);
  }

  private static String headline(Learned learned) {
    if (learned.problem().candidates().isEmpty() && !learned.state().isBroken()) {
      return "The model has no candidates, so it gives no verdicts.";
    }
    return switch (learned.state()) {
      case COLLAPSED ->
          "The model has collapsed: no network agrees with all its examples. It has "
              + Numerals.count(learned.space().conflicts().size(), "conflict")
              + ".";
      case UNSATISFIABLE ->
          "The model is unsatisfiable: no network that agrees with its examples has a solution.";
      case CONVERGED -> "The model has converged: every candidate is fixed or excluded.";
      case OPEN -> open(learned);
    };
  }

  private static String open(Learned learned) {
    int positives = learned.problem().count(Label.POSITIVE);
    if (learned.problem().count(Label.NEGATIVE) > 0) {
      return "The model is open: more examples can narrow it down.";
    }
    if (positives == 0) {
      return "The model is open: it has no labelled example yet.";
    }
    return Numerals.count(learned.space().alive().cardinality(), "candidate")
        + (positives == 1
            ? " held in the one example"
            : " held in all " + Numerals.count(positives, "example"))
        + ". With no negative example, only what the givens imply is fixed.";
  }
}
