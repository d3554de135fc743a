package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The length of each stretch of consecutive integers among the values. The key is its least. */
public record ValueRun() implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    Tally values = into.tally().reset(length);
    for (int item = 0; item < length; item++) {
      if (terms[0][item] != Assignment.MISSING) {
        values.add(terms[0][item], 1);
      }
    }
    for (int entry = 0; entry < values.size(); entry++) {
      long least = values.key(entry);
      if (!values.has(least - 1)) {
        int run = 1;
        while (values.has(least + run)) {
          run++;
        }
        into.add(run, (int) least);
      }
    }
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return new Bounds(1, length);
  }

  @Override
  public boolean includes(int item, int key, int[][] terms, int length) {
    return terms[0][item] >= key
        && IntStream.range(key, terms[0][item])
            .allMatch(value -> Arrays.stream(terms[0], 0, length).anyMatch(each -> each == value));
  }

  @Override
  public List<Side> sides() {
    return List.of(Side.AT_MOST);
  }

  @Override
  public int complexity() {
    return 2;
  }

  @Override
  public String condition(Subject subject, Range range) {
    String occurs =
        subject
            .places()
            .arguments(
                item -> subject.term(0).spelling().apply(item) + " == " + subject.parameter(0));
    return "maxrun([any("
        + occurs
        + ") for "
        + subject.generator(0)
        + "], "
        + Objects.requireNonNull(range.most()).source()
        + ")";
  }

  @Override
  public String phrase(Subject subject, Range range) {
    return finding(subject, range.words());
  }

  @Override
  public String finding(Subject subject, String reading) {
    return subject.noun(0)
        + " takes "
        + reading
        + " consecutive "
        + (reading.endsWith(" 1") ? "value" : "values");
  }

  @Override
  public String occasion(Subject subject) {
    return "run";
  }
}
