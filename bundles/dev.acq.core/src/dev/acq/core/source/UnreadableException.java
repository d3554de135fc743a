package dev.acq.core.source;

/**
 * A file cannot be read. The message completes a sentence that starts with its name: "does not
 * exist".
 */
public final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1;

  private final String reason;

  public UnreadableException(String reason) {
    super(reason);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
