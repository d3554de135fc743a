package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Whether two lines break an order like that of a dictionary.
 *
 * @param first the term that must come first, 0 or 1
 */
public record Lexicographic(int first) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    for (int item = 0; item < length; item++) {
      if (terms[0][item] == Assignment.MISSING || terms[1][item] == Assignment.MISSING) {
        return;
      }
    }
    into.add(Arrays.compare(terms[first], 0, length, terms[1 - first], 0, length) > 0 ? 1 : 0, 0);
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(0, 1);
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
  public int complexity() {
    return 2;
  }

  @Override
  public String condition(Subject subject, Range range) {
    return "lexorder(" + subject.list(first) + ", " + subject.list(1 - first) + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return "the two are in " + (first == 0 ? "rising" : "falling") + " lexicographic order";
  }

  @Override
  public String finding(Subject subject, String reading) {
    return "they are in the opposite order";
  }
}
