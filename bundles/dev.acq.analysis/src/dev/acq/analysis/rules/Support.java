package dev.acq.analysis.rules;

import dev.acq.core.Numerals;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.instances.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What the examples show of a rule.
 *
 * @param readings the places, runs, values or whole positive examples at which it was tested
 * @param occasion what one reading is of
 * @param reached empty unless it has one bound, and some readings are at it and some within
 * @param rejections how many negative examples break it
 */
public record Support(
    int readings,
    String occasion,
    Optional<Reached> reached,
    List<Exemption> exceptions,
    int rejections) {
  private static final int MOST_NAMED = 3;
  private static final String EXAMPLE = "example";

  /** That so many readings are at the bound. */
  public record Reached(String bound, int readings) {}

  /** Where an example breaks the rule. */
  public record Exemption(Plan plan, Rule.Breach breach) {
    public String text() {
      return plan.name() + (breach.label().isEmpty() ? "" : " (" + breach.label() + ")");
    }

    /** The example's name without its folders. */
    private String example() {
      return plan.name().replaceFirst("^.*[/\\\\](?=[^/\\\\]+\\.\\p{Alpha}+\\b)", "");
    }
  }

  /** With {@code byExample}, each example that tests the rule is one reading. */
  static Support of(Rule rule, List<Plan> positives, List<Plan> negatives, boolean byExample) {
    Range range = rule.range();
    Side side = range.sides().get(0);
    Readings readings = new Readings();
    int total = 0;
    int reached = 0;
    List<Exemption> exceptions = new ArrayList<>();
    for (Plan plan : positives) {
      if (range.appliesTo(plan.instance())) {
        rule.statistic().on(plan.instance()).readAll(plan.values(), readings);
        total += byExample ? Math.min(1, readings.size()) : readings.size();
        int end = range.end(side, plan.instance());
        for (int at = 0; at < readings.size(); at++) {
          reached += readings.value(at, side) == end ? 1 : 0;
        }
        if (rule.isBrokenBy(readings, plan.instance())) {
          rule.breaches(plan).stream()
              .limit(byExample ? 1 : Long.MAX_VALUE)
              .forEach(breach -> exceptions.add(new Exemption(plan, breach)));
        }
      }
    }
    int rejections = 0;
    for (Plan plan : negatives) {
      rule.statistic().on(plan.instance()).readAll(plan.values(), readings);
      rejections += rule.isBrokenBy(readings, plan.instance()) ? 1 : 0;
    }
    boolean tells =
        range.sides().size() == 1
            && rule.statistic().onlyBound().isEmpty()
            && reached > 0
            && reached < total - exceptions.size();
    return new Support(
        total,
        byExample ? EXAMPLE : rule.statistic().occasion(),
        tells
            ? Optional.of(new Reached(Objects.requireNonNull(range.limit(side)).words(), reached))
            : Optional.empty(),
        exceptions,
        rejections);
  }

  /** Such as {@code held on 241 of 243 days; not for 2025-03-12 (march.csv) ...}. */
  public String text() {
    return held()
        + reached
            .map(
                each -> ", and reached " + each.bound() + " in " + Numerals.number(each.readings()))
            .orElse("")
        + (rejections == 0 ? "" : "; rejects " + Numerals.count(rejections, "negative example"))
        + (exceptions.isEmpty() ? "" : "; not " + named());
  }

  private String held() {
    if (readings == 0) {
      return "no positive example tests it";
    }
    // A user's own noun has no plural that we could know.
    boolean hasPlural = occasion.matches("(\\p{Ll}+ )?(day|weekday|week|run|row|example)");
    String where = !hasPlural ? "" : occasion.endsWith("day") ? "on " : "in ";
    String all = Numerals.count(readings, hasPlural ? occasion : "time");
    if (!exceptions.isEmpty()) {
      return "held " + where + Numerals.number(readings - exceptions.size()) + " of " + all;
    }
    return "held " + where + (readings == 1 ? "" : "all ") + all;
  }

  private String named() {
    return exceptions.stream().allMatch(each -> each.breach().label().isEmpty())
        ? "in " + Numerals.some(exceptions, MOST_NAMED, Exemption::example)
        : "for "
            + Numerals.some(
                exceptions,
                MOST_NAMED,
                each ->
                    each.breach().label().isEmpty()
                        ? each.example()
                        : each.breach().label() + " (" + each.example() + ")");
  }
}
