package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import java.util.List;
import java.util.OptionalInt;

/** At each item where the first condition holds, whether the second holds at the next. */
public record NeverFollows() implements Measure {
  private static final double GENEROUS = 1.5;

  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    for (int item = 0; item + 1 < length; item++) {
      // That a run goes on is no evidence of what may come after it.
      boolean goesOn = terms[0][item + 1] == 1 && terms[1][item + 1] == 0;
      if (terms[0][item] == 1 && terms[1][item + 1] != Assignment.MISSING && !goesOn) {
        into.add(terms[1][item + 1], item);
      }
    }
  }

  /** A value that comes in long runs, as leave does, has few starts that could follow anything. */
  @Override
  public double breachesByChance(int[][] terms, int length) {
    int ends = 0;
    int starts = 0;
    int others = 0;
    for (int item = 1; item < length; item++) {
      ends += terms[0][item - 1] == 1 && terms[0][item] == 0 ? 1 : 0;
      starts += terms[1][item - 1] == 0 && terms[1][item] == 1 ? 1 : 0;
      others += terms[0][item] == 0 ? 1 : 0;
    }
    return GENEROUS * ends * starts / Math.max(1, others);
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(0, 1);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    return item == key || item == key + 1;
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
  public boolean followsOrder() {
    return true;
  }

  @Override
  public int complexity() {
    return 0;
  }

  @Override
  public String condition(Subject subject, Range range) {
    return "neverfollows(" + subject.list(1) + ", " + subject.list(0) + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return subject.noun(1) + " never comes " + after(subject);
  }

  @Override
  public String finding(Subject subject, String reading) {
    return subject.noun(1) + " comes " + after(subject);
  }

  private static String after(Subject subject) {
    return (subject.item().equals("day") ? "on the day after " : "right after ") + subject.noun(0);
  }

  @Override
  public String occasion(Subject subject) {
    return "case";
  }
}
