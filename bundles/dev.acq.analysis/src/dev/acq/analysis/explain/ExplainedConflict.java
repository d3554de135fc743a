package dev.acq.analysis.explain;

import dev.acq.learner.explain.Conflict;
import java.util.List;

/** A conflict with its sentences. Examples are named by their position. */
public record ExplainedConflict(Conflict conflict, Explanation explanation) {
  public int example() {
    return conflict.example();
  }

  /** See {@link Conflict#against}. */
  public List<Integer> against() {
    return conflict.against();
  }
}
