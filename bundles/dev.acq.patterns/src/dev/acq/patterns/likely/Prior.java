package dev.acq.patterns.likely;

import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Profile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How much evidence a rule needs, in nats: the log of the number of statistics that are as
 * plausible beforehand, and a margin. A rule that is akin to one already taken competes only with
 * its kin.
 */
final class Prior {
  private static final double MARGIN = 2;
  private static final double KIN_MARGIN = 1;

  /** For the same bound on the same terms at other places, as for rows and for columns. */
  private static final double TWIN_MARGIN = 1;

  private static final int PLAIN = 2;
  private static final double NATS_PER_COMPLEXITY = 0.75;
  private static final double NATS_PER_EXCEPTION = 1.5;
  private static final int MOST_COMPLEXITY = 16;
  private static final Object ALL = new Object();

  // For each kind, how many of its statistics have at most each complexity.
  private final Map<Object, int[]> counts = new HashMap<>();

  Prior(List<Profile> profiles) {
    for (Profile profile : profiles) {
      Statistic statistic = profile.statistic();
      for (Object kind : List.of(ALL, kin(statistic), statistic.reading())) {
        int[] upTo = counts.computeIfAbsent(kind, key -> new int[MOST_COMPLEXITY + 1]);
        for (int level = Math.min(statistic.complexity(), MOST_COMPLEXITY);
            level <= MOST_COMPLEXITY;
            level++) {
          upTo[level]++;
        }
      }
    }
  }

  double needed(Proposal proposal, List<Proposal> taken) {
    Statistic statistic = proposal.statistic();
    double needed = among(ALL, statistic) + MARGIN;
    for (Proposal other : taken) {
      Statistic kin = other.statistic();
      if (!other.equals(proposal)
          && proposal.near() == 0
          && kin.places().equals(statistic.places())) {
        needed =
            Math.min(
                needed,
                among(kin(statistic), statistic) + (statistic.namesValues() ? MARGIN : KIN_MARGIN));
      } else if (other.isTwinOf(proposal)) {
        needed = Math.min(needed, among(statistic.reading(), statistic) + TWIN_MARGIN);
      }
    }
    return needed
        + NATS_PER_COMPLEXITY * Math.max(0, statistic.complexity() - PLAIN)
        + (proposal.complexity() - statistic.complexity())
        + NATS_PER_EXCEPTION * proposal.tail().beyond();
  }

  private static Object kin(Statistic statistic) {
    return List.of(statistic.places(), statistic.namesValues());
  }

  private double among(Object kind, Statistic statistic) {
    return Math.log(
        Objects.requireNonNull(counts.get(kind))[
            Math.min(statistic.complexity(), MOST_COMPLEXITY)]);
  }
}
