package dev.acq.analysis;

import dev.acq.core.source.Diagnostic;
import dev.acq.grounder.examples.Expectation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How an expectation fared.
 *
 * @param title what it expects, in a few words: {@code fixed x1 >= x3}
 * @param failure an error that says what was found instead
 * @param inDrafts an error at each place of a draft that is at fault
 */
public record TestedExpectation(
    Expectation expectation,
    String title,
    Optional<Diagnostic> failure,
    List<Diagnostic> inDrafts) {
  /** The failure, and then what it found in other files. */
  public List<Diagnostic> errors() {
    return Stream.concat(failure.stream(), inDrafts.stream()).toList();
  }

  public boolean holds() {
    return failure.isEmpty();
  }
}
