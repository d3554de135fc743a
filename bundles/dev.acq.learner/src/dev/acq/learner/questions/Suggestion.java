package dev.acq.learner.questions;

/** The next question, or why there is none. */
public sealed interface Suggestion permits Question, Suggestion.None {
  /** Why there is no question. */
  enum None implements Suggestion {
    /** Learning from cold under the default budget proves that no candidate is open. */
    CONVERGED,
    /** None of the candidates aimed at is open, though others are. */
    SETTLED,
    /** Candidates are open, but the budget ran out before an example that tests one was found. */
    BUDGET,
    /** The examples conflict. */
    COLLAPSED,
    /** No consistent network has a solution. */
    UNSATISFIABLE
  }
}
