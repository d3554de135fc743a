package dev.acq.analysis.explain;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Problem;
import dev.acq.grounder.GroundModel;
import dev.acq.learner.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names the things of one model, with links to where they are written. Long lists are cut. */
final class Words {
  /** For lists that only illustrate. */
  static final int FEW = 4;

  /** For lists that are the evidence itself. */
  static final int MANY = 40;

  static final int MAX_VALUES = 12;
  private static final int MAX_SOURCE = 160;

  /** The values say which part is violated, so a long one is not spelled out. */
  private static final int MAX_PART = 60;

  private final GroundModel model;
  private final ExampleNames names;

  Words(GroundModel model) {
    this.model = model;
    names = new ExampleNames(model);
  }

  Problem problem() {
    return model.problem();
  }

  Vocabulary vocabulary() {
    return model.vocabulary();
  }

  Example exampleAt(int position) {
    return problem().examples().get(position);
  }

  Constraint constraintOf(int candidate) {
    return problem().candidates().get(candidate).constraint();
  }

  Sentence example(int position) {
    return names.of(position);
  }

  Sentence examples(List<Integer> positions, int limit) {
    return names.of(positions, limit);
  }

  Sentence labelled(int position) {
    return names.labelled(position);
  }

  Sentence labelled(List<Integer> positions) {
    return names.labelled(positions);
  }

  Span candidate(int id) {
    String title = problem().candidates().get(id).title(vocabulary());
    return Span.code(shortened(title), model.trace().candidate(id));
  }

  Span given(int id) {
    String title = problem().givens().get(id).title(vocabulary());
    return Span.code(shortened(title), model.trace().given(id));
  }

  Span rule(String name) {
    return Span.name(name, model.trace().rule(name));
  }

  Span source(Constraint constraint) {
    return Span.code(shortened(constraint.source(vocabulary())));
  }

  private static String shortened(String source) {
    return source.codePointCount(0, source.length()) <= MAX_SOURCE
        ? source
        : source.substring(0, source.offsetByCodePoints(0, MAX_SOURCE)) + "...";
  }

  Sentence candidates(List<Integer> ids) {
    return list(ids, this::candidate, "and", FEW);
  }

  Sentence variables(List<Integer> indices) {
    return list(indices, index -> vocabulary().source(index), "and", MAX_VALUES);
  }

  /** As {@code a must hold} or {@code a, b or c must hold}. */
  Sentence demand(Clause clause) {
    int size = clause.candidates().size();
    List<Integer> first = clause.candidates().stream().limit(FEW + 1L).boxed().toList();
    return size <= FEW + 1
        ? Sentence.of(list(first, this::candidate, "or", size), " must hold")
        : Sentence.of(
            "one of ",
            Numerals.count(size, "candidate"),
            " must hold, such as ",
            candidate(first.get(0)));
  }

  /** As {@code x = 1, y = 2}, for those of the variables that have a value. */
  String values(Assignment values, int[] variables) {
    int[] assigned = IntStream.of(variables).filter(values::has).toArray();
    String shown =
        IntStream.of(assigned)
            .limit(MAX_VALUES)
            .mapToObj(variable -> value(values, variable))
            .collect(Collectors.joining(", "));
    return assigned.length <= MAX_VALUES
        ? shown
        : shown + " and " + Numerals.count(assigned.length - MAX_VALUES, "more value");
  }

  private String value(Assignment values, int variable) {
    Domain domain = vocabulary().domain(variable);
    // A reader looks for a price or a date in the table, so it keeps the spelling that it has
    // there.
    return vocabulary().source(variable)
        + " = "
        + (domain.sort() == Sort.INTEGER
            ? vocabulary().text(variable, values.get(variable))
            : vocabulary().source(domain, values.get(variable)));
  }

  /** The values with which an example violates a constraint, and the part that they violate. */
  Sentence violation(Constraint constraint, Assignment values) {
    Part part =
        constraint.parts().stream()
            .filter(each -> each.isViolatedBy(values.view()))
            .findFirst()
            .orElseThrow();
    String shown = values(values, part.scope());
    Span source = source(Constraint.of(part));
    return Sentence.of(
        shown.isEmpty() ? "whatever the values" : "with " + shown,
        part.isAssigned(values.view()) || shown.isEmpty() ? "" : ", whatever the rest",
        constraint.parts().size() == 1 || source.text().length() > MAX_PART
            ? ""
            : Sentence.of(", in its part ", source));
  }

  /** As {@code a, b and c}. More than the limit are counted, unless that is only one. */
  static <T> Sentence list(List<T> items, Function<T, Object> name, String last, int limit) {
    int shown = items.size() <= limit + 1 ? items.size() : limit;
    List<Object> pieces = new ArrayList<>();
    for (int i = 0; i < shown; i++) {
      pieces.add(i == 0 ? "" : i == items.size() - 1 ? " " + last + " " : ", ");
      pieces.add(name.apply(items.get(i)));
    }
    if (shown < items.size()) {
      pieces.add(" " + last + " " + Numerals.number(items.size() - shown) + " more");
    }
    return Sentence.of(pieces.toArray());
  }

  /** The form that agrees with a list. */
  static String agree(List<?> items, String one, String several) {
    return Numerals.agreeing(items.size(), one, several);
  }
}
