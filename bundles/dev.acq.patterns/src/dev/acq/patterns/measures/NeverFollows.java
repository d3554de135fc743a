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
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    for (int item = 0; item + 1 < length; item++) {
      if (terms[0][item] == 1 && terms[1][item + 1] != Assignment.MISSING) {
        into.add(terms[1][item + 1], item);
      }
    }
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
