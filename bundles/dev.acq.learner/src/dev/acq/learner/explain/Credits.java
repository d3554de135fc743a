package dev.acq.learner.explain;

import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which example first taught what, found for all examples in one pass. Immutable. */
public final class Credits {
  private final Map<Integer, List<Integer>> firstExcluded = new HashMap<>();
  private final ClauseIndex clauses;

  Credits(VersionSpace space) {
    for (int id : space.excluded().stream().toArray()) {
      firstExcluded
          .computeIfAbsent(space.excludedBy(id).orElseThrow(), example -> new ArrayList<>())
          .add(id);
    }
    clauses = new ClauseIndex(space);
  }

  public ClauseIndex clauses() {
    return clauses;
  }

  /** The candidates that this positive example violates and no earlier one does. */
  public List<Integer> excludedBy(int example) {
    return Collections.unmodifiableList(firstExcluded.getOrDefault(example, List.of()));
  }

  /** A shorter clause, or the same from an earlier example, that makes this one needless. */
  public Optional<Clause> subsuming(Clause clause) {
    return clauses
        .shortestWithin(clause.candidates())
        .filter(other -> other.example() != clause.example());
  }
}
