package dev.acq.learner.explain;

import dev.acq.core.problem.GroundRule;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Clause;
import java.util.List;
import java.util.stream.Stream;

/**
 * Examples, givens and rules that, in a model with the same library and nothing else, fix a
 * candidate or leave no solution.
 *
 * @param level the level of inference at which they do
 * @param clauses of its negative examples, as its own positives leave them
 * @param positives by position
 * @param givens by id
 * @param rules by name. Entailment needs none
 * @param steps instances of rules that lead from the clauses to the candidate, where there are
 *     such. At entailment they only spell the reasoning out
 * @param minimal whether no member can be spared; false if the budget did not suffice to tell
 */
public record Evidence(
    Inference level,
    List<Clause> clauses,
    List<Integer> positives,
    List<Integer> givens,
    List<String> rules,
    List<GroundRule> steps,
    boolean minimal) {

  /** The positions of all its examples, ascending. */
  public List<Integer> examples() {
    return Stream.concat(positives.stream(), clauses.stream().map(Clause::example))
        .sorted()
        .toList();
  }
}
