package dev.acq.solver.optimize;

import dev.acq.core.Domain;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The domains that the conditions on one variable leave, and the other conditions. */
record Narrowing(List<Domain> domains, List<Term> conditions) {
  private static final int MOST_TESTED = 5_000;

  /** Empty if a variable has no value left. */
  static Optional<Narrowing> of(Vocabulary vocabulary, List<Term> conditions) {
    Narrowing result =
        new Narrowing(
            new ArrayList<>(vocabulary.variables().stream().map(Variable::domain).toList()),
            new ArrayList<>());
    conditions.forEach(each -> result.rest(each).ifPresent(result.conditions::add));
    return result.domains.stream().anyMatch(each -> each.size() == 0)
        ? Optional.empty()
        : Optional.of(result);
  }

  /** Conjunctions stay whole, since some are recognised as global constraints. */
  private Optional<Term> rest(Term condition) {
    if (Terms.is(condition, Operator.AND)) {
      List<Term> parts = new ArrayList<>();
      condition.operands().forEach(each -> rest(each).ifPresent(parts::add));
      return Optional.of(new Term.Apply(Operator.AND, parts));
    }
    int[] scope = SmallScope.of(condition, 1);
    if (scope.length != 1 || domains.get(scope[0]).size() > MOST_TESTED) {
      return Optional.of(condition);
    }
    Domain domain = domains.get(scope[0]);
    domains.set(scope[0], domain.with(SmallScope.satisfying(condition, domain)));
    return Optional.empty();
  }
}
