package dev.acq.analysis.solve;

/**
 * A goal or a value in {@link SolveRequest} makes no sense for the model. The message is for the
 * user.
 */
public final class BadRequestException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadRequestException(String message) {
    super(message);
  }
}
