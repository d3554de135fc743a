package dev.acq.analysis.rules;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Rung;
import dev.acq.core.problem.Side;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What is known of the rungs of one hole, as one line. */
public record BoundLine(String title, String text, Statistic statistic, Side side) {
  /** Whether a rule is a bound from this hole and side. */
  public boolean isOf(NetworkRule line) {
    return line.rule().statistic().equals(statistic) && line.rule().range().sides().contains(side);
  }

  static List<BoundLine> of(Learned learned) {
    Map<Rung.Ladder, List<Candidate>> ladders = new LinkedHashMap<>();
    for (Candidate candidate : learned.problem().candidates()) {
      if (candidate.constraint() instanceof RuleConstraint general
          && general.rule().statistic() instanceof Written written
          && written.hasHole()) {
        candidate
            .rung()
            .ifPresent(
                rung ->
                    ladders
                        .computeIfAbsent(rung.ladder(), key -> new ArrayList<>())
                        .add(candidate));
      }
    }
    return ladders.values().stream().map(rungs -> of(rungs, learned)).toList();
  }

  /** For rungs from the tightest on. */
  private static BoundLine of(List<Candidate> rungs, Learned learned) {
    Rule first = rule(rungs.get(0));
    Side side = first.range().sides().get(0);
    Written written = (Written) first.statistic();
    String title = written.title().isEmpty() ? rungs.get(0).family().title() : written.title();
    return new BoundLine(title, text(rungs, side, learned), written, side);
  }

  private static String text(List<Candidate> rungs, Side side, Learned learned) {
    List<Candidate> alive =
        rungs.stream().filter(each -> learned.status(each.id()) != Status.EXCLUDED).toList();
    if (alive.isEmpty()) {
      return "no " + (side == Side.AT_MOST ? "upper" : "lower") + " bound holds";
    }
    List<Candidate> open =
        alive.stream().takeWhile(each -> learned.status(each.id()) == Status.OPEN).toList();
    if (open.isEmpty()) {
      return rule(alive.get(0)).range().words() + " is fixed";
    }
    String held = rule(open.get(0)).range().words() + " always held";
    if (open.size() == alive.size()) {
      return held + "; no bound is fixed";
    }
    String from = bound(open.get(0), side);
    String between =
        open.size() == 1
            ? from + " is"
            : from
                + (open.size() == 2 ? " and " : " to ")
                + bound(open.get(open.size() - 1), side)
                + " are";
    return held
        + "; "
        + rule(alive.get(open.size())).range().words()
        + " is fixed; "
        + between
        + " open";
  }

  private static Rule rule(Candidate rung) {
    return ((RuleConstraint) rung.constraint()).rule();
  }

  private static String bound(Candidate rung, Side side) {
    return Objects.requireNonNull(rule(rung).range().limit(side)).words();
  }
}
