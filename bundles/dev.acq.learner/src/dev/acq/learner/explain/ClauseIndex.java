package dev.acq.learner.explain;

import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The distinct clauses of a version space. Since no clause has a negated atom, they imply another
 * exactly if one of them lies within it. Immutable.
 */
public final class ClauseIndex {
  private static final Comparator<Clause> SHORTEST_FIRST =
      Comparator.comparingInt((Clause clause) -> clause.candidates().size())
          .thenComparingInt(Clause::example);

  private final List<Clause> distinct;
  private final Map<Integer, List<Clause>> byFirstCandidate = new HashMap<>();

  public ClauseIndex(VersionSpace space) {
    Set<CandidateSet> seen = new HashSet<>();
    distinct =
        space.clauses().stream()
            .filter(clause -> seen.add(clause.candidates()))
            .sorted(SHORTEST_FIRST)
            .toList();
    for (Clause clause : distinct) {
      byFirstCandidate
          .computeIfAbsent(clause.candidates().first(), id -> new ArrayList<>())
          .add(clause);
    }
  }

  /** Each with the first example that yields it, the shortest first. */
  public List<Clause> distinct() {
    return distinct;
  }

  /** The shortest clause that has no candidates but these. */
  public Optional<Clause> shortestWithin(CandidateSet candidates) {
    BitSet members = candidates.toBitSet();
    return candidates.stream()
        .mapToObj(id -> byFirstCandidate.getOrDefault(id, List.of()))
        .flatMap(clauses -> clauses.stream().filter(c -> c.candidates().isWithin(members)).limit(1))
        .min(SHORTEST_FIRST);
  }
}
