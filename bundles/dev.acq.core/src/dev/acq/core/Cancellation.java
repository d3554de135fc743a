package dev.acq.core;

import java.util.concurrent.CancellationException;

/**
 * Polled by all long work, which then ends with a {@link CancellationException} and leaves no
 * result.
 */
@FunctionalInterface
public interface Cancellation {
  Cancellation NEVER = () -> false;

  boolean isCancelled();

  default void check() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }
}
