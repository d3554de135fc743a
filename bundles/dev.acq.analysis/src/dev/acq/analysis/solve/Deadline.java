package dev.acq.analysis.solve;

import dev.acq.core.Cancellation;
import java.time.Duration;
import java.util.function.LongSupplier;

/** When a search must end. */
record Deadline(long nanos, LongSupplier clock, Progress progress, Cancellation cancellation) {
  private static final Duration LONGEST = Duration.ofDays(365);

  static Deadline after(
      Duration time, LongSupplier clock, Progress progress, Cancellation cancellation) {
    return new Deadline(
        clock.getAsLong() + (time.compareTo(LONGEST) < 0 ? time : LONGEST).toNanos(),
        clock,
        progress,
        cancellation);
  }

  boolean isOver() {
    return clock.getAsLong() - nanos >= 0 || progress.hasHadEnough() || cancellation.isCancelled();
  }

  /** The first of so many equal parts of the time that is left. */
  Deadline share(int parts) {
    long now = clock.getAsLong();
    return new Deadline(now + (nanos - now) / parts, clock, progress, cancellation);
  }
}
