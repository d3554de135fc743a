package dev.acq.analysis.check;

import dev.acq.core.source.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * What a check of one file found. It holds nothing of the analysis, so that many fit in memory.
 *
 * @param read every model and table that it read or missed, itself first
 * @param summary its state and counts, in a line
 * @param remarks warnings and notes
 * @param tests that it is valid, that it is consistent, and each of its expectations
 */
public record CheckedModel(
    Path file,
    List<Path> read,
    Outcome outcome,
    String summary,
    List<Diagnostic> remarks,
    List<Test> tests) {
  /** From best to worst. */
  public enum Outcome {
    PASSED,
    /** It is no model on its own, and was checked as part of those that import it. */
    IMPORTED,
    FAILED,
    INVALID
  }

  /** One test, which passes if it has no errors. */
  public record Test(String name, List<Diagnostic> errors) {}

  public boolean passes() {
    return outcome == Outcome.PASSED || outcome == Outcome.IMPORTED;
  }

  public List<Diagnostic> errors() {
    return tests.stream().flatMap(test -> test.errors().stream()).toList();
  }
}
