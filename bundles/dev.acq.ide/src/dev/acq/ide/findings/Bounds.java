package dev.acq.ide.findings;

import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Rung;
import dev.acq.ide.rules.LearnedRules;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names the tightest bounds of a library entry, which say more than how many rungs are fixed. */
final class Bounds {
  private static final int MOST_LADDERS = 3;

  private Bounds() {}

  /** Empty unless all candidates are rungs of ladders, and some rung is not excluded. */
  static Optional<String> of(List<Candidate> candidates, Learned learned) {
    Map<Rung.Ladder, List<Candidate>> ladders = new LinkedHashMap<>();
    for (Candidate candidate : candidates) {
      if (candidate.rung().isEmpty()) {
        return Optional.empty();
      } else if (learned.status(candidate.id()) != Status.EXCLUDED) {
        ladders
            .computeIfAbsent(candidate.rung().get().ladder(), key -> new ArrayList<>())
            .add(candidate);
      }
    }
    return ladders.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Numerals.some(
                List.copyOf(ladders.values()), MOST_LADDERS, rungs -> ofLadder(rungs, learned)));
  }

  private static String ofLadder(List<Candidate> rungs, Learned learned) {
    Vocabulary vocabulary = learned.problem().vocabulary();
    rungs.sort(Rung.TIGHTEST_FIRST);
    Candidate tightest = rungs.get(0);
    String words = LearnedRules.title(tightest, vocabulary);
    if (learned.status(tightest.id()) == Status.FIXED) {
      return words + " is fixed";
    }
    return words
        + " is open"
        + rungs.stream()
            .filter(each -> learned.status(each.id()) == Status.FIXED)
            .findFirst()
            .map(
                fixed ->
                    " ("
                        + LearnedRules.ruleOf(fixed)
                            .map(rule -> rule.range().words())
                            .orElseGet(() -> fixed.title(vocabulary))
                        + " is fixed)")
            .orElse("");
  }
}
