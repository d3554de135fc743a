package dev.acq.patterns.likely;

import dev.acq.core.problem.Side;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.instances.Instance;
import java.util.List;

/** Plans that merely keep some rules, against which a further rule is judged. Immutable. */
final class Chance {
  /** The plans that one walk passed. */
  record Trail(Instance instance, List<int[]> plans) {}

  /**
   * How much less likely the examples would be without a rule, in nats.
   *
   * @param overall from how often it is broken by chance
   * @param atEdge from how often a reading that is at least at the bound is beyond it. Examples
   *     that merely spread less than chance would have little of this
   */
  record Evidence(double overall, double atEdge) {}

  /** However crowded the edge, a rule that chance would hardly break says little. */
  private static final double NATS_PER_MISSED_BREACH = 4;

  private static final double LEAST_TILT = 0.05;
  private static final double MOST_TILT = 2;

  private final List<Trail> trails;

  Chance(List<Trail> trails) {
    this.trails = trails;
  }

  Evidence against(Proposal proposal) {
    Range range = proposal.rule().range();
    Readings readings = new Readings();
    long total = 0;
    double beyond = 0;
    long reached = 0;
    long inside = 0;
    long farBeyond = 0;
    double independent = 0;
    for (Trail trail : trails) {
      Probe probe = proposal.statistic().on(trail.instance());
      long least = range.end(Side.AT_LEAST, trail.instance());
      long most = range.end(Side.AT_MOST, trail.instance());
      double before = beyond;
      int breaking = 0;
      for (int[] plan : trail.plans()) {
        probe.readAll(plan, readings);
        double earlier = beyond;
        for (int at = 0; at < readings.size(); at++) {
          long excess =
              Math.max(
                  readings.value(at, Side.AT_MOST) - most,
                  least - readings.value(at, Side.AT_MOST));
          beyond += excess > 0 ? 1 : 0;
          farBeyond += proposal.near() > 0 && excess > proposal.near() + 1 ? 1 : 0;
          reached += excess <= 0 && excess >= -proposal.near() ? 1 : 0;
          inside += excess < -proposal.near() && excess >= -2L * proposal.near() - 1 ? 1 : 0;
        }
        total += readings.size();
        breaking += beyond > earlier ? 1 : 0;
      }
      // Breaches that come together are one event, as far as some plans had none.
      int plans = trail.plans().size();
      independent +=
          breaking == plans
              ? beyond - before
              : Math.min(beyond - before, -plans * Math.log1p(-(breaking + 0.5) / (plans + 0.5)));
    }
    if (beyond == 0) {
      return new Evidence(0, 0);
    }
    double sure = beyond - Math.sqrt(beyond);
    double share = independent / beyond;
    Tail seen = proposal.tail();
    // Where the examples fall off toward the bound more steeply than chance, they would beyond it
    // too.
    double ofChance = (reached + 1.0) / (inside + 1);
    double tilt =
        inside + seen.inside() == 0 ? 1 : (seen.reached() + 1) / (seen.inside() + 1) / ofChance;
    if (tilt > 1) {
      // A crowd at the bound is evidence already, and counts again only as far as it is no
      // accident.
      tilt = Math.max(1, tilt * (1 - 2 / Math.sqrt(seen.reached())));
    }
    // Among many different readings, only those just beyond the bound compare with those at it.
    double odds =
        sure
            * (1 - farBeyond / beyond)
            / (reached + 1)
            * Math.max(LEAST_TILT, Math.min(MOST_TILT, tilt));
    double chance = sure / (total + 1);
    double mostChance = proposal.mostChance();
    if (mostChance < chance) {
      chance = mostChance;
      odds = chance / (1 - chance);
    }
    double missed = Math.max(0, seen.readings() * -Math.log1p(-chance) - seen.beyond());
    double atEdge = surprise(seen.beyond(), seen.reached() + seen.beyond(), odds / (1 + odds));
    return new Evidence(
        share * surprise(seen.beyond(), seen.readings(), chance),
        share * Math.min(atEdge, NATS_PER_MISSED_BREACH * missed));
  }

  /** The log of the likelihood ratio for so few events in so many trials, against their chance. */
  private static double surprise(double events, double trials, double chance) {
    double rate = events / trials;
    if (rate >= chance) {
      return 0;
    }
    return (events == 0 ? 0 : events * Math.log(rate / chance))
        + (trials - events) * (Math.log1p(-rate) - Math.log1p(-chance));
  }
}
