package dev.acq.analysis.solve;

/**
 * A goal or a value in {@link Wishes} makes no sense for the model. The message is for the user.
 */
public final class BadWishException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadWishException(String message) {
    super(message);
  }
}
