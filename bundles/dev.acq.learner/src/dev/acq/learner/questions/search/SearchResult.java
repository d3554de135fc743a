package dev.acq.learner.questions.search;

/** How a search ended. */
public sealed interface SearchResult {
  /** A position in its search domain, or {@link SearchDomains#NONE}, for each variable. */
  final class Positions implements SearchResult {
    private final int[] assignment;

    Positions(int[] assignment) {
      this.assignment = assignment.clone();
    }

    /** Not to be changed. */
    public int[] assignment() {
      return assignment;
    }
  }

  /** It ended with nothing. */
  enum Nothing implements SearchResult {
    /** There is no such assignment in the search domains. */
    IMPOSSIBLE,
    UNDECIDED
  }
}
