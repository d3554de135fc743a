package dev.acq.analysis.rules;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What the positive examples show of a rule.
 *
 * @param readings the places, runs or values at which it was tested
 * @param reached how many of those are at one of its bounds; empty where all that keep it are
 * @param occasion what one reading is of
 */
public record Support(
    int readings, OptionalInt reached, List<Exemption> exceptions, String occasion) {
  private static final int MOST_NAMED = 3;

  /** Where an example breaks the rule. */
  public record Exemption(Plan plan, Rule.Breach breach) {
    public String text() {
      return plan.name() + (breach.label().isEmpty() ? "" : " (" + breach.label() + ")");
    }
  }

  static Support of(Rule rule, List<Plan> positives) {
    Range range = rule.range();
    Readings readings = new Readings();
    int total = 0;
    int reached = 0;
    List<Exemption> exceptions = new ArrayList<>();
    for (Plan plan : positives) {
      rule.statistic().on(plan.instance()).readAll(plan.values(), readings);
      total += readings.size();
      for (Side side : range.sides()) {
        int end = range.end(side, plan.instance());
        for (int at = 0; at < readings.size(); at++) {
          reached += readings.value(at, side) == end ? 1 : 0;
        }
      }
      rule.breaches(plan).forEach(breach -> exceptions.add(new Exemption(plan, breach)));
    }
    boolean tells = range.sides().size() == 1 && reached < total - exceptions.size();
    return new Support(
        total,
        tells ? OptionalInt.of(reached) : OptionalInt.empty(),
        exceptions,
        rule.statistic().occasion());
  }

  /** Such as {@code held 412 times of 413; not in march.csv (Ana, 2025-03-12)}. */
  public String text() {
    if (readings == 0) {
      return "no example tests it";
    }
    String held =
        exceptions.isEmpty()
            ? readings == 1
                ? "held in its one test"
                : "held all " + Numerals.count(readings, "time")
            : "held "
                + Numerals.count(readings - exceptions.size(), "time")
                + " of "
                + Numerals.number(readings);
    return held
        + (reached.isEmpty() || reached.getAsInt() == 0
            ? ""
            : ", " + Numerals.number(reached.getAsInt()) + " at the bound")
        + (exceptions.isEmpty()
            ? ""
            : "; not in " + Numerals.some(exceptions, MOST_NAMED, Exemption::text));
  }
}
