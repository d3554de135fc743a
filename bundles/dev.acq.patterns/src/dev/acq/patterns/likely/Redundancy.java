package dev.acq.patterns.likely;

import dev.acq.patterns.Probe;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.bounds.Sample;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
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

  /** Smaller places repeat by chance, or because a rule leaves them no choice. */
  private static final int FEWEST_VARIABLES = 3;

  static Redundancy of(Statistic statistic, Sample sample) {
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
    if (sample.instances().size() == sample.positives().size()) {
      return new Redundancy(overlap, 1);
    } else if (mentions >= (long) FEWEST_VARIABLES * first.places()) {
      return new Redundancy(overlap, novelty(statistic, sample));
    }
    return new Redundancy(
        overlap, mentions < FEWEST_VARIABLES ? noveltyOfCell(sample, mentions) : 1);
  }

  /** That a cell never changes within an instance says little where many others do not either. */
  private static double noveltyOfCell(Sample sample, long own) {
    double worth = 0;
    for (Instance instance : sample.instances()) {
      List<Plan> plans =
          sample.positives().stream().filter(plan -> plan.instance().equals(instance)).toList();
      int[] first = plans.get(0).values();
      long constant =
          IntStream.range(0, first.length)
              .filter(cell -> plans.stream().allMatch(plan -> plan.values()[cell] == first[cell]))
              .count();
      worth +=
          constant <= own
              ? plans.size()
              : Math.min(
                  plans.size(), Math.max(1, Math.log((double) first.length / (constant - own))));
    }
    return worth / sample.positives().size();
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
