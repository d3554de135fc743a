package dev.acq.core.problem;

import dev.acq.core.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Ground rules, indexed by premise. */
final class ListedRules implements Rules {
  private final Map<Integer, List<GroundRule>> byPremise = new HashMap<>();

  ListedRules(List<GroundRule> rules) {
    for (GroundRule rule : rules) {
      for (int premise : rule.premises()) {
        byPremise.computeIfAbsent(premise, key -> new ArrayList<>()).add(rule);
      }
    }
  }

  @Override
  public boolean isEmpty() {
    return byPremise.isEmpty();
  }

  @Override
  public void withPremise(
      int premise,
      BitSet premises,
      BitSet conclusions,
      Cancellation cancellation,
      Consumer<GroundRule> visitor) {
    cancellation.check();
    for (GroundRule rule : byPremise.getOrDefault(premise, List.of())) {
      if (conclusions.get(rule.conclusion()) && rule.premises().stream().allMatch(premises::get)) {
        visitor.accept(rule);
      }
    }
  }
}
