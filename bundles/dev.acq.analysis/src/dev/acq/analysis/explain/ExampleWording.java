package dev.acq.analysis.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.learner.Clause;
import dev.acq.learner.Learned;
import dev.acq.learner.Verdict;
import dev.acq.learner.explain.Contribution;
import dev.acq.learner.explain.Reasons;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Puts into words what an example teaches. */
final class ExampleWording {
  private static final Sentence NOTHING = Sentence.of("adds nothing");
  private static final Sentence UNDECIDED =
      Sentence.of("undecided: the budget did not suffice to tell whether the givens reject it");

  private final Words words;
  private final Learned learned;
  private final Reasons reasons;

  ExampleWording(Words words, Learned learned, Reasons reasons) {
    this.words = words;
    this.learned = learned;
    this.reasons = reasons;
  }

  Explanation of(int position, Contribution contribution, Cancellation cancellation) {
    Sentence name = Sentence.capitalised(words.labelled(position));
    if (contribution instanceof Contribution.Excludes positive) {
      return positive(name, positive);
    } else if (contribution instanceof Contribution.Demands negative) {
      return negative(name, negative);
    } else if (contribution instanceof Contribution.Subsumed subsumed) {
      return Explanation.of(
          Sentence.of(name, " adds nothing."),
          Sentence.capitalised(
              words.example(subsumed.by().example()),
              " already shows that ",
              words.demand(subsumed.by()),
              ", which rejects this one too."));
    } else if (contribution instanceof Contribution.ExplainedByGivens explained) {
      return Explanation.of(
          Sentence.of(name, " adds nothing: the givens already reject it."),
          brokenGiven(position, explained.violated()));
    } else if (contribution instanceof Contribution.Undecided) {
      return Explanation.of(Sentence.of(name, " is ", UNDECIDED, "."));
    } else if (contribution instanceof Contribution.Conflicting conflicting) {
      return new ConflictWording(words, reasons.exclusions())
          .conflict(conflicting.conflict(), cancellation);
    }
    Verdict verdict = ((Contribution.Unlabelled) contribution).verdict();
    return Explanation.of(Sentence.of(name, " is ", prospect(position, verdict), "."));
  }

  boolean addsNothing(int position) {
    if (isConflict(position) || learned.space().isUndecided(position)) {
      return false;
    }
    return switch (words.exampleAt(position).label()) {
      case POSITIVE -> reasons.credits().excludedBy(position).isEmpty();
      case NEGATIVE -> ownClause(position).isEmpty();
      case UNLABELLED -> false;
    };
  }

  Sentence brief(int position, Cancellation cancellation) {
    cancellation.check();
    if (isConflict(position)) {
      boolean positive = words.exampleAt(position).label() == Label.POSITIVE;
      return Sentence.of("conflict: ", positive ? "violates a given" : "nothing can reject it");
    } else if (learned.space().isUndecided(position)) {
      return UNDECIDED;
    }
    return switch (words.exampleAt(position).label()) {
      case POSITIVE -> {
        List<Integer> excluded = reasons.credits().excludedBy(position);
        yield excluded.isEmpty() ? NOTHING : Sentence.of("excludes ", oneOrCount(excluded));
      }
      case NEGATIVE -> ownClause(position).map(this::briefClause).orElse(NOTHING);
      case UNLABELLED ->
          prospect(position, learned.verdict(words.exampleAt(position).values(), cancellation));
    };
  }

  private boolean isConflict(int position) {
    return Collections.binarySearch(learned.space().conflicts(), position) >= 0;
  }

  private Optional<Clause> ownClause(int position) {
    return learned.space().clauseOf(position).filter(c -> reasons.credits().subsuming(c).isEmpty());
  }

  private Sentence briefClause(Clause clause) {
    int size = clause.candidates().size();
    if (size == 1) {
      return Sentence.of("fixes ", words.candidate(clause.candidates().first()));
    }
    return size == 2
        ? words.demand(clause)
        : Sentence.of("one of ", Numerals.count(size, "candidate"), " must hold");
  }

  private Object oneOrCount(List<Integer> candidates) {
    return candidates.size() == 1
        ? words.candidate(candidates.get(0))
        : Numerals.count(candidates.size(), "candidate");
  }

  private Sentence prospect(int position, Verdict verdict) {
    if (verdict != Verdict.UNKNOWN) {
      return Sentence.of("already known to be ", verdict.word());
    }
    List<Integer> violated =
        learned.space().violatedBy(words.exampleAt(position).values()).stream().boxed().toList();
    if (violated.isEmpty()) {
      return words.problem().candidates().isEmpty()
          ? Sentence.of("unknown: the model has no candidates")
          : UNDECIDED;
    }
    return Sentence.of(
        "unknown: yes excludes ",
        oneOrCount(violated),
        Words.agree(violated, ", no fixes it", ", no needs one of them"));
  }

  private Explanation positive(Sentence name, Contribution.Excludes positive) {
    List<Integer> excluded = positive.excluded();
    if (excluded.isEmpty()) {
      return Explanation.of(Sentence.of(name, " adds nothing: it excludes no further candidate."));
    }
    List<Sentence> sentences = new ArrayList<>();
    if (excluded.size() > 1) {
      sentences.add(Sentence.of("They are ", words.candidates(excluded), "."));
    }
    if (positive.alone().isEmpty()) {
      sentences.add(
          Sentence.of("Later positives exclude ", Words.agree(excluded, "it", "them"), " too."));
    } else if (positive.alone().size() < excluded.size()) {
      sentences.add(
          Sentence.of("No other positive excludes ", words.candidates(positive.alone()), "."));
    }
    if (!positive.fixed().isEmpty()) {
      sentences.add(Sentence.of("That helps to fix ", words.candidates(positive.fixed()), "."));
    }
    boolean first =
        reasons.exclusions().positives().get(0)
            == learned.space().excludedBy(excluded.get(0)).orElseThrow();
    return new Explanation(
        Sentence.of(
            name,
            " excludes ",
            oneOrCount(excluded),
            first ? "." : ", which no earlier example does."),
        sentences);
  }

  private Explanation negative(Sentence name, Contribution.Demands negative) {
    Clause clause = negative.clause();
    if (clause.candidates().size() == 1) {
      int only = clause.candidates().first();
      Assignment values = words.exampleAt(clause.example()).values();
      return Explanation.of(
          Sentence.of(name, " fixes ", words.candidate(only), "."),
          Sentence.of(
              "Of the candidates that are left it violates only that one, ",
              words.violation(words.constraintOf(only), values),
              "."));
    }
    Sentence headline = Sentence.of(name, " shows that ", words.demand(clause), ".");
    return negative.fixed().isEmpty()
        ? Explanation.of(headline)
        : Explanation.of(
            headline,
            Sentence.of("In every case, that fixes ", words.candidates(negative.fixed()), "."));
  }

  private Sentence brokenGiven(int position, List<Integer> violated) {
    if (violated.isEmpty()) {
      return Sentence.of("Every way to fill in its missing values violates a given.");
    }
    Constraint given = words.problem().givens().get(violated.get(0)).constraint();
    return Sentence.of(
        "It violates ",
        words.given(violated.get(0)),
        " ",
        words.violation(given, words.exampleAt(position).values()),
        ".");
  }
}
