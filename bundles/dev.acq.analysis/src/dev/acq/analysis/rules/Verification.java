package dev.acq.analysis.rules;

import dev.acq.core.Cancellation;
import dev.acq.core.Numerals;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.source.Location;
import dev.acq.grounder.instances.Draft;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.NoSuchIndexException;
import dev.acq.tables.plans.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What a draft breaks, in the order of its cells. */
public record Verification(Draft draft, List<Broken> broken) {
  /**
   * One rule at one place.
   *
   * @param cells those of the place that the draft's file has
   */
  public record Broken(NetworkRule rule, Rule.Breach breach, List<Cell> cells, Location location) {
    /** Who, when and by how much, and then the rule. */
    public String message(Draft draft) {
      String what = breach.words();
      if (!rule.isWorded()) {
        String values = breach.values(draft.plan());
        boolean isPlaced = !breach.label().isEmpty() && breach.variables().length > MOST_VALUES;
        what = what.isEmpty() ? values : isPlaced ? what : what + ", with " + values;
      } else {
        List<Integer> lines =
            cells.stream().map(each -> each.location().line()).distinct().toList();
        if (lines.size() > 1 && lines.size() <= MOST_VALUES) {
          what += " (lines " + Numerals.some(lines, MOST_VALUES, String::valueOf) + ")";
        }
      }
      return (what.isEmpty() ? "" : what + ". ")
          + "The "
          + rule.standing().word()
          + " rule: "
          + rule.sentence()
          + ".";
    }
  }

  private static final int MOST_VALUES = Rule.Breach.MOST_VALUES;

  static Verification of(Draft draft, List<NetworkRule> rules, Cancellation cancellation) {
    List<Broken> broken = new ArrayList<>();
    for (NetworkRule rule : rules) {
      cancellation.check();
      for (Rule.Breach breach : breaches(rule, draft)) {
        List<Cell> cells =
            IntStream.of(breach.variables())
                .distinct()
                .mapToObj(draft.cells()::get)
                .filter(Objects::nonNull)
                .toList();
        broken.add(
            new Broken(
                rule, breach, cells, cells.isEmpty() ? draft.location() : cells.get(0).location()));
      }
    }
    broken.sort(
        Comparator.comparingInt((Broken each) -> each.location().line())
            .thenComparingInt(each -> each.location().column()));
    return new Verification(draft, broken);
  }

  private static List<Rule.Breach> breaches(NetworkRule rule, Draft draft) {
    try {
      return rule.rule().breaches(draft.plan());
    } catch (NoSuchIndexException e) {
      throw new InvalidInputException(
          draft.location(),
          "`" + e.getMessage() + "` is no index here, as it was in every example");
    }
  }
}
