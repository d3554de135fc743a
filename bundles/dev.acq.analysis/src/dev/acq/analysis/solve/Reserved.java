package dev.acq.analysis.solve;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.grounder.instances.Draft;
import dev.acq.tables.plans.Word;
import dev.acq.tables.text.Spellings;
import dev.acq.tables.text.Texts;
import dev.acq.tables.values.ValueReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** A value that only the draft may hold, and what it is for each domain that has it. */
record Reserved(String text, Map<Domain, Integer> values) {
  static Reserved of(String text, Draft draft) {
    Vocabulary vocabulary = draft.instance().vocabulary();
    Map<Domain, Integer> values = new HashMap<>();
    for (ArrayShape shape : vocabulary.shapes()) {
      read(text, draft, shape).ifPresent(value -> values.put(shape.domain(), value));
    }
    if (values.isEmpty()) {
      throw new BadRequestException(
          "no variable can have the value "
              + Texts.shown(text)
              + vocabulary.shapes().stream()
                  .limit(1)
                  .map(
                      shape ->
                          "; "
                              + shape.name()
                              + " has "
                              + ValueReader.allowed(shape.domain(), vocabulary.symbols()))
                  .collect(Collectors.joining()));
    }
    return new Reserved(text, values);
  }

  private static Optional<Integer> read(String text, Draft draft, ArrayShape shape) {
    Vocabulary vocabulary = draft.instance().vocabulary();
    if (shape.domain().sort() == Sort.SYMBOL) {
      Spellings<Integer> names = new Spellings<>();
      shape.domain().values().forEach(each -> names.add(vocabulary.symbols().name(each), each));
      return names.findValue(text);
    }
    try {
      return shape.size() == 0
          ? Optional.empty()
          : Optional.of(new Word(text, draft.location()).read(vocabulary, shape.first()));
    } catch (InvalidInputException notItsValue) {
      return Optional.empty();
    }
  }

  boolean is(Domain domain, int value) {
    return Objects.equals(values.get(domain), value);
  }

  /** That no cell gets it which does not hold it in the draft. */
  Term condition(Draft draft) {
    Vocabulary vocabulary = draft.instance().vocabulary();
    List<Term> parts = new ArrayList<>();
    for (Variable variable : vocabulary.variables()) {
      Integer value = values.get(variable.domain());
      if (value != null && draft.plan().values()[variable.index()] != value) {
        parts.add(
            Terms.compare(
                Terms.variable(vocabulary, variable.index()),
                Comparison.UNEQUAL,
                Terms.value(variable.domain(), value)));
      }
    }
    return new Term.Apply(Operator.AND, parts);
  }

  /**
   * Whether a term tells no two values apart but for the reserved, so that the draft decides it.
   */
  static boolean decide(List<Reserved> reserved, Term term, Vocabulary vocabulary) {
    List<Term> operands = term.operands();
    if (!operands.isEmpty() && operands.get(0) instanceof Term.Var variable) {
      Domain domain = vocabulary.domain(variable.index());
      IntPredicate isReserved = value -> reserved.stream().anyMatch(each -> each.is(domain, value));
      if (term instanceof Term.In in) {
        return in.set().values().allMatch(isReserved)
            || domain
                .values()
                .allMatch(value -> in.set().contains(value) || isReserved.test(value));
      } else if (term instanceof Term.Compare compare
          && !compare.comparison().needsOrder()
          && compare.right() instanceof Term.Constant constant) {
        return isReserved.test(constant.value());
      }
    }
    return !(term instanceof Term.Var)
        && operands.stream().allMatch(each -> decide(reserved, each, vocabulary));
  }
}
