package dev.acq.learner.compare;

import dev.acq.core.Cancellation;
import dev.acq.core.Variable;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Two separately ground problems brought to the same terms. Variables and symbols are matched by
 * name, candidates and givens by meaning, so the order in which they are written does not matter.
 */
public sealed interface Alignment {
  /** The second problem's examples, in their order, over the first problem's library. */
  record Aligned(Problem second) implements Alignment {}

  /**
   * One problem has something that the other lacks.
   *
   * @param index of the variable, candidate or given in the problem that has it
   */
  record Mismatch(Subject subject, boolean inFirst, int index) implements Alignment {}

  /** What two problems must share. */
  enum Subject {
    VARIABLE,
    DOMAIN,
    CANDIDATE,
    GIVEN
  }

  static Alignment of(Problem first, Problem second, Cancellation cancellation) {
    Optional<Alignment> variables =
        strayVariable(first.vocabulary(), second.vocabulary(), true)
            .or(() -> strayVariable(second.vocabulary(), first.vocabulary(), false));
    if (variables.isPresent()) {
      return variables.get();
    }
    Translation translation = new Translation(second.vocabulary(), first.constraints());
    List<Constraint> candidates = new ArrayList<>();
    for (Candidate candidate : second.candidates()) {
      cancellation.check();
      candidates.add(translation.of(candidate.constraint()));
    }
    List<Constraint> ownCandidates =
        first.candidates().stream().map(Candidate::constraint).toList();
    List<Constraint> ownGivens = first.givens().stream().map(Given::constraint).toList();
    List<Constraint> givens =
        second.givens().stream().map(given -> translation.of(given.constraint())).toList();
    return strayCandidate(ownCandidates, candidates, true)
        .or(() -> strayCandidate(candidates, ownCandidates, false))
        .or(() -> strayGiven(ownGivens, givens, true))
        .or(() -> strayGiven(givens, ownGivens, false))
        .orElseGet(
            () ->
                new Aligned(
                    first.withExamples(second.examples().stream().map(translation::of).toList())));
  }

  private static Optional<Alignment> strayVariable(
      Vocabulary own, Vocabulary other, boolean first) {
    for (Variable variable : own.variables()) {
      Optional<Variable> twin = other.find(variable.name());
      if (twin.isEmpty()) {
        return Optional.of(new Mismatch(Subject.VARIABLE, first, variable.index()));
      }
      if (!Translation.sameValues(own, variable.domain(), other, twin.get().domain())) {
        return Optional.of(new Mismatch(Subject.DOMAIN, first, variable.index()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Alignment> strayCandidate(
      List<Constraint> own, List<Constraint> other, boolean first) {
    Set<Constraint> shared = new HashSet<>(other);
    for (int id = 0; id < own.size(); id++) {
      if (!shared.contains(own.get(id))) {
        return Optional.of(new Mismatch(Subject.CANDIDATE, first, id));
      }
    }
    return Optional.empty();
  }

  /** Givens all hold at once, so it does not matter how their parts are grouped. */
  private static Optional<Alignment> strayGiven(
      List<Constraint> own, List<Constraint> other, boolean first) {
    Set<Part> shared =
        other.stream().flatMap(given -> given.parts().stream()).collect(Collectors.toSet());
    for (int id = 0; id < own.size(); id++) {
      if (!own.get(id).parts().stream()
          .allMatch(part -> shared.contains(part) || part.relation().isAlwaysTrue())) {
        return Optional.of(new Mismatch(Subject.GIVEN, first, id));
      }
    }
    return Optional.empty();
  }
}
