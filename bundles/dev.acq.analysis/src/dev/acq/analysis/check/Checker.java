package dev.acq.analysis.check;

import dev.acq.analysis.Analysis;
import dev.acq.analysis.Analyzer;
import dev.acq.analysis.TestedExpectation;
import dev.acq.analysis.check.CheckedModel.Outcome;
import dev.acq.analysis.check.CheckedModel.Test;
import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Sources;
import dev.acq.grounder.GroundModel;
import dev.acq.grounder.Grounding;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Validates and learns models, and tests their expectations. */
public final class Checker {
  private Checker() {}

  /**
   * One result for each distinct file, in order. A file that is no model on its own passes if
   * another of these imports it, since its errors then show there.
   *
   * @param files absolute and normalised
   * @param learned is shown each analysis, before it is let go
   */
  public static List<CheckedModel> check(
      List<Path> files, Consumer<Analysis> learned, Cancellation cancellation) {
    Map<Path, CheckedModel> runs = new LinkedHashMap<>();
    for (Path file : files) {
      runs.computeIfAbsent(file, each -> run(each, learned, cancellation));
    }
    return runs.values().stream()
        .map(run -> isFragment(run, runs.values()) ? fragment(run) : run)
        .toList();
  }

  private static boolean isFragment(CheckedModel run, Collection<CheckedModel> all) {
    // Invalid files that import each other must not excuse each other.
    return run.outcome() == Outcome.INVALID
        && all.stream()
            .filter(other -> other.read().contains(run.file()))
            .anyMatch(
                other -> other.outcome() != Outcome.INVALID || !run.read().contains(other.file()));
  }

  private static CheckedModel fragment(CheckedModel run) {
    return new CheckedModel(
        run.file(),
        run.read(),
        Outcome.IMPORTED,
        "checked with the models that import it",
        List.of(),
        List.of());
  }

  private static CheckedModel run(
      Path file, Consumer<Analysis> learned, Cancellation cancellation) {
    Analyzer analyzer = new Analyzer(file);
    Grounding grounding = analyzer.ground(Sources.DISK, cancellation);
    GroundModel model;
    try {
      model = Analyzer.learnable(grounding);
    } catch (InvalidInputException e) {
      return invalid(file, grounding.files(), e.diagnostics());
    }
    Analysis analysis = analyzer.learn(model, cancellation);
    learned.accept(analysis);
    return tested(file, analysis, cancellation);
  }

  private static CheckedModel invalid(Path file, List<Path> read, List<Diagnostic> diagnostics) {
    List<Diagnostic> errors = diagnostics.stream().filter(Diagnostic::isError).toList();
    List<Diagnostic> remarks = diagnostics.stream().filter(each -> !each.isError()).toList();
    String summary = Numerals.count(errors.size(), "error");
    return new CheckedModel(
        file, read, Outcome.INVALID, summary, remarks, List.of(new Test("is valid", errors)));
  }

  private static CheckedModel tested(Path file, Analysis analysis, Cancellation cancellation) {
    List<Test> tests = new ArrayList<>();
    tests.add(new Test("is valid", List.of()));
    tests.add(new Test("is consistent", analysis.inconsistencies(cancellation)));
    for (TestedExpectation tested : analysis.expectations()) {
      tests.add(new Test("expect " + tested.title(), tested.errors()));
    }
    Outcome outcome = analysis.passes() ? Outcome.PASSED : Outcome.FAILED;
    return new CheckedModel(
        file,
        analysis.model().files(),
        outcome,
        summary(analysis),
        analysis.model().diagnostics(),
        List.copyOf(tests));
  }

  private static String summary(Analysis analysis) {
    Learned learned = analysis.learned();
    StringBuilder summary = new StringBuilder();
    if (learned.problem().candidates().isEmpty() && !learned.state().isBroken()) {
      summary.append("no candidates");
    } else {
      summary
          .append(learned.state().word())
          .append(
              Stream.of(Status.values())
                  .map(status -> Numerals.number(learned.count(status)) + " " + status.word())
                  .collect(Collectors.joining(", ", "; ", "")));
    }
    if (!analysis.expectations().isEmpty()) {
      long held = analysis.expectations().stream().filter(TestedExpectation::holds).count();
      summary
          .append("; expectations met: ")
          .append(held)
          .append(" of ")
          .append(analysis.expectations().size());
    }
    return summary.toString();
  }
}
