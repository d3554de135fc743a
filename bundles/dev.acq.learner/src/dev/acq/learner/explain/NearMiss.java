package dev.acq.learner.explain;

import java.util.List;

/**
 * A candidate that only one or two of many positive examples violate.
 *
 * @param violators those examples, by position
 * @param tested how many positives violate it or assign its whole scope
 * @param conflicts how many conflicting negatives violate it, and so would be explained by it
 */
public record NearMiss(int candidate, List<Integer> violators, int tested, int conflicts) {
  public NearMiss {
    violators = List.copyOf(violators);
  }

  public int held() {
    return tested - violators.size();
  }
}
