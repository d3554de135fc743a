package dev.acq.patterns.likely;

import dev.acq.core.ArrayShape;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.Tally;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Plan;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How much the readings of a statistic repeat one another.
 *
 * @param overlap in how many places a variable lies, as against two, and at least 1
 * @param novelty the share of places whose values differ from those of the same place in all
 *     earlier examples. Solutions that a solver lists one after another are much alike
 */
record Redundancy(double overlap, double novelty) {
  private static final int MOST_EXAMPLES = 40;
  private static final double FAR_ENOUGH = 0.8;

  /** Smaller places repeat by chance, or because a rule leaves them no choice. */
  private static final int FEWEST_VARIABLES = 3;

  /** Its novelty is at most that {@link #ofExamples}. */
  static Redundancy of(Statistic statistic, Sample sample, double ofExamples) {
    Probe first = statistic.on(sample.instances().get(0));
    BitSet covered = new BitSet();
    long mentions = 0;
    for (int place = 0; place < first.places(); place++) {
      for (int variable : first.variables(place)) {
        covered.set(variable);
        mentions++;
      }
    }
    double overlap = Math.max(1, mentions / (2.0 * Math.max(1, covered.cardinality())));
    boolean mayRepeat =
        sample.instances().size() < sample.positives().size()
            && mentions >= (long) FEWEST_VARIABLES * first.places();
    return new Redundancy(
        overlap, Math.min(ofExamples, mayRepeat ? novelty(statistic, sample) : 1));
  }

  /**
   * What an example is worth on average. One that is much nearer to an earlier one than its values
   * would be by chance is worth little.
   */
  static double ofExamples(Sample sample) {
    List<Plan> plans =
        sample.positives().subList(0, Math.min(MOST_EXAMPLES, sample.positives().size()));
    double worth = 0;
    for (int at = 0; at < plans.size(); at++) {
      Plan plan = plans.get(at);
      double nearest =
          plans.subList(0, at).stream()
              .filter(earlier -> earlier.instance().equals(plan.instance()))
              .mapToDouble(
                  earlier ->
                      IntStream.range(0, plan.values().length)
                          .filter(cell -> earlier.values()[cell] != plan.values()[cell])
                          .count())
              .min()
              .orElse(Double.MAX_VALUE);
      worth += Math.pow(Math.min(1, nearest / (FAR_ENOUGH * distanceByChance(plan))), 2);
    }
    return plans.isEmpty() ? 1 : worth / plans.size();
  }

  /** In how many cells a plan would differ from itself with each array shuffled. */
  private static double distanceByChance(Plan plan) {
    double distance = 0;
    for (ArrayShape shape : plan.instance().vocabulary().shapes()) {
      Tally counts = new Tally().reset(shape.size());
      Arrays.stream(plan.values(), shape.first(), shape.first() + shape.size())
          .forEach(value -> counts.add(value, 1));
      distance +=
          shape.size()
              - IntStream.range(0, counts.size())
                      .mapToDouble(entry -> Math.pow(counts.amount(entry), 2))
                      .sum()
                  / shape.size();
    }
    return distance;
  }

  private static double novelty(Statistic statistic, Sample sample) {
    Set<Long> contents = new HashSet<>();
    int total = 0;
    for (int example = 0; example < Math.min(MOST_EXAMPLES, sample.positives().size()); example++) {
      Plan plan = sample.positives().get(example);
      Probe probe = statistic.on(plan.instance());
      for (int place = 0; place < probe.places(); place++, total++) {
        long hash = ((long) sample.instanceOf(example) << Integer.SIZE) + place;
        for (int variable : probe.variables(place)) {
          hash = (hash * 0x9E3779B97F4A7C15L) + plan.values()[variable];
        }
        contents.add(hash);
      }
    }
    return total == 0 ? 1 : (double) contents.size() / total;
  }
}
