package dev.acq.analysis;

import dev.acq.core.source.Diagnostic;
import dev.acq.grounder.examples.Expectation;
import java.util.Optional;

/**
 * How an expectation fared.
 *
 * @param title what it expects, in a few words: {@code fixed x1 >= x3}
 * @param failure an error that says what was found instead
 */
public record TestedExpectation(
    Expectation expectation, String title, Optional<Diagnostic> failure) {
  public boolean holds() {
    return failure.isEmpty();
  }
}
