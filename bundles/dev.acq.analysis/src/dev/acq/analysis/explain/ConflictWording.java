package dev.acq.analysis.explain;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.learner.explain.Conflict;
import dev.acq.learner.explain.Exclusions;
import dev.acq.learner.repair.Repair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Puts conflicts and their repair into words. */
final class ConflictWording {
  private final Words words;
  private final Exclusions exclusions;

  ConflictWording(Words words, Exclusions exclusions) {
    this.words = words;
    this.exclusions = exclusions;
  }

  Explanation conflict(Conflict conflict, Cancellation cancellation) {
    Span name = words.example(conflict.example());
    if (conflict.cause() instanceof Conflict.BreaksGiven broken) {
      Constraint given = words.problem().givens().get(broken.given()).constraint();
      return Explanation.of(
          Sentence.of(
              "Positive ",
              name,
              " violates the given ",
              words.given(broken.given()),
              " ",
              words.violation(given, words.exampleAt(conflict.example()).values()),
              "."));
    }
    if (conflict.cause() instanceof Conflict.BothLabels both) {
      boolean same =
          words
              .exampleAt(both.positive())
              .values()
              .equals(words.exampleAt(conflict.example()).values());
      String relation = same ? " has the same values as positive " : " is part of positive ";
      return Explanation.of(
          Sentence.of("Negative ", name, relation, words.example(both.positive()), "."));
    }
    List<Sentence> reasons = opposition(conflict, cancellation);
    if (conflict.cause() instanceof Conflict.MissingCells missing) {
      for (Conflict.Need need : missing.needs()) {
        reasons.add(
            Sentence.of(
                words.candidate(need.candidate()),
                " could reject it, but needs ",
                Words.agree(need.variables(), "a value for ", "values for "),
                words.variables(need.variables()),
                "."));
      }
      return new Explanation(
          Sentence.of(
              "No candidate can reject negative ",
              name,
              ", perhaps because it lacks ",
              words.variables(missing.needs().get(0).variables()),
              "."),
          reasons);
    }
    return new Explanation(
        Sentence.of(
            "No candidate can reject negative ",
            name,
            ": a label is wrong, or the library is too weak."),
        reasons);
  }

  /** Each opposing positive with what it excludes, less what those before it have excluded. */
  private List<Sentence> opposition(Conflict conflict, Cancellation cancellation) {
    List<Sentence> reasons = new ArrayList<>();
    BitSet left = exclusions.violatedBy(conflict.example(), cancellation);
    List<Integer> against = conflict.against();
    if (against.isEmpty()) {
      reasons.add(Sentence.of("It violates no candidate of the library."));
    } else if (against.size() > 2 || left.cardinality() > 2 * Words.FEW) {
      reasons.add(
          Sentence.of(
              "It violates ",
              Words.count(left.cardinality(), "candidate"),
              Words.agree(against, ", and positive ", ", and positives "),
              words.examples(against, against.size()),
              Words.agree(against, " excludes", " exclude"),
              " them all."));
    } else {
      for (int positive : against) {
        BitSet own = exclusions.violatedBy(positive, cancellation);
        own.and(left);
        left.andNot(own);
        reasons.add(
            Sentence.of(
                "It violates ",
                words.candidates(own.stream().boxed().toList()),
                ", but so does positive ",
                words.example(positive),
                "."));
      }
    }
    return reasons;
  }

  Explanation repair(Repair repair, int conflicts) {
    Sentence headline =
        Sentence.of(
            "Changing ",
            Words.count(repair.steps().size(), "example"),
            switch (conflicts) {
              case 1 -> " removes the conflict";
              case 2 -> " removes both conflicts";
              default -> " removes all " + Words.count(conflicts, "conflict");
            },
            !repair.fewest()
                ? ". The budget ran out, so fewer may do."
                : repair.steps().size() == 1 ? "." : ", and fewer will not do.");
    return new Explanation(headline, repair.steps().stream().map(this::step).toList());
  }

  private Sentence step(Repair.Step step) {
    Span name = words.example(step.example());
    boolean positive = words.exampleAt(step.example()).label() == Label.POSITIVE;
    Sentence action =
        step.relabel()
            ? Sentence.of(
                "Relabel ", name, positive ? " as negative" : " as positive", ", or ignore it")
            : Sentence.of("Ignore ", name);
    Object effect =
        step.removes().equals(List.of(step.example()))
            ? "its own conflict"
            : Sentence.of(
                Words.count(step.removes().size(), "conflict"),
                " (",
                words.examples(step.removes(), 3),
                ")");
    Object instead =
        step.alternatives().isEmpty()
            ? ""
            : Sentence.of(
                " Ignoring ",
                Words.list(step.alternatives(), words::example, "or", Words.FEW),
                " would do as well.");
    return Sentence.of(action, ": that removes ", effect, ".", instead);
  }
}
