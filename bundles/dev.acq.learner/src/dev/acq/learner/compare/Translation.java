package dev.acq.learner.compare;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Constraints;
import dev.acq.core.problem.Example;
import dev.acq.core.term.ConstantArray;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries constraints and examples over to a vocabulary that has the same variables by name. */
final class Translation {
  private final Vocabulary from;
  private final Constraints to;
  private final int[] variables;

  Translation(Vocabulary from, Constraints to) {
    this.from = from;
    this.to = to;
    variables =
        from.variables().stream()
            .mapToInt(variable -> to.vocabulary().find(variable.name()).orElseThrow().index())
            .toArray();
  }

  static boolean sameValues(Vocabulary one, Domain own, Vocabulary another, Domain other) {
    if (own.sort() != other.sort()
        || !own.unit().equals(other.unit())
        || own.size() != other.size()) {
      return false;
    }
    return own.sort() == Sort.SYMBOL
        ? names(one, own).equals(names(another, other))
        : own.equals(other) || own.values().allMatch(other::contains);
  }

  private static Set<String> names(Vocabulary vocabulary, Domain symbols) {
    return symbols.values().mapToObj(vocabulary.symbols()::name).collect(Collectors.toSet());
  }

  Constraint of(Constraint constraint) {
    return to.of(term(constraint.term()));
  }

  Example of(Example example) {
    int[] values = Assignment.blank(variables.length);
    for (int variable : example.values().assigned().toArray()) {
      values[variables[variable]] =
          value(from.domain(variable).sort(), example.values().get(variable));
    }
    return new Example(example.name(), example.label(), Assignment.of(values));
  }

  private Term term(Term term) {
    List<Term> operands = term.operands().stream().map(this::term).toList();
    if (term instanceof Term.Var variable) {
      return new Term.Var(variable.sort(), variables[variable.index()]);
    } else if (term instanceof Term.Constant constant) {
      return new Term.Constant(
          constant.sort(), value(constant.sort(), constant.value()), constant.unit());
    } else if (term instanceof Term.In in) {
      return new Term.In(operands.get(0), domain(in.set()), in.negated());
    } else if (term instanceof Term.Rank rank) {
      return new Term.Rank(operands.get(0), domain(rank.order()));
    } else if (term instanceof Term.Lookup lookup) {
      return new Term.Lookup(array(lookup.array()), operands);
    }
    return Terms.withOperands(term, operands);
  }

  private ConstantArray array(ConstantArray array) {
    return new ConstantArray(
        array.name(),
        array.axes().stream().map(this::domain).toList(),
        array.sort(),
        array.cells().stream().map(cell -> value(array.sort(), cell)).toList(),
        array.unit());
  }

  private Domain domain(Domain domain) {
    if (domain.sort() != Sort.SYMBOL) {
      return domain;
    }
    int[] ids = domain.values().map(id -> value(Sort.SYMBOL, id)).toArray();
    return domain.isOrdered() ? Domain.of(Sort.SYMBOL, ids) : Domain.unorderedSymbols(ids);
  }

  private int value(Sort sort, int value) {
    return sort == Sort.SYMBOL
        ? to.vocabulary().symbols().intern(from.symbols().name(value))
        : value;
  }
}
