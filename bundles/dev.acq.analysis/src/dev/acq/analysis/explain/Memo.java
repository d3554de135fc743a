package dev.acq.analysis.explain;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out on first use. Threads do not wait for each other, so that each stays
 * free to cancel; they may both do the work, with the same result.
 */
final class Memo<T> {
  private volatile @Nullable T value;

  T get(Supplier<T> work) {
    T known = value;
    if (known == null) {
      known = work.get();
      value = known;
    }
    return known;
  }
}
