package dev.acq.patterns.library;

import dev.acq.core.Assignment;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Plan;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A single variable less the sum of one or two readings of the whole plan, which may be zero. */
final class Definition implements Statistic {
  /** A statistic with one reading in a plan. */
  record Summand(Statistic statistic, String source) {}

  private static final int MOST_PLANS = 40;

  private final Declaration variable;
  private final List<Summand> summands;

  private Definition(Declaration variable, List<Summand> summands) {
    this.variable = variable;
    this.summands = summands;
  }

  /** The simplest that holds in nearly all plans. Only that one is a candidate, as pairs abound. */
  static Optional<Statistic> find(Declaration variable, List<Summand> all, List<Plan> positives) {
    List<Plan> complete = positives.stream().filter(Plan::isComplete).toList();
    int step = Math.max(1, complete.size() / MOST_PLANS);
    List<Plan> plans =
        IntStream.range(0, complete.size() / step).mapToObj(at -> complete.get(at * step)).toList();
    long[] wanted =
        plans.stream()
            .mapToLong(plan -> plan.values()[plan.instance().block(variable).first()])
            .toArray();
    List<Summand> simplestFirst =
        all.stream()
            .sorted(Comparator.comparingInt(each -> each.statistic().complexity()))
            .toList();
    List<long[]> readings =
        simplestFirst.stream().map(each -> readings(each.statistic(), plans)).toList();
    long[] nothing = new long[plans.size()];
    for (int allowed : plans.isEmpty() ? new int[0] : new int[] {0, plans.size() / 10}) {
      for (int one = 0; one < readings.size(); one++) {
        if (addsUp(readings.get(one), nothing, wanted, allowed)) {
          return Optional.of(new Definition(variable, List.of(simplestFirst.get(one))));
        }
      }
      for (int one = 0; one < readings.size(); one++) {
        for (int other = 0; other < one; other++) {
          if (addsUp(readings.get(one), readings.get(other), wanted, allowed)) {
            return Optional.of(
                new Definition(
                    variable, List.of(simplestFirst.get(other), simplestFirst.get(one))));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static long[] readings(Statistic statistic, List<Plan> plans) {
    Readings buffer = new Readings();
    return plans.stream()
        .mapToLong(
            plan -> {
              statistic.on(plan.instance()).readAll(plan.values(), buffer);
              return buffer.size() == 1 ? buffer.value(0, Side.AT_MOST) : Integer.MAX_VALUE;
            })
        .toArray();
  }

  private static boolean addsUp(long[] one, long[] other, long[] wanted, int allowed) {
    int misses = 0;
    for (int plan = 0; plan < wanted.length && misses <= allowed; plan++) {
      misses += one[plan] + other[plan] == wanted[plan] ? 0 : 1;
    }
    return misses <= allowed;
  }

  @Override
  public Probe on(Instance instance) {
    List<Probe> parts = summands.stream().map(each -> each.statistic().on(instance)).toList();
    int own = instance.block(variable).first();
    return new WholePlanProbe(parts, List.of(own)) {
      @Override
      public void read(int place, int[] values, Readings into) {
        int from = into.size();
        long rest = values[own];
        boolean known = values[own] != Assignment.MISSING;
        for (Probe part : parts) {
          part.read(0, values, into);
          known &= into.size() > from && into.isExact(from);
          rest -= known ? into.value(from, Side.AT_MOST) : 0;
          into.truncate(from);
        }
        if (known) {
          into.add((int) Math.max(-Bounds.LIMIT, Math.min(Bounds.LIMIT, rest)), 0);
        }
      }

      @Override
      public Bounds possible() {
        return new Bounds(-Bounds.LIMIT, Bounds.LIMIT);
      }

      @Override
      public String finding(int place, int key, int reading, int[] values) {
        return variable.name()
            + " is "
            + unit().text(values[own])
            + " and not "
            + unit().text(values[own] - reading);
      }
    };
  }

  @Override
  public List<Side> sides() {
    return List.of(Side.AT_LEAST, Side.AT_MOST);
  }

  @Override
  public OptionalInt onlyBound() {
    return OptionalInt.of(0);
  }

  @Override
  public Unit unit() {
    return summands.get(0).statistic().unit();
  }

  @Override
  public int complexity() {
    return 2 * (summands.size() - 1);
  }

  @Override
  public Optional<Declaration> defined() {
    return Optional.of(variable);
  }

  @Override
  public String source(Range range) {
    String sign = range.isExact() ? "==" : range.sides().get(0).comparison().sign();
    return variable.source() + " " + sign + " " + sum();
  }

  private String sum() {
    return summands.stream().map(Summand::source).collect(Collectors.joining(" + "));
  }

  @Override
  public String sentence(Range range) {
    return "The value of "
        + variable.name()
        + " is "
        + (range.isExact() ? "" : range.sides().get(0).words() + " ")
        + sum();
  }

  @Override
  public String occasion() {
    return "plan";
  }
}
