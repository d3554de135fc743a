package dev.acq.ide.rename;

import dev.acq.analysis.ground.Expectation;
import dev.acq.analysis.ground.GroundModel;
import dev.acq.analysis.ground.PredictionCase;
import dev.acq.core.Variable;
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
            model -> model.problem().candidates().stream().map(each -> each.constraint().term()),
            model -> model.problem().givens().stream().map(each -> each.constraint().term()),
            model ->
                model.problem().examples().stream()
                    .map(each -> List.of(each.label(), each.values())),
            model -> model.cases().stream().map(PredictionCase::values),
            model -> model.expectations().stream().map(Meaning::of));
    return aspects.stream()
        .allMatch(aspect -> aspect.apply(first).toList().equals(aspect.apply(second).toList()));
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
