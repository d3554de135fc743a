package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.source.Location;
import dev.acq.core.source.Sources;
import dev.acq.tables.options.TableSource;
import java.util.List;
import java.util.OptionalInt;

/**
 * One ground test of a model. A statement with generators or a table makes several, all with its
 * location.
 */
public sealed interface Expectation {
  /** Its statement. */
  Location location();

  /** {@code expect converged}. */
  record Converged(Location location) implements Expectation {}

  /**
   * That a candidate has a status.
   *
   * @param word {@code fixed}, {@code excluded} or {@code open}
   * @param title the candidate's name, or else the ground expression
   * @param candidate empty if the library has no such candidate, and then the expectation fails
   */
  record Status(Location location, String word, String title, OptionalInt candidate)
      implements Expectation {}

  /**
   * That the verdict on some values is positive, or else negative.
   *
   * @param name {@code line 7}, or a row's name
   * @param source the statement, or the row
   */
  record Verdict(
      Location location, boolean accepts, String name, Assignment values, Location source)
      implements Expectation {}

  /**
   * That the drafts in a file break no rule.
   *
   * @param sources has the file as it was when the model was ground
   */
  record Verified(Location location, TableSource file, Sources sources) implements Expectation {}

  /** One that fails whatever is learned, such as a test on a table that lacks a column. */
  record Unmet(Location location, String reason) implements Expectation {}

  /** That these constraints are a consistent network. They need not be candidates. */
  record Member(Location location, List<Constraint> constraints) implements Expectation {
    public Member {
      constraints = List.copyOf(constraints);
    }
  }
}
