package dev.acq.ide.problems;

import dev.acq.analysis.Analysis;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.source.Diagnostic;
import dev.acq.ide.Results;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The errors that the command reports too, and what only an editor has room for. */
public final class Problems {
  private static final int MOST_OPPONENTS = 100;

  private Problems() {}

  public static List<Diagnostic> of(Results results, Cancellation cancellation) {
    List<Diagnostic> errors = results.analysis().errors(cancellation);
    List<Diagnostic> problems = new ArrayList<>(errors);
    problems.addAll(otherSide(results, errors, cancellation));
    problems.addAll(results.forecast().warnings());
    problems.addAll(OpenScopes.of(results));
    return problems;
  }

  /** The examples that oppose those in conflict, and the suspects of the smallest repair. */
  private static List<Diagnostic> otherSide(
      Results results, List<Diagnostic> errors, Cancellation cancellation) {
    List<Integer> reported =
        errors.stream()
            .filter(error -> error.code().equals(Analysis.CONFLICT))
            .map(error -> Integer.valueOf(error.data().get(0)))
            .toList();
    Map<Integer, String> messages = new LinkedHashMap<>();
    results
        .repair()
        .ifPresent(
            repair -> {
              for (int i = 0; i < repair.steps().size(); i++) {
                messages.put(
                    repair.steps().get(i).example(), repair.explanation().reasons().get(i).text());
              }
            });
    List<Example> examples = results.analysis().problem().examples();
    for (int example : reported) {
      for (int opponent :
          results.analysis().explainer().conflict(example, cancellation).against()) {
        messages.putIfAbsent(
            opponent,
            "Positive "
                + examples.get(opponent).name()
                + " is in conflict with negative "
                + examples.get(example).name()
                + ": it excludes a candidate that could reject it.");
      }
    }
    reported.forEach(messages::remove);
    return messages.entrySet().stream()
        .limit(MOST_OPPONENTS)
        .map(
            entry ->
                Diagnostic.error(results.model().trace().example(entry.getKey()), entry.getValue())
                    .withCode(Analysis.CONFLICT, entry.getKey().toString()))
        .toList();
  }
}
