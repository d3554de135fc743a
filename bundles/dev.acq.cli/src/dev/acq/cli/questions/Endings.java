package dev.acq.cli.questions;

import dev.acq.analysis.questions.Wording;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.questions.Request;
import dev.acq.learner.questions.Suggestion;

/** Says why there is no question. */
final class Endings {
  private Endings() {}

  static String sentence(Suggestion.None reason, Request request, VersionSpace space) {
    if (reason == Suggestion.None.BUDGET && !request.partial()) {
      return Wording.of(reason) + " 'acq ask --partial' may settle them.";
    }
    if (reason != Suggestion.None.SETTLED) {
      return Wording.of(reason);
    }
    int aim = request.aim().iterator().next();
    String title = space.problem().candidates().get(aim).title(space.problem().vocabulary());
    return title
        + " is "
        + (space.isExcluded(aim) ? "excluded" : "fixed")
        + "; other candidates are still open.";
  }
}
