package dev.acq.ide.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What Fill or Mend came to.
 *
 * @param lines a headline, and then the changes or what is in conflict
 * @param sheet the plan as it would be, if there is one
 * @param values those that would make it so, by variable
 */
public record Proposal(
    List<String> lines, Optional<PlanSheet> sheet, Map<Integer, Integer> values) {
  static Proposal none(List<String> lines) {
    return new Proposal(lines, Optional.empty(), Map.of());
  }
}
