package dev.acq.learner.questions;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Rung;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers a library's ladders: the candidates of a family that differ only in their bound. */
final class Ladders {
  /** The ladder of a candidate that has no bound. */
  static final int NONE = -1;

  private record Step(int candidate, long looseness) {}

  private final int[] ladderOf;
  private final List<int[]> rungs = new ArrayList<>();

  Ladders(List<Candidate> candidates) {
    Map<Rung.Ladder, List<Step>> steps = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      candidate
          .rung()
          .ifPresent(
              rung ->
                  steps
                      .computeIfAbsent(rung.ladder(), ladder -> new ArrayList<>())
                      .add(new Step(candidate.id(), rung.looseness())));
    }
    ladderOf = new int[candidates.size()];
    Arrays.fill(ladderOf, NONE);
    for (List<Step> ladder : steps.values()) {
      ladder.sort(Comparator.comparingLong(Step::looseness));
      ladder.forEach(step -> ladderOf[step.candidate()] = rungs.size());
      rungs.add(ladder.stream().mapToInt(Step::candidate).toArray());
    }
  }

  int of(int candidate) {
    return ladderOf[candidate];
  }

  /** The tightest first. Not to be changed. */
  int[] rungs(int ladder) {
    return rungs.get(ladder);
  }
}
