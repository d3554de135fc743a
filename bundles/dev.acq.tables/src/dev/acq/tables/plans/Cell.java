package dev.acq.tables.plans;

import dev.acq.core.Vocabulary;
import dev.acq.core.source.Location;
import java.util.Optional;

/** One value of a plan as it is written, and where. */
public interface Cell {
  /** Empty if there is none. */
  String text();

  Location location();

  /** The heading of its column. */
  String column();

  /**
   * Its value for a variable, or {@link Assignment#MISSING}.
   *
   * @throws InvalidInputException if it is none of the variable's domain
   */
  int read(Vocabulary vocabulary, int variable);

  /** How to read a date in it whose day or month may come first. */
  default Optional<String> dateOrder() {
    return Optional.empty();
  }
}
