package dev.acq.core.source;

import java.util.List;

/** The user's input is at fault. Front ends show the diagnostics, never a stack trace. */
public final class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  /** For at least one diagnostic. */
  public InvalidInputException(List<Diagnostic> diagnostics) {
    super(diagnostics.get(0).message());
    this.diagnostics = List.copyOf(diagnostics);
  }

  public InvalidInputException(Diagnostic diagnostic) {
    this(List.of(diagnostic));
  }

  public InvalidInputException(Location location, String message) {
    this(Diagnostic.error(location, message));
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
