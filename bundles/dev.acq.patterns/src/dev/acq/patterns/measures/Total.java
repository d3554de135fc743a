package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.terms.CellTerm;
import java.util.List;
import java.util.Optional;

/** How many conditions hold, or the sum of integers. */
public record Total(boolean counts) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    int[] column = terms[0];
    long total = 0;
    int missing = 0;
    for (int item = 0; item < length; item++) {
      if (column[item] == Assignment.MISSING) {
        missing++;
      } else {
        total += column[item];
      }
    }
    if (missing == 0 || counts) {
      into.add(clamp(total), clamp(total + missing), 0);
    }
  }

  static int clamp(long total) {
    return (int) Math.max(-Bounds.LIMIT, Math.min(Bounds.LIMIT, total));
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    Bounds each = terms.get(0);
    return new Bounds(Math.min(each.min() * length, 0), Math.max(each.max() * length, 0));
  }

  @Override
  public Unit unit(List<CellTerm> terms) {
    return terms.get(0).unit();
  }

  @Override
  public boolean isBetterSaidByAnother(int most) {
    return counts && most == 0;
  }

  @Override
  public int complexity() {
    return 1;
  }

  @Override
  public boolean grows() {
    return true;
  }

  @Override
  public Optional<String> quantity(Subject subject) {
    return Optional.of((counts ? "count(" : "sum(") + subject.arguments(0) + ")");
  }

  @Override
  public String phrase(Subject subject, Range range) {
    if (!counts) {
      return subject.noun(0) + " adds up to " + range.words();
    } else if (range.is(Side.AT_MOST, 0)) {
      return subject.noun(0) + " never occurs";
    }
    return subject.noun(0)
        + (subject.item().equals("day")
            ? " comes on " + range.words("day", "days")
            : " occurs " + range.times());
  }

  @Override
  public String finding(Subject subject, String reading) {
    String times =
        (subject.item().equals("day") ? " day" : " time") + (reading.equals("1") ? "" : "s");
    return subject.noun(0)
        + (counts
            ? (subject.item().equals("day") ? " comes on " : " occurs ") + reading + times
            : " adds up to " + reading);
  }
}
