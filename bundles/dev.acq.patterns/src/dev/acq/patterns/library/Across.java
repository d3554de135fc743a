package dev.acq.patterns.library;

import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Rule;
import dev.acq.patterns.Statistic;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.measures.Subject;
import java.util.List;
import java.util.OptionalInt;

/** One reading from all readings of a statistic: their greatest, or whether they are all equal. */
final class Across implements Statistic {
  /** What is made of the readings. */
  enum Kind {
    GREATEST,
    /** The greatest less the least, which may be zero. */
    SPREAD
  }

  private final BuiltIn inner;
  private final Kind kind;

  Across(BuiltIn inner, Kind kind) {
    this.inner = inner;
    this.kind = kind;
  }

  String quantity() {
    String each = inner.measure().quantity(inner.subject()).orElseThrow();
    return (kind == Kind.GREATEST ? "max(" : "allequal(")
        + each
        + " for "
        + inner.generators()
        + ")";
  }

  @Override
  public Probe on(Instance instance) {
    Probe each = inner.on(instance);
    return new WholePlanProbe(List.of(each), List.of()) {
      @Override
      public void read(int place, int[] values, Readings into) {
        int from = into.size();
        for (int at = 0; at < each.places(); at++) {
          int before = into.size();
          each.read(at, values, into);
          if (into.size() == before) {
            into.truncate(from);
            return;
          }
        }
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        boolean exact = into.size() > from;
        for (int at = from; at < into.size(); at++) {
          least = Math.min(least, into.value(at, Side.AT_MOST));
          most = Math.max(most, into.value(at, Side.AT_MOST));
          exact &= into.isExact(at);
        }
        into.truncate(from);
        if (exact) {
          into.add(kind == Kind.GREATEST ? most : most - least, 0);
        }
      }

      @Override
      public Bounds possible() {
        return new Bounds(0, Bounds.LIMIT);
      }

      @Override
      public String finding(int place, int key, int reading, int[] values) {
        return "they differ by " + unit().text(reading);
      }
    };
  }

  @Override
  public List<Side> sides() {
    return List.of(Side.AT_MOST);
  }

  @Override
  public OptionalInt onlyBound() {
    return OptionalInt.of(0);
  }

  @Override
  public Unit unit() {
    return inner.unit();
  }

  @Override
  public int complexity() {
    return inner.complexity() + 2;
  }

  @Override
  public String source(Range range) {
    return quantity();
  }

  @Override
  public String sentence(Range range) {
    Subject subject = inner.subject();
    boolean counts =
        inner.measure().keys() == 0
            ? subject.term(0).isCondition()
            : subject.terms().size() == inner.measure().keys();
    String each =
        inner.measure().keys() == 0
            ? subject.places().words().where()
            : "for each " + inner.measure().occasion(subject);
    return Rule.sentence(
        each,
        subject.noun(subject.terms().size() - 1)
            + (counts ? " occurs equally often" : " adds up to the same"));
  }

  @Override
  public String occasion() {
    return "plan";
  }
}
