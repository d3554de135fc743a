package dev.acq.learner.inference;

import dev.acq.core.problem.Inference;
import dev.acq.core.problem.Rung;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The live candidates' places in their ladders of bounds, where a tighter one implies the looser.
 */
final class Rungs {
  // Counts from 1, and is 0 for a candidate in no ladder. Both end after the last that is in one.
  private int[] ladder = {};
  private long[] looseness = {};
  private final int ladders;

  Rungs(Theory theory) {
    Map<Rung.Ladder, Integer> numbers = new HashMap<>();
    BitSet alive = theory.alive();
    for (int id = alive.length() - 1; id >= 0; id = alive.previousSetBit(id - 1)) {
      Optional<Rung> rung = theory.problem().candidates().get(id).rung();
      if (rung.isPresent()) {
        if (numbers.isEmpty()) {
          ladder = new int[id + 1];
          looseness = new long[id + 1];
        }
        ladder[id] = numbers.computeIfAbsent(rung.get().ladder(), key -> numbers.size() + 1);
        looseness[id] = rung.get().looseness();
      }
    }
    ladders = numbers.size();
  }

  private int ladderOf(int candidate) {
    return candidate < ladder.length ? ladder[candidate] : 0;
  }

  /** The same disjunctions, with only the loosest of the rungs that each has of a ladder. */
  List<CandidateSet> loosest(List<CandidateSet> clauses) {
    if (ladders == 0) {
      return clauses;
    }
    int[] loosest = new int[ladders + 1];
    Arrays.fill(loosest, -1);
    Set<CandidateSet> shortened = new LinkedHashSet<>();
    for (CandidateSet clause : clauses) {
      int[] ids = clause.toArray();
      for (int id : ids) {
        int own = ladderOf(id);
        if (own > 0 && (loosest[own] < 0 || looseness[id] > looseness[loosest[own]])) {
          loosest[own] = id;
        }
      }
      CandidateSet.Builder kept = new CandidateSet.Builder();
      for (int id : ids) {
        int own = ladderOf(id);
        if (own == 0 || loosest[own] == id) {
          kept.add(id);
          loosest[own] = -1;
        }
      }
      shortened.add(kept.build());
    }
    return List.copyOf(shortened);
  }

  /**
   * Fixes the rungs that are looser than a fixed one, and gives the fixed candidates less those.
   */
  BitSet fixLooser(Findings findings) {
    BitSet needed = findings.fixed();
    if (ladders == 0) {
      return needed;
    }
    long[] tightest = new long[ladders + 1];
    Arrays.fill(tightest, Long.MAX_VALUE);
    needed.stream()
        .filter(id -> ladderOf(id) > 0)
        .forEach(id -> tightest[ladder[id]] = Math.min(tightest[ladder[id]], looseness[id]));
    for (int id = 0; id < ladder.length; id++) {
      if (ladder[id] > 0 && looseness[id] > tightest[ladder[id]]) {
        needed.clear(id);
        if (findings.isUndecided(id)) {
          findings.fix(id, Inference.ENTAILMENT);
        }
      }
    }
    return needed;
  }
}
