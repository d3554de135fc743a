package dev.acq.cli.common;

/** Ends a command with {@code acq: message}, for a problem that has no place in a file. */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ExitStatus status;

  public CommandException(String message) {
    this(ExitStatus.INVALID, message);
  }

  public CommandException(ExitStatus status, String message) {
    super(message);
    this.status = status;
  }

  public ExitStatus status() {
    return status;
  }
}
