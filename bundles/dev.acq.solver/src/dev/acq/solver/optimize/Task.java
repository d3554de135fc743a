package dev.acq.solver.optimize;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Term;
import java.util.List;
import java.util.Optional;

/**
 * What to solve. A variable that nothing mentions gets its hint, or else its first value.
 *
 * @param goal an integer to make least; it must have a value wherever the conditions hold
 * @param hint values to try first, which may be partial and need not be a solution
 * @param seed draws one of the solutions; without a goal, equal tasks get equal solutions
 */
public record Task(
    Vocabulary vocabulary, List<Term> conditions, Optional<Term> goal, Assignment hint, long seed) {
  /** Any solution. */
  public static Task of(Vocabulary vocabulary, List<Term> conditions) {
    return new Task(
        vocabulary,
        conditions,
        Optional.empty(),
        Assignment.of(Assignment.blank(vocabulary.size())),
        0);
  }
}
