package dev.acq.tables;

import dev.acq.core.source.Diagnostic;
import dev.acq.core.source.InvalidInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the errors in a table, so that one run shows several, and gives up after enough of them.
 */
final class Faults {
  static final int MOST = 20;

  private final List<Diagnostic> errors = new ArrayList<>();

  void add(Diagnostic error) {
    errors.add(error);
    if (errors.size() == MOST) {
      errors.add(Diagnostic.note(error.location(), "the rest of this table is not checked"));
      throwIfAny();
    }
  }

  void throwIfAny() {
    if (!errors.isEmpty()) {
      throw new InvalidInputException(errors);
    }
  }
}
