package dev.acq.patterns;

import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Side;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A statistic within a range. */
public record Rule(Statistic statistic, Range range) {
  /**
   * A reading outside the range.
   *
   * @param label who or when it is of; empty if the rule has one place
   * @param finding the reading in words
   */
  public record Breach(String label, String finding, int[] variables) {
    /** So many of its cells are named with their values. */
    public static final int MOST_VALUES = 6;

    /** Its label and its finding, either of which may be empty. */
    public String words() {
      return Stream.of(label, finding)
          .filter(part -> !part.isEmpty())
          .collect(Collectors.joining(": "));
    }

    /** Such as {@code start = 3, end = 2}, for the plan in which it is. */
    public String values(Plan plan) {
      Vocabulary vocabulary = plan.instance().vocabulary();
      return Numerals.some(
          IntStream.of(variables)
              .filter(each -> plan.values()[each] != Assignment.MISSING)
              .boxed()
              .toList(),
          MOST_VALUES,
          each ->
              vocabulary.variable(each).name()
                  + " = "
                  + vocabulary.text(each, plan.values()[each]));
    }
  }

  public String source() {
    return statistic.source(range);
  }

  /** With a capital, and no full stop. */
  public String sentence() {
    Formula guard = range.guard();
    return statistic.sentence(range) + (guard == null ? "" : ", as long as " + guard.source());
  }

  /** Joins an opening, which may be empty, and a phrase. Users' names keep their letter case. */
  public static String sentence(String where, String phrase) {
    String whole = where.isEmpty() ? phrase : where + ", " + phrase;
    boolean ownWord = !where.isEmpty() || whole.matches("(a|the|each|no|for|over|anything|at) .*");
    return ownWord ? whole.substring(0, 1).toUpperCase(Locale.ROOT) + whole.substring(1) : whole;
  }

  public boolean isBrokenBy(Plan plan) {
    Readings readings = new Readings();
    statistic.on(plan.instance()).readAll(plan.values(), readings);
    return isBrokenBy(readings, plan.instance());
  }

  /** For all the readings of a plan. */
  public boolean isBrokenBy(Readings readings, Instance instance) {
    return firstOutside(readings, 0, instance) >= 0;
  }

  public List<Breach> breaches(Plan plan) {
    Probe probe = statistic.on(plan.instance());
    int[] values = plan.values();
    Readings readings = new Readings();
    List<Breach> breaches = new ArrayList<>();
    for (int place = 0; place < probe.places(); place++) {
      readings.clear();
      probe.read(place, values, readings);
      for (int at = firstOutside(readings, 0, plan.instance());
          at >= 0;
          at = firstOutside(readings, at + 1, plan.instance())) {
        int key = readings.key(at);
        int low = readings.value(at, Side.AT_MOST);
        int reading =
            low > range.end(Side.AT_MOST, plan.instance())
                ? low
                : readings.value(at, Side.AT_LEAST);
        breaches.add(
            new Breach(
                probe.label(place, key, values),
                probe.finding(place, key, reading, values),
                probe.variables(place, key, values)));
      }
    }
    return breaches;
  }

  private int firstOutside(Readings readings, int from, Instance instance) {
    int least = range.end(Side.AT_LEAST, instance);
    int most = range.end(Side.AT_MOST, instance);
    for (int at = from; at < readings.size(); at++) {
      if (readings.value(at, Side.AT_MOST) > most || readings.value(at, Side.AT_LEAST) < least) {
        return at;
      }
    }
    return -1;
  }
}
