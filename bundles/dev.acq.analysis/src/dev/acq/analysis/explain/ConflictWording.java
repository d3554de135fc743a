package dev.acq.analysis.explain;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.learner.explain.Conflict;
import dev.acq.learner.explain.Exclusions;
import dev.acq.learner.repair.Repair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts conflicts and their repair into words. */
final class ConflictWording {
  private final Words words;
  private final Exclusions exclusions;

  ConflictWording(Words words, Exclusions exclusions) {
    this.words = words;
    this.exclusions = exclusions;
  }

  Explanation conflict(Conflict conflict, Cancellation cancellation) {
    Sentence name = words.labelled(conflict.example());
    if (conflict.cause() instanceof Conflict.BreaksGiven broken) {
      Constraint given = words.problem().givens().get(broken.given()).constraint();
      return Explanation.of(
          Sentence.capitalised(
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
      String relation = same ? " has the same values as " : " is part of ";
      return Explanation.of(
          Sentence.capitalised(name, relation, words.labelled(both.positive()), "."));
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
              "No candidate can reject ",
              name,
              ", perhaps because it lacks ",
              words.variables(missing.needs().get(0).variables()),
              "."),
          reasons);
    }
    return new Explanation(
        Sentence.of(
            "No candidate can reject ", name, ": a label is wrong, or the library is too weak."),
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
              Numerals.count(left.cardinality(), "candidate"),
              ", and ",
              words.labelled(against),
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
                ", but so does ",
                words.labelled(positive),
                "."));
      }
    }
    return reasons;
  }

  Explanation repair(Repair repair, int conflicts) {
    Sentence headline =
        Sentence.of(
            "Changing ",
            Numerals.count(repair.steps().size(), "example"),
            switch (conflicts) {
              case 1 -> " removes the conflict";
              case 2 -> " removes both conflicts";
              default -> " removes all " + Numerals.count(conflicts, "conflict");
            },
            !repair.fewest()
                ? ". The budget ran out, so fewer may do."
                : repair.steps().size() == 1 ? "." : ", and fewer will not do.");
    Map<Integer, BitSet> removers = new HashMap<>();
    for (Repair.Step step : repair.steps()) {
      step.removes()
          .forEach(each -> removers.computeIfAbsent(each, key -> new BitSet()).set(step.example()));
    }
    return new Explanation(
        headline,
        repair.steps().stream().map(step -> step(step, partners(step, removers))).toList());
  }

  private Sentence step(Repair.Step step, Sentence partners) {
    Sentence name = words.example(step.example());
    boolean positive = words.exampleAt(step.example()).label() == Label.POSITIVE;
    Sentence action =
        step.relabel()
            ? Sentence.of(
                "Relabel ", name, positive ? " as negative" : " as positive", ", or ignore it")
            : Sentence.of("Ignore ", name);
    return Sentence.of(action, ": that removes ", effect(step), partners, ".", instead(step));
  }

  Sentence change(Repair.Step step, boolean relabelled) {
    boolean positive = words.exampleAt(step.example()).label() == Label.POSITIVE;
    return Sentence.of(
        relabelled ? "Relabelled " : "Ignored ",
        words.labelled(step.example()),
        !relabelled ? "" : positive ? " as negative" : " as positive",
        ", to remove ",
        effect(step),
        ".",
        instead(step));
  }

  private Sentence effect(Repair.Step step) {
    return step.removes().equals(List.of(step.example()))
        ? Sentence.of("its own conflict")
        : Sentence.of(
            Numerals.count(step.removes().size(), "conflict"),
            " (",
            words.examples(step.removes(), 3),
            ")");
  }

  private Sentence instead(Repair.Step step) {
    return step.alternatives().isEmpty()
        ? Sentence.of()
        : Sentence.of(
            " Ignoring ",
            Words.list(step.alternatives(), words::example, "or", Words.FEW),
            " would do as well.");
  }

  /** Where several positives exclude the same rule, no change helps without the others. */
  private Sentence partners(Repair.Step step, Map<Integer, BitSet> removers) {
    List<BitSet> shared =
        step.removes().stream()
            .map(removers::get)
            .filter(each -> each != null && each.cardinality() > 1)
            .toList();
    BitSet others = new BitSet();
    shared.forEach(others::or);
    others.clear(step.example());
    List<Integer> partners = others.stream().boxed().toList();
    return partners.isEmpty()
        ? Sentence.of()
        : Sentence.of(
            shared.size() == step.removes().size()
                ? ", once "
                : ", " + Numerals.number(shared.size()) + " of them once ",
            words.examples(partners, 3),
            Words.agree(partners, " is", " are"),
            " changed too");
  }
}
