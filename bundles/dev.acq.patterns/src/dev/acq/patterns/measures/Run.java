package dev.acq.patterns.measures;

import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import java.util.List;
import java.util.Objects;

/**
 * The length of each stretch of items at which a condition holds. The key is its first item. A
 * stretch at either end of the line may go on beyond it, so it is never too short.
 */
public record Run(Side side) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    int[] holds = terms[0];
    for (int start = 0; start < length; start++) {
      if (holds[start] == 1) {
        int end = end(holds, start, length);
        if (side == Side.AT_MOST
            || (start > 0 && holds[start - 1] == 0 && end < length && holds[end] == 0)) {
          into.add(end - start, start);
        }
        start = end;
      }
    }
  }

  private static int end(int[] holds, int start, int length) {
    int end = start;
    while (end < length && holds[end] == 1) {
      end++;
    }
    return end;
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(1, length);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    int margin = side == Side.AT_MOST ? 0 : 1;
    return item >= key - margin && item < end(terms[0], key, length) + margin;
  }

  @Override
  public List<Side> sides() {
    return List.of(side);
  }

  @Override
  public boolean followsOrder() {
    return true;
  }

  @Override
  public int complexity() {
    return 1;
  }

  @Override
  public String condition(Subject subject, Range range) {
    return (side == Side.AT_MOST ? "maxrun(" : "minrun(")
        + subject.list(0)
        + ", "
        + Objects.requireNonNull(range.limit(side)).source()
        + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return finding(subject, range.words());
  }

  @Override
  public String finding(Subject subject, String reading) {
    String item = subject.item().equals("day") ? " day" : " time";
    return subject.noun(0)
        + " comes "
        + reading
        + item
        + (reading.matches("(.* )?1") ? "" : "s")
        + " in a row";
  }

  @Override
  public String occasion(Subject subject) {
    return "run";
  }
}
