package dev.acq.learner.questions;

import java.util.Collection;
import java.util.Set;

/**
 * What kind of question is wanted.
 *
 * @param partial whether it may leave variables out
 * @param aim the ids of candidates of which it must test at least one; empty for any
 */
public record Request(boolean partial, Set<Integer> aim) {
  public static final Request COMPLETE = new Request(false, Set.of());
  public static final Request PARTIAL = new Request(true, Set.of());

  public Request {
    aim = Set.copyOf(aim);
  }

  public Request aimedAt(Collection<Integer> candidates) {
    return new Request(partial, Set.copyOf(candidates));
  }
}
