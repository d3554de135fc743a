package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import java.util.List;
import java.util.Objects;

/**
 * At the start of each item, the load of all whose span covers that moment. The terms are the
 * start, the length and the load; the key is the item.
 */
public record Overlap(boolean isWeighted) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    for (int item = 0; item < length; item++) {
      if (terms[0][item] != Assignment.MISSING) {
        long load = 0;
        for (int other = 0; other < length; other++) {
          load += includes(other, item, terms, length) ? terms[2][other] : 0;
        }
        into.add(Total.clamp(load), item);
      }
    }
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(0, terms.get(2).max() * length);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    int start = terms[0][item];
    return start != Assignment.MISSING
        && start <= terms[0][key]
        && terms[0][key] < start + terms[1][item];
  }

  @Override
  public List<Side> sides() {
    return List.of(Side.AT_MOST);
  }

  @Override
  public int complexity() {
    return isWeighted ? 2 : 0;
  }

  @Override
  public String condition(Subject subject, Range range) {
    String spans = subject.list(0) + ", " + subject.list(1);
    return !isWeighted && range.is(Side.AT_MOST, 1)
        ? "nooverlap(" + spans + ")"
        : "cumulative("
            + spans
            + ", "
            + (isWeighted ? subject.list(2) : "1")
            + ", "
            + Objects.requireNonNull(range.most()).source()
            + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return !isWeighted && range.is(Side.AT_MOST, 1)
        ? "the " + spans(subject) + " never overlap"
        : finding(subject, range.words());
  }

  @Override
  public String finding(Subject subject, String reading) {
    return isWeighted
        ? "over the "
            + spans(subject)
            + ", "
            + subject.noun(2)
            + " adds up to "
            + reading
            + " at one time"
        : reading + " " + spans(subject) + " overlap";
  }

  private static String spans(Subject subject) {
    return "spans of " + subject.noun(1) + " from " + subject.noun(0);
  }

  @Override
  public String occasion(Subject subject) {
    return "start";
  }
}
