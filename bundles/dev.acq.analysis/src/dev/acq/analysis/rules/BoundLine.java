package dev.acq.analysis.rules;

import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Rung;
import dev.acq.core.problem.Side;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.grounder.general.Written;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import dev.acq.patterns.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What is known of the rungs of one hole, as one line. */
public record BoundLine(String title, String text) {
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
    List<Candidate> alive =
        rungs.stream().filter(each -> learned.status(each.id()) != Status.EXCLUDED).toList();
    if (alive.isEmpty()) {
      return new BoundLine(
          title, "no " + (side == Side.AT_MOST ? "upper" : "lower") + " bound holds");
    }
    List<Candidate> open =
        alive.stream().takeWhile(each -> learned.status(each.id()) == Status.OPEN).toList();
    if (open.isEmpty()) {
      return new BoundLine(title, rule(alive.get(0)).range().words() + " is fixed");
    }
    String held = rule(open.get(0)).range().words() + " always held";
    if (open.size() == alive.size()) {
      return new BoundLine(title, held + "; no bound is fixed");
    }
    String from = bound(open.get(0), side);
    String between =
        open.size() == 1
            ? from + " is"
            : from
                + (open.size() == 2 ? " and " : " to ")
                + bound(open.get(open.size() - 1), side)
                + " are";
    return new BoundLine(
        title,
        held
            + "; "
            + rule(alive.get(open.size())).range().words()
            + " is fixed; "
            + between
            + " open");
  }

  private static Rule rule(Candidate rung) {
    return ((RuleConstraint) rung.constraint()).rule();
  }

  private static String bound(Candidate rung, Side side) {
    return Objects.requireNonNull(rule(rung).range().limit(side)).words();
  }
}
