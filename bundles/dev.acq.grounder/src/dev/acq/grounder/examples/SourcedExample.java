package dev.acq.grounder.examples;

import dev.acq.core.Names;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Example;
import dev.acq.core.source.Location;
import dev.acq.tables.layouts.TableExample;
import java.util.Optional;

/**
 * An example and where it comes from.
 *
 * @param location its statement, or its first row
 * @param statement the statement that holds or reads it
 * @param rowName the {@code file.csv:N} of a row; for any other example, its name
 */
public record SourcedExample(
    Example example, Location location, Location statement, String rowName) {
  /**
   * What to write after {@code ignore} to leave it out, however rows are inserted or sorted: its
   * name, or else its content. Empty for a written example without a name.
   */
  public Optional<String> ignoreText(Vocabulary vocabulary) {
    if (isRow() && example.name().equals(rowName)) {
      return Optional.of('"' + Pin.of(this, vocabulary) + '"');
    }
    return Ignores.LINE.matcher(example.name()).matches()
        ? Optional.empty()
        : Optional.of(Names.quoted(example.name()));
  }

  boolean isRow() {
    return !location.file().equals(statement.file());
  }

  static SourcedExample of(TableExample row, Location statement) {
    return new SourcedExample(row.example(), row.location(), statement, row.rowName());
  }
}
