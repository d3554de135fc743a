package dev.acq.learner.explain;

import dev.acq.learner.Clause;
import dev.acq.learner.Verdict;
import java.util.List;

/**
 * What one example teaches. Of examples that teach the same, the first gets the credit, so all that
 * add nothing can be removed together without changing the version space.
 */
public sealed interface Contribution {
  /**
   * A positive example. It adds nothing if it excludes nothing.
   *
   * @param excluded the candidates that it is the first to violate
   * @param alone those of them that no other positive violates
   * @param fixed candidates that are alone in a clause from which it struck another
   */
  record Excludes(List<Integer> excluded, List<Integer> alone, List<Integer> fixed)
      implements Contribution {}

  /**
   * A negative example whose clause follows from no other.
   *
   * @param fixed those of the clause's candidates that it forces with no other negative
   */
  record Demands(Clause clause, List<Integer> fixed) implements Contribution {}

  /** A negative example that violates all the candidates of another's clause. */
  record Subsumed(Clause by) implements Contribution {}

  /**
   * A negative example that the givens explain.
   *
   * @param violated the givens that it violates as it stands; none if only its completions do
   */
  record ExplainedByGivens(List<Integer> violated) implements Contribution {}

  /** A negative example that the givens may explain; the budget did not suffice to tell. */
  record Undecided() implements Contribution {}

  record Conflicting(Conflict conflict) implements Contribution {}

  /** It teaches nothing yet; its label would, if the verdict is unknown. */
  record Unlabelled(Verdict verdict) implements Contribution {}
}
