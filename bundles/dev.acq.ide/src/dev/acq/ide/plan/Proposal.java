package dev.acq.ide.plan;

import dev.acq.ide.text.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * What Fill or Mend came to.
 *
 * @param lines a headline, and then the changes or what is in conflict
 * @param sheet the plan as it would be, if there is one
 * @param outcome the edits that would make it so
 */
public record Proposal(List<String> lines, Optional<PlanSheet> sheet, Outcome outcome) {
  static Proposal none(List<String> lines) {
    return new Proposal(lines, Optional.empty(), new Outcome.Refusal(lines.get(0)));
  }
}
