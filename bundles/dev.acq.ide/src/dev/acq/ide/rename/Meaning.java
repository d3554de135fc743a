package dev.acq.ide.rename;

import dev.acq.core.Variable;
import dev.acq.core.term.Term;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.examples.Expectation;
import dev.acq.grounder.examples.PredictionCase;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compares two groundings by the numbers of their variables and values, which ignore names. */
final class Meaning {
  private Meaning() {}

  static boolean isSame(GroundModel first, GroundModel second) {
    List<Function<GroundModel, Stream<?>>> aspects =
        List.of(
            model -> model.vocabulary().variables().stream().map(Variable::domain),
            model ->
                model.problem().candidates().stream().map(each -> of(each.constraint().term())),
            model -> model.problem().givens().stream().map(each -> of(each.constraint().term())),
            model ->
                model.problem().examples().stream()
                    .map(each -> List.of(each.label(), each.values())),
            model -> model.cases().stream().map(PredictionCase::values),
            model -> model.expectations().stream().map(Meaning::of));
    return aspects.stream()
        .allMatch(aspect -> aspect.apply(first).toList().equals(aspect.apply(second).toList()));
  }

  /** A term less the names of its constant arrays, the only names that terms hold. */
  private static Object of(Term term) {
    Object head = term.getClass();
    if (term.operands().isEmpty()) {
      return term;
    } else if (term instanceof Term.Apply apply) {
      head = apply.operator();
    } else if (term instanceof Term.Compare compare) {
      head = compare.comparison();
    } else if (term instanceof Term.In in) {
      head = List.of(in.set(), in.negated());
    } else if (term instanceof Term.Lookup lookup) {
      head = lookup.array().cells();
    }
    return List.of(head, term.operands().stream().map(Meaning::of).toList());
  }

  private static Object of(Expectation expectation) {
    if (expectation instanceof Expectation.Status status) {
      return status.candidate();
    }
    return expectation instanceof Expectation.Verdict verdict
        ? verdict.values()
        : expectation.getClass();
  }
}
