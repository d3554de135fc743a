package dev.acq.grounder.examples;

import dev.acq.core.Assignment;
import dev.acq.core.source.Location;

/**
 * Values whose gaps a {@code predict} statement asks to have filled in.
 *
 * @param name its own, or {@code line 7}, or a row's name
 * @param location its statement, or its first row
 * @param statement the statement that holds or reads it
 */
public record PredictionCase(
    String name, Assignment values, Location location, Location statement) {
  public boolean isInline() {
    return location.equals(statement);
  }
}
