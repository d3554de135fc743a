package dev.acq.learner.questions;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Rung;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A library's ladders: the candidates of a family that differ only in their bound. */
final class Ladders {
  private record Step(int candidate, long looseness) {}

  private final BitSet allRungs = new BitSet();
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

    for (List<Step> ladder : steps.values()) {
      ladder.sort(Comparator.comparingLong(Step::looseness));
      ladder.forEach(step -> allRungs.set(step.candidate()));
      rungs.add(ladder.stream().mapToInt(Step::candidate).toArray());
    }
  }

  boolean isRung(int candidate) {
    return allRungs.get(candidate);
  }

  /** For each ladder that has any of these candidates, those rungs, the tightest first. */
  List<int[]> within(BitSet candidates) {
    return rungs.stream()
        .map(ladder -> Arrays.stream(ladder).filter(candidates::get).toArray())
        .filter(ladder -> ladder.length > 0)
        .toList();
  }

  /** The rungs that are looser than one of these candidates, and so implied by it. */
  BitSet looserThan(BitSet candidates) {
    BitSet looser = new BitSet();
    for (int[] ladder : rungs) {
      Arrays.stream(ladder).dropWhile(rung -> !candidates.get(rung)).skip(1).forEach(looser::set);
    }
    return looser;
  }
}
