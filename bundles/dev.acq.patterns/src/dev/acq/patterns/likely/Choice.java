package dev.acq.patterns.likely;

import dev.acq.patterns.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The likely rules of a sample.
 *
 * @param likely in the order of their statistics, with both bounds of one joined
 * @param runnersUp a few that all examples keep, and that nearly had enough evidence
 */
public record Choice(List<Judged> likely, List<Judged> runnersUp) {
  /**
   * A rule and its evidence.
   *
   * @param strength the evidence given the other rules, over what a rule of its kind needs
   */
  public record Judged(Rule rule, double strength) {
    /** Both as one, if they are the two ends of a range. */
    Optional<Judged> and(Judged other) {
      boolean areEnds =
          Stream.of(rule.range(), other.rule.range())
                  .allMatch(range -> range.guard() == null && range.sides().size() == 1)
              && !rule.range().sides().equals(other.rule.range().sides());
      return Optional.of(
              new Judged(
                  new Rule(rule.statistic(), rule.range().and(other.rule.range())),
                  Math.min(strength, other.strength)))
          .filter(both -> areEnds);
    }
  }

  public List<Rule> rules() {
    return likely.stream().map(Judged::rule).toList();
  }
}
