package dev.acq.analysis.explain;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.problem.Problem;
import dev.acq.core.source.InvalidInputException;
import dev.acq.grounder.GroundModel;
import dev.acq.language.acq.ConstStatement;
import dev.acq.language.acq.DomainStatement;
import dev.acq.language.acq.RelationStatement;
import dev.acq.language.acq.Statement;
import dev.acq.language.acq.VarStatement;
import dev.acq.language.parsing.Syntax;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.compare.Alignment;
import dev.acq.learner.compare.Inclusion;
import dev.acq.learner.compare.VersionSpaces;
import dev.acq.learner.explain.Conflicts;
import dev.acq.learner.explain.Exclusions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    List<Problem> problems =
        first.model().general().isPresent() || second.model().general().isPresent()
            ? sideBySide(first, second)
            : aligned(first, second, cancellation);
    Side one = side(first, VersionSpace.of(problems.get(0), cancellation));
    Side other = side(second, VersionSpace.of(problems.get(1), cancellation));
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

  private static List<Problem> aligned(Named first, Named second, Cancellation cancellation) {
    Alignment alignment =
        Alignment.of(first.model().problem(), second.model().problem(), cancellation);
    if (alignment instanceof Alignment.Aligned aligned) {
      return List.of(first.model().problem(), aligned.second());
    }
    throw refusal((Alignment.Mismatch) alignment, first, second, "");
  }

  private static List<Problem> sideBySide(Named first, Named second) {
    requireDeclarations(first, second);
    requireDeclarations(second, first);
    SideBySide both = new SideBySide(first.model().problem(), second.model().problem());
    Optional<Alignment.Mismatch> mismatch = both.mismatch();
    if (mismatch.isPresent()) {
      throw refusal(
          mismatch.get(),
          first,
          second,
          mismatch.get().subject() == Alignment.Subject.CANDIDATE
              ? ", and with inputs, holes or built-in patterns the candidates depend on the examples"
              : "");
    }
    return both.problems();
  }

  /** Equal sources mean the same only under equal declarations. */
  private static void requireDeclarations(Named has, Named other) {
    Set<String> shared = declarations(other).map(ModelComparison::text).collect(Collectors.toSet());
    Optional<Statement> stray =
        declarations(has).filter(each -> !shared.contains(text(each))).findFirst();
    if (stray.isPresent()) {
      throw new InvalidInputException(
          Syntax.locate(stray.get()),
          other.name()
              + " lacks this declaration; to be compared, models with inputs, holes or built-in patterns must share all of them");
    }
  }

  private static Stream<Statement> declarations(Named named) {
    return named.model().program().statements().stream()
        .filter(
            each ->
                each instanceof ConstStatement
                    || each instanceof DomainStatement
                    || each instanceof VarStatement
                    || each instanceof RelationStatement);
  }

  private static String text(Statement statement) {
    return Syntax.oneLine(statement).replace(" ", "");
  }

  private static Side side(Named named, VersionSpace space) {
    return new Side(named.name(), new Words(named.model()), space);
  }

  private static InvalidInputException refusal(
      Alignment.Mismatch mismatch, Named first, Named second, String remark) {
    Named has = mismatch.inFirst() ? first : second;
    Named lacks = mismatch.inFirst() ? second : first;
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
            + "; to be compared, models must share variables, candidates and givens"
            + remark);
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
