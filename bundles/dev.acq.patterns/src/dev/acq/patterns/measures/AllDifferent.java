package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Tally;
import java.util.List;
import java.util.OptionalInt;

/** How often each value occurs, which may be once. The key is the value's first item. */
public record AllDifferent() implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    Tally counts = into.tally().reset(length);
    int[] firsts = terms[terms.length - 1];
    for (int item = 0; item < length; item++) {
      if (terms[0][item] != Assignment.MISSING) {
        int known = counts.size();
        if (counts.add(terms[0][item], 1) == known) {
          firsts[known] = item;
        }
      }
    }
    for (int entry = 0; entry < counts.size(); entry++) {
      into.add(counts.amount(entry), firsts[entry]);
    }
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(1, length);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    return terms[0][item] == terms[0][key];
  }

  @Override
  public List<Side> sides() {
    return List.of(Side.AT_MOST);
  }

  @Override
  public OptionalInt onlyBound() {
    return OptionalInt.of(1);
  }

  @Override
  public boolean showsValue() {
    return true;
  }

  @Override
  public int complexity() {
    return 0;
  }

  @Override
  public String condition(Subject subject, Range range) {
    return "alldifferent(" + subject.arguments(0) + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return "no " + what(subject) + " occurs twice";
  }

  @Override
  public String finding(Subject subject, String reading) {
    return "the same "
        + what(subject)
        + " occurs "
        + (reading.equals("2") ? "twice" : reading + " times");
  }

  private static String what(Subject subject) {
    String noun = subject.noun(0);
    return noun.startsWith("the ")
        ? noun.substring("the ".length())
        : subject.isList() ? noun : "value of " + noun;
  }

  @Override
  public String occasion(Subject subject) {
    return "value";
  }
}
