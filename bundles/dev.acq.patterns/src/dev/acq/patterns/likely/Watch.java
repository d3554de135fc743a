package dev.acq.patterns.likely;

import dev.acq.core.problem.Side;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Instance;
import java.util.Arrays;

/** A rule in one instance, with the places that each variable takes part in. Immutable. */
final class Watch {
  private static final int BREACH = 4;

  private final Probe probe;
  private final int least;
  private final int most;
  private final int[][] variablesOf;
  private final int[][] placesOf;
  private final long[] work;

  Watch(Rule rule, Instance instance) {
    this.probe = rule.statistic().on(instance);
    this.least = rule.range().end(Side.AT_LEAST, instance);
    this.most = rule.range().end(Side.AT_MOST, instance);
    this.variablesOf = new int[probe.places()][];
    Arrays.setAll(variablesOf, probe::variables);
    this.work = new long[variablesOf.length];
    Arrays.setAll(work, probe::work);
    int[] counts = new int[instance.vocabulary().size()];
    for (int[] variables : variablesOf) {
      for (int variable : variables) {
        counts[variable]++;
      }
    }
    this.placesOf = new int[counts.length][];
    Arrays.setAll(placesOf, variable -> new int[counts[variable]]);
    for (int place = 0; place < variablesOf.length; place++) {
      for (int variable : variablesOf[place]) {
        placesOf[variable][--counts[variable]] = place;
      }
    }
  }

  int places() {
    return variablesOf.length;
  }

  int[] placesOf(int variable) {
    return placesOf[variable];
  }

  long work(int place) {
    return work[place];
  }

  int[] variablesOf(int place) {
    return variablesOf[place];
  }

  /**
   * Zero where the rule holds. It grows slowly with the excess, so that no unit outweighs others.
   */
  int penalty(int place, int[] values, Readings scratch) {
    scratch.clear();
    probe.read(place, values, scratch);
    int penalty = 0;
    for (int at = 0; at < scratch.size(); at++) {
      int reading = scratch.value(at, Side.AT_MOST);
      if (reading > most || reading < least) {
        long excess = reading > most ? (long) reading - most : (long) least - reading;
        penalty +=
            BREACH + (int) Math.min(excess, BREACH + Long.SIZE - Long.numberOfLeadingZeros(excess));
      }
    }
    return penalty;
  }

  /** The variables of some reading of the place that breaks the rule. */
  int[] culprits(int place, int[] values, Readings scratch) {
    scratch.clear();
    probe.read(place, values, scratch);
    for (int at = 0; at < scratch.size(); at++) {
      int reading = scratch.value(at, Side.AT_MOST);
      if (reading > most || reading < least) {
        return probe.variables(place, scratch.key(at), values);
      }
    }
    return variablesOf[place];
  }
}
