package dev.acq.analysis.explain;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.compare.Alignment;
import dev.acq.learner.compare.Inclusion;
import dev.acq.learner.compare.VersionSpaces;
import dev.acq.learner.explain.Conflicts;
import dev.acq.learner.explain.Exclusions;
import java.util.ArrayList;
import java.util.List;

/**
 * How the version spaces of two models relate, with the evidence.
 *
 * @param collapsed whether either has collapsed, and so is empty
 */
public record ModelComparison(Inclusion.Kind kind, boolean collapsed, List<Explanation> evidence) {
  private static final int ITEMS_SHOWN = 5;

  /** A model, and what the sentences call it. */
  public record Named(String name, GroundModel model) {}

  /** A model with its version space over the first model's candidates. */
  private record Side(String name, Words words, VersionSpace space) {}

  /**
   * Compares two separately ground models.
   *
   * @throws InvalidInputException if they differ in variables, candidates or givens
   */
  public static ModelComparison of(Named first, Named second, Cancellation cancellation) {
    Alignment alignment =
        Alignment.of(first.model().problem(), second.model().problem(), cancellation);
    if (!(alignment instanceof Alignment.Aligned aligned)) {
      Alignment.Mismatch mismatch = (Alignment.Mismatch) alignment;
      throw mismatch.inFirst()
          ? refusal(mismatch, first, second)
          : refusal(mismatch, second, first);
    }
    Side one = side(first, VersionSpace.of(first.model().problem(), cancellation));
    Side other = side(second, VersionSpace.of(aligned.second(), cancellation));
    Inclusion inclusion = VersionSpaces.compare(one.space(), other.space(), cancellation);
    boolean collapsed = one.space().isCollapsed() || other.space().isCollapsed();
    List<Explanation> evidence = new ArrayList<>();
    if (collapsed) {
      List.of(one, other).stream()
          .filter(side -> side.space().isCollapsed())
          .forEach(side -> evidence.add(collapse(side)));
    } else if (inclusion.kind() == Inclusion.Kind.DISJOINT) {
      evidence.add(disjoint(one, other, cancellation));
    } else {
      evidence.add(
          Explanation.of(Sentence.of(meaning(inclusion.kind(), one.name(), other.name()))));
      addSurplus(evidence, one, inclusion.first(), one.words());
      addSurplus(evidence, other, inclusion.second(), one.words());
    }
    return new ModelComparison(inclusion.kind(), collapsed, List.copyOf(evidence));
  }

  private static Side side(Named named, VersionSpace space) {
    return new Side(named.name(), new Words(named.model()), space);
  }

  private static InvalidInputException refusal(
      Alignment.Mismatch mismatch, Named has, Named lacks) {
    GroundModel model = has.model();
    Words words = new Words(model);
    int index = mismatch.index();
    String cause =
        switch (mismatch.subject()) {
          case VARIABLE -> " has no variable " + model.vocabulary().source(index);
          case DOMAIN -> " gives " + model.vocabulary().source(index) + " other values";
          case CANDIDATE -> " has no candidate " + words.candidate(index).text();
          case GIVEN -> " has no given " + words.given(index).text();
        };
    return new InvalidInputException(
        switch (mismatch.subject()) {
          case VARIABLE, DOMAIN -> model.trace().variable(index);
          case CANDIDATE -> model.trace().candidate(index);
          case GIVEN -> model.trace().given(index);
        },
        lacks.name()
            + cause
            + "; to be compared, models must share variables, candidates and givens");
  }

  private static String meaning(Inclusion.Kind kind, String first, String second) {
    if (kind == Inclusion.Kind.EQUAL) {
      return "They exclude the same candidates, and their negative examples demand the same.";
    }
    if (kind == Inclusion.Kind.OVERLAPPING) {
      return "Some networks agree with both, and each model rules out some that the other allows.";
    }
    boolean subset = kind == Inclusion.Kind.SUBSET;
    return (subset ? first : second)
        + " has learned all that "
        + (subset ? second : first)
        + " has, and more.";
  }

  private static Explanation collapse(Side side) {
    return Explanation.of(
        Sentence.of(side.name(), " has collapsed, so its version space is empty."),
        Sentence.of(
            "In conflict: ", side.words().examples(side.space().conflicts(), Words.FEW), "."));
  }

  private static void addSurplus(
      List<Explanation> evidence, Side side, Inclusion.Surplus surplus, Words library) {
    List<Sentence> reasons = new ArrayList<>();
    for (int id : first(surplus.excluded())) {
      Sentence positive = side.words().labelled(side.space().excludedBy(id).orElseThrow());
      reasons.add(Sentence.capitalised(positive, " excludes ", library.candidate(id), "."));
    }
    addRest(reasons, surplus.excluded(), "more excluded candidate");
    for (Clause clause : first(surplus.clauses())) {
      Sentence negative = side.words().labelled(clause.example());
      reasons.add(Sentence.capitalised(negative, " shows that ", library.demand(clause), "."));
    }
    addRest(reasons, surplus.clauses(), "more such negative example");
    if (!reasons.isEmpty()) {
      evidence.add(new Explanation(Sentence.of("Only in ", side.name(), ":"), reasons));
    }
  }

  private static Explanation disjoint(Side one, Side other, Cancellation cancellation) {
    VersionSpace both = VersionSpaces.intersection(one.space(), other.space(), cancellation);
    Exclusions exclusions = new Exclusions(both);
    List<Sentence> reasons = new ArrayList<>();
    for (int negative : first(both.conflicts())) {
      List<Integer> against = Conflicts.of(exclusions, negative, cancellation).against();
      reasons.add(
          Sentence.of(
              "All that ",
              placed(negative, one, other),
              " violates is excluded by ",
              Words.list(against, example -> placed(example, one, other), "and", Words.MANY),
              "."));
    }
    addRest(reasons, both.conflicts(), "more conflict");
    return new Explanation(Sentence.of("No network agrees with both."), reasons);
  }

  private static Sentence placed(int example, Side one, Side other) {
    int own = one.space().problem().examples().size();
    Side side = example < own ? one : other;
    Sentence name = side.words().labelled(example < own ? example : example - own);
    return Sentence.of(name, " (", side.name(), ")");
  }

  private static <T> List<T> first(List<T> items) {
    return items.subList(0, Math.min(ITEMS_SHOWN, items.size()));
  }

  private static void addRest(List<Sentence> reasons, List<?> items, String noun) {
    if (items.size() > ITEMS_SHOWN) {
      reasons.add(Sentence.of("And ", Numerals.count(items.size() - ITEMS_SHOWN, noun), "."));
    }
  }
}
