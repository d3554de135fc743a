package dev.acq.ide.findings;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.explain.Explainer;
import dev.acq.analysis.explain.Sentence;
import dev.acq.core.Cancellation;
import dev.acq.core.source.Diagnostic;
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
    Map<Integer, Sentence> suspects = results.suspects();
    List<Diagnostic> problems = new ArrayList<>();
    errors.forEach(error -> problems.add(withAdvice(error, suspects)));
    problems.addAll(otherSide(results, errors, cancellation));
    problems.addAll(results.forecast().warnings());
    problems.addAll(OpenScopes.of(results));
    problems.addAll(
        CellProblems.of(results.analysis(), results.document().sources(), cancellation));
    return problems;
  }

  /** Most examples in conflict are rightly labelled, so those that the repair changes say so. */
  private static Diagnostic withAdvice(Diagnostic error, Map<Integer, Sentence> suspects) {
    Sentence advice =
        error.code().equals(Analysis.CONFLICT) ? suspects.get(exampleOf(error)) : null;
    return advice == null
        ? error
        : new Diagnostic(
            error.severity(),
            error.location(),
            error.message() + " " + advice.text(),
            error.code(),
            error.data());
  }

  private static int exampleOf(Diagnostic conflict) {
    return Integer.parseInt(conflict.data().get(0));
  }

  /** The examples that oppose those in conflict, and the suspects of the smallest repair. */
  private static List<Diagnostic> otherSide(
      Results results, List<Diagnostic> errors, Cancellation cancellation) {
    List<Integer> reported =
        errors.stream()
            .filter(error -> error.code().equals(Analysis.CONFLICT))
            .map(Problems::exampleOf)
            .toList();
    Map<Integer, String> messages = new LinkedHashMap<>();
    results.suspects().forEach((example, advice) -> messages.put(example, advice.text()));
    Explainer explainer = results.analysis().explainer();
    for (int example : reported) {
      for (int opponent : explainer.conflict(example, cancellation).against()) {
        messages.putIfAbsent(
            opponent,
            "Nothing can reject "
                + explainer.mention(example).text()
                + ", and "
                + explainer.mention(opponent).text()
                + " excludes a candidate that would.");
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
