package dev.acq.analysis.solve;

import dev.acq.analysis.rules.NetworkRule;
import dev.acq.core.Assignment;
import dev.acq.grounder.instances.Draft;
import java.util.List;

/** What solving one draft came to. */
public sealed interface Solved {
  Draft draft();

  /**
   * A complete plan that keeps the rules.
   *
   * @param values for the variables of the draft's instance
   * @param changes the filled cells that were mended
   * @param remarks sentences on what was reached, and whether it is proved best
   */
  record Filled(
      Draft draft, Assignment values, List<Change> changes, boolean isBest, List<String> remarks)
      implements Solved {}

  /** A cell with its new value. */
  record Change(DraftCell cell, String text) {
    public String message() {
      return cell.name() + ": " + cell.text() + " becomes " + text;
    }
  }

  /**
   * No plan keeps these rules and cells together.
   *
   * @param never those of the values that only the draft may hold which have a part in it
   * @param isMinimal whether each was shown to be needed; if not, time ran out
   */
  record Conflict(
      Draft draft,
      List<NetworkRule> rules,
      List<DraftCell> cells,
      List<String> never,
      boolean isMinimal)
      implements Solved {}

  /** The search ended before it found a plan. There may be one. */
  record Undecided(Draft draft) implements Solved {}
}
