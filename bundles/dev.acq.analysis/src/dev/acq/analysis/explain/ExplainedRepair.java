package dev.acq.analysis.explain;

import dev.acq.learner.repair.Repair;
import java.util.List;

/** A repair with its sentences. The explanation has one reason for each step, in the same order. */
public record ExplainedRepair(Repair repair, Explanation explanation) {
  public List<Repair.Step> steps() {
    return repair.steps();
  }
}
