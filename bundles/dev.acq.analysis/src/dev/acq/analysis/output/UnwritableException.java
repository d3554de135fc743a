package dev.acq.analysis.output;

import dev.acq.core.source.Location;
import java.io.IOException;
import java.nio.file.Path;

/** A file was not written, and is as it was. */
public final class UnwritableException extends IOException {
  private static final long serialVersionUID = 1;

  private final transient Path file;
  private final String reason;

  UnwritableException(Path file, String reason) {
    super("cannot write " + file + ": " + reason);
    this.file = file;
    this.reason = reason;
  }

  /** The message, with the file seen from a folder. */
  public String format(Path folder) {
    return "cannot write " + Location.shown(file, folder) + ": " + reason;
  }
}
