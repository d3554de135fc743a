package dev.acq.learner.questions.search;

/** How a search ended. */
public sealed interface Found {
  /** A position on its menu, or {@link Menus#NONE}, for each variable. */
  final class Positions implements Found {
    private final int[] at;

    Positions(int[] at) {
      this.at = at.clone();
    }

    /** Not to be changed. */
    public int[] at() {
      return at;
    }
  }

  /** It ended with nothing. */
  enum Nothing implements Found {
    /** There is no such assignment on the menus. */
    IMPOSSIBLE,
    UNDECIDED
  }
}
