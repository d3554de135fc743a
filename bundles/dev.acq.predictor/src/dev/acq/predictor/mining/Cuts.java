package dev.acq.predictor.mining;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where to bound an ordered variable that has many values. A cut is the code of the last value
 * below it.
 */
final class Cuts {
  private static final int DEPTH = 3;

  /** The best of many cuts through noise gains a few nats too. */
  private static final double LEAST_GAIN = 4;

  private final int[] codes;
  private final int[] classes;
  private final int classCount;
  private final double[] timesLog;
  private final IntStream.Builder found = IntStream.builder();

  private Cuts(Column column, Covers covers, Target target) {
    int[] rows = target.rows();
    codes = Arrays.stream(covers.sorted()).map(position -> column.code(rows[position])).toArray();
    classes = Arrays.stream(covers.sorted()).map(target::classAt).toArray();
    classCount = target.classes();
    timesLog = target.timesLog();
  }

  /** The cuts that part the examples into ten runs of about one size. */
  static IntStream deciles(int[] counts) {
    long total = Arrays.stream(counts).sum();
    IntStream.Builder cuts = IntStream.builder();
    long below = 0;
    for (int code = 0; code < counts.length; code++) {
      if (10 * below / total < 10 * (below + counts[code]) / total) {
        cuts.add(code);
      }
      below += counts[code];
    }
    return cuts.build();
  }

  /** The cuts that tell most about the target, such as the 18 in a rule about age. */
  static IntStream informative(Column column, Covers covers, Target target) {
    Cuts cuts = new Cuts(column, covers, target);
    cuts.split(0, cuts.codes.length, DEPTH);
    return cuts.found.build();
  }

  private void split(int from, int to, int depth) {
    int[] left = new int[classCount];
    int[] right = new int[classCount];
    for (int i = from; i < to; i++) {
      right[classes[i]]++;
    }
    double moved = 0;
    double bestGain = LEAST_GAIN;
    int best = -1;
    for (int i = from + 1; i < to; i++) {
      int crossing = classes[i - 1];
      left[crossing]++;
      right[crossing]--;
      moved += step(left[crossing] - 1) - step(right[crossing]);
      double gain = moved + timesLog[to - from] - timesLog[i - from] - timesLog[to - i];
      if (codes[i] != codes[i - 1] && gain > bestGain) {
        bestGain = gain;
        best = i;
      }
    }
    if (best >= 0) {
      found.add(codes[best - 1]);
      if (depth > 1) {
        split(from, best, depth - 1);
        split(best, to, depth - 1);
      }
    }
  }

  private double step(int count) {
    return timesLog[count + 1] - timesLog[count];
  }
}
