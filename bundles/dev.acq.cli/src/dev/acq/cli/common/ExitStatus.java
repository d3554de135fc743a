package dev.acq.cli.common;

/** How a command ended. */
public enum ExitStatus {
  FINE(0),
  /** The model is collapsed or unsatisfiable, or an expectation failed. */
  FAILED(1),
  /** The input or the usage is invalid. */
  INVALID(2),
  /** A fault in Acq itself. */
  CRASHED(3);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }

  public ExitStatus orWorse(ExitStatus other) {
    return code >= other.code ? this : other;
  }
}
