package dev.acq.grounder.examples;

import dev.acq.core.source.Location;
import java.util.List;
import java.util.OptionalInt;

/**
 * The {@code conjectures} statement. A number that it leaves out is empty; {@code premises} is at
 * least 0, the others at least 1, and {@code confidence} at most 100.
 *
 * @param about the variables that conclusions may be about; empty for all
 */
public record ConjectureSettings(
    Location location,
    OptionalInt premises,
    OptionalInt conclusions,
    OptionalInt values,
    OptionalInt support,
    OptionalInt confidence,
    List<Integer> about) {
  public ConjectureSettings {
    about = List.copyOf(about);
  }
}
