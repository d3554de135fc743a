package dev.acq.core.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Something to tell the user about a place in a file.
 *
 * @param code a stable word for its kind, by which quick fixes find it; empty where none needs to
 * @param data what those quick fixes need, as the code's documentation says
 */
public record Diagnostic(
    Severity severity, Location location, String message, String code, List<String> data) {
  public Diagnostic {
    data = List.copyOf(data);
  }

  public static Diagnostic error(Location location, String message) {
    return new Diagnostic(Severity.ERROR, location, message, "", List.of());
  }

  public static Diagnostic warning(Location location, String message) {
    return new Diagnostic(Severity.WARNING, location, message, "", List.of());
  }

  public static Diagnostic note(Location location, String message) {
    return new Diagnostic(Severity.NOTE, location, message, "", List.of());
  }

  public Diagnostic withCode(String kind, String... details) {
    return new Diagnostic(severity, location, message, kind, List.of(details));
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** As {@code file:line:column: error: message}, with the file seen from a folder. */
  public String format(Path folder) {
    return location.format(folder)
        + ": "
        + severity.name().toLowerCase(Locale.ROOT)
        + ": "
        + message;
  }
}
