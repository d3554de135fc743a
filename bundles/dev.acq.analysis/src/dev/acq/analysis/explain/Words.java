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
import dev.acq.grounder.general.General;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.instances.GroundInstance;
import dev.acq.learner.Clause;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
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

  /** Whether an example has a value for every variable of its own instance. */
  boolean isComplete(int position) {
    return model
        .general()
        .map(general -> general.examples().get(position).plan().isComplete())
        .orElseGet(() -> exampleAt(position).values().isComplete());
  }

  /** By its name or its expression; a built-in one by its sentence. */
  Span candidate(int id) {
    if (constraintOf(id) instanceof RuleConstraint general && RuleConstraint.isBuiltIn(general)) {
      return Span.name('"' + general.rule().sentence() + '"', model.trace().candidate(id));
    }
    String title = problem().candidates().get(id).title(vocabulary());
    return Span.code(shortened(title), model.trace().candidate(id));
  }

  /** The variables that some values are about: with inputs, the copy of one instance. */
  int[] variablesIn(Assignment values) {
    return model
        .general()
        .map(general -> general.copies().variablesIn(values.view()))
        .orElseGet(() -> IntStream.range(0, values.size()).toArray());
  }

  /** The inputs of the instance that some values are about, to stand before them; else nothing. */
  Sentence inputs(Assignment values) {
    General general = model.general().filter(General::hasInputs).orElse(null);
    if (general == null) {
      return Sentence.of();
    }
    Instance instance = general.copies().plans(values.view()).get(0).instance();
    String inputs =
        String.join(", ", general.instances().of(instance).inputs(general.instances().schema()));
    return IntStream.range(0, general.examples().size())
        .filter(
            position ->
                inputs.length() > MAX_PART
                    && general.examples().get(position).plan().instance().equals(instance))
        .mapToObj(position -> Sentence.of("for the inputs of ", example(position), ", "))
        .findFirst()
        .orElse(Sentence.of("for ", shortened(inputs), ", "));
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
    return values(values, variables, vocabulary());
  }

  private static String values(Assignment values, int[] variables, Vocabulary vocabulary) {
    int[] assigned = IntStream.of(variables).filter(values::has).toArray();
    String shown =
        IntStream.of(assigned)
            .limit(MAX_VALUES)
            .mapToObj(variable -> value(values, variable, vocabulary))
            .collect(Collectors.joining(", "));
    return assigned.length <= MAX_VALUES
        ? shown
        : shown + " and " + Numerals.count(assigned.length - MAX_VALUES, "more value");
  }

  private static String value(Assignment values, int variable, Vocabulary vocabulary) {
    Domain domain = vocabulary.domain(variable);
    // A reader looks for a price or a date in the table, so it keeps the spelling that it has
    // there.
    return vocabulary.source(variable)
        + " = "
        + (domain.sort() == Sort.INTEGER
            ? vocabulary.text(variable, values.get(variable))
            : vocabulary.source(domain, values.get(variable)));
  }

  /** The values with which an example violates a constraint, and the part that they violate. */
  Sentence violation(Constraint constraint, Assignment values) {
    if (!(constraint instanceof RuleConstraint general)) {
      return violation(constraint, values, vocabulary());
    }
    Plan plan = general.violator(values.view()).orElseThrow();
    GroundInstance instance = general.instances().of(plan.instance());
    Assignment own = Assignment.of(plan.values());
    if (!RuleConstraint.isBuiltIn(general)) {
      return violation(
          instance.constraints().of(RuleConstraint.term(general.rule(), instance)),
          own,
          instance.vocabulary());
    }
    Rule.Breach breach = general.rule().breaches(plan).get(0);
    return Sentence.of(
        breach.finding().isEmpty()
            ? "with " + values(own, breach.variables(), instance.vocabulary())
            : "as " + breach.finding(),
        breach.label().isEmpty() ? "" : " (" + breach.label() + ")");
  }

  private static Sentence violation(
      Constraint constraint, Assignment values, Vocabulary vocabulary) {
    Part part =
        constraint.parts().stream()
            .filter(each -> each.isViolatedBy(values.view()))
            .findFirst()
            .orElseThrow();
    String shown = values(values, part.scope(), vocabulary);
    Span source = Span.code(shortened(Constraint.of(part).source(vocabulary)));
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
