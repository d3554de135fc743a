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

/** The least or the greatest term. That all terms keep a bound is for {@link Each}. */
public record Extreme(boolean greatest) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    int extreme = terms[0][0];
    for (int item = 0; item < length; item++) {
      int value = terms[0][item];
      if (value == Assignment.MISSING) {
        return;
      }
      extreme = greatest ? Math.max(extreme, value) : Math.min(extreme, value);
    }
    into.add(extreme, 0);
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return terms.get(0);
  }

  @Override
  public List<Side> sides() {
    return List.of(greatest ? Side.AT_LEAST : Side.AT_MOST);
  }

  @Override
  public Unit unit(List<CellTerm> terms) {
    return terms.get(0).unit();
  }

  @Override
  public int complexity() {
    return 3;
  }

  @Override
  public Optional<String> quantity(Subject subject) {
    return Optional.of((greatest ? "max(" : "min(") + subject.arguments(0) + ")");
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return finding(subject, range.words());
  }

  @Override
  public String finding(Subject subject, String reading) {
    return (greatest ? "the greatest " : "the least ") + subject.noun(0) + " is " + reading;
  }
}
