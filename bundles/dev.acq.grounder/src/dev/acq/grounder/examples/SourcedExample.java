package dev.acq.grounder.examples;

import dev.acq.core.problem.Example;
import dev.acq.core.source.Location;
import dev.acq.tables.layouts.TableExample;

/**
 * An example and where it comes from.
 *
 * @param location its statement, or its first row
 * @param statement the statement that holds or reads it
 * @param rowName the {@code file.csv:N} of a row; for any other example, its name
 */
public record SourcedExample(
    Example example, Location location, Location statement, String rowName) {
  static SourcedExample of(TableExample row, Location statement) {
    return new SourcedExample(row.example(), row.location(), statement, row.rowName());
  }
}
