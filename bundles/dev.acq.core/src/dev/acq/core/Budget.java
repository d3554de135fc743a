package dev.acq.core;

import org.jspecify.annotations.Nullable;

/**
 * An allowance of steps. Steps, unlike seconds, give the same result on every machine. For one
 * thread.
 */
public final class Budget {
  private final @Nullable Budget parent;
  private final Cancellation cancellation;
  private final long limit;
  private long spent;

  private Budget(@Nullable Budget parent, long limit, Cancellation cancellation) {
    this.parent = parent;
    this.limit = limit;
    this.cancellation = cancellation;
  }

  public static Budget of(long steps, Cancellation cancellation) {
    return new Budget(null, steps, cancellation);
  }

  public static Budget unlimited(Cancellation cancellation) {
    return of(Long.MAX_VALUE, cancellation);
  }

  /** At most {@code steps} of this budget; what the share spends, this one spends too. */
  public Budget share(long steps) {
    return new Budget(this, steps, cancellation);
  }

  /** Charges steps, polls for cancellation, and tells whether any are left. */
  public boolean spend(long steps) {
    cancellation.check();
    for (Budget each = this; each != null; each = each.parent) {
      each.spent += Math.min(steps, Long.MAX_VALUE - each.spent);
    }
    return !isExhausted();
  }

  public long remaining() {
    long own = Math.max(0, limit - spent);
    return parent == null ? own : Math.min(own, parent.remaining());
  }

  public long spent() {
    return spent;
  }

  public boolean isExhausted() {
    return remaining() == 0;
  }

  public Cancellation cancellation() {
    return cancellation;
  }
}
