package dev.acq.patterns.bounds;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Limit;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The readings of a statistic in a {@link Sample}, from one pass over it. Immutable. */
public final class Profile {
  private final Statistic statistic;
  private final Sample sample;
  // For each side and example, the positive ones first.
  private final int[][] extremes;
  private final List<Histogram> histograms = new ArrayList<>();

  private Profile(Statistic statistic, Sample sample) {
    this.statistic = statistic;
    this.sample = sample;
    List<Plan> positives = sample.positives();
    this.extremes = new int[2][positives.size() + sample.negatives().size()];
    int[][] exact = new int[sample.instances().size()][0];
    int[] lengths = new int[exact.length];
    Readings readings = new Readings();
    for (int example = 0; example < positives.size(); example++) {
      read(positives.get(example), example, readings);
      int instance = sample.instanceOf(example);
      if (exact[instance].length < lengths[instance] + readings.size()) {
        exact[instance] = Arrays.copyOf(exact[instance], 2 * lengths[instance] + readings.size());
      }
      for (int at = 0; at < readings.size(); at++) {
        if (readings.isExact(at)) {
          exact[instance][lengths[instance]++] = readings.value(at, Side.AT_MOST);
        }
      }
    }
    for (int example = 0; example < sample.negatives().size(); example++) {
      read(sample.negatives().get(example), positives.size() + example, readings);
    }
    for (int instance = 0; instance < exact.length; instance++) {
      histograms.add(Histogram.of(exact[instance], lengths[instance]));
    }
  }

  public static List<Profile> of(
      List<Statistic> statistics, Sample sample, Cancellation cancellation) {
    return statistics.parallelStream()
        .map(
            statistic -> {
              cancellation.check();
              return new Profile(statistic, sample);
            })
        .toList();
  }

  private void read(Plan plan, int example, Readings readings) {
    statistic.on(plan.instance()).readAll(plan.values(), readings);
    extremes[Side.AT_MOST.ordinal()][example] = readings.extreme(Side.AT_MOST);
    extremes[Side.AT_LEAST.ordinal()][example] = readings.extreme(Side.AT_LEAST);
  }

  public Statistic statistic() {
    return statistic;
  }

  public Sample sample() {
    return sample;
  }

  /** The tightest bound that a positive example keeps; see {@link Readings#extreme}. */
  public int ofPositive(Side side, int example) {
    return extremes[side.ordinal()][example];
  }

  public int ofNegative(Side side, int example) {
    return extremes[side.ordinal()][sample.positives().size() + example];
  }

  /** Whether the example at a {@link Sample#position} has a reading outside a range. */
  public boolean breaks(int position, Range range) {
    Instance instance = sample.plan(position).instance();
    return extremes[Side.AT_MOST.ordinal()][position] > range.end(Side.AT_MOST, instance)
        || extremes[Side.AT_LEAST.ordinal()][position] < range.end(Side.AT_LEAST, instance);
  }

  /** For each of the sample's instances, the tightest bound that its positive examples keep. */
  public int[] ofInstances(Side side) {
    int[] tightest = new int[sample.instances().size()];
    Arrays.fill(tightest, Readings.none(side));
    for (int example = 0; example < sample.positives().size(); example++) {
      int instance = sample.instanceOf(example);
      if (side.excess(ofPositive(side, example), tightest[instance]) > 0) {
        tightest[instance] = ofPositive(side, example);
      }
    }
    return tightest;
  }

  /** Of the positive examples of one of the sample's instances. */
  public Histogram histogram(int instance) {
    return histograms.get(instance);
  }

  /** Whether no assignment of any instance seen could break a bound. */
  public boolean isVacuous(Side side, Limit limit) {
    return sample
        .seen()
        .always(
            instance -> {
              Probe probe = statistic.on(instance);
              Bounds possible = probe.possible();
              return probe.places() == 0
                  || side.excess(
                          side == Side.AT_MOST ? possible.max() : possible.min(),
                          limit.formula().in(instance))
                      <= 0;
            });
  }
}
