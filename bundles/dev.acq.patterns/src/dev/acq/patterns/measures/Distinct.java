package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Tally;
import java.util.List;
import java.util.Optional;

/** How many different values there are. At most one means that all are equal. */
public record Distinct() implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    Tally seen = into.tally().reset(length);
    for (int item = 0; item < length; item++) {
      if (terms[0][item] == Assignment.MISSING) {
        return;
      }
      seen.add(terms[0][item], 1);
    }
    into.add(seen.size(), 0);
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(
        Math.min(1, length), Math.min(length, terms.get(0).max() - terms.get(0).min() + 1));
  }

  @Override
  public boolean grows() {
    return true;
  }

  @Override
  public int complexity() {
    return 2;
  }

  @Override
  public Optional<String> quantity(Subject subject) {
    return Optional.of("distinct(" + subject.arguments(0) + ")");
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return subject.noun(0) + amount(range);
  }

  static String amount(Range range) {
    return range.is(Side.AT_MOST, 1)
        ? " is the same throughout"
        : " takes " + range.words("value", "different values");
  }

  @Override
  public String finding(Subject subject, String reading) {
    return subject.noun(0)
        + " takes "
        + reading
        + (reading.equals("1") ? " value" : " different values");
  }
}
