package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import dev.acq.predictor.mining.Column;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;

/** Random orders and gaps that depend on the seed alone. */
public final class Shuffle {
  private Shuffle() {}

  public static void inPlace(int[] items, SplittableRandom random) {
    for (int i = items.length - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
  }

  /**
   * A column's known rows at random, but sorted by value, so that every k-th of them makes a fair
   * fold.
   */
  public static int[] stratified(Column column, SplittableRandom random) {
    int[] rows = column.knownRows();
    inPlace(rows, random);
    return Arrays.stream(rows)
        .boxed()
        .sorted(Comparator.comparingInt(column::code))
        .mapToInt(row -> row)
        .toArray();
  }

  /** The example without one variable, and without each other one by this chance. */
  public static Assignment hiding(
      Assignment example, int variable, double share, SplittableRandom random) {
    int[] values = example.toArray();
    for (int each = 0; each < values.length; each++) {
      if (random.nextDouble() < share || each == variable) {
        values[each] = Assignment.MISSING;
      }
    }
    return Assignment.of(values);
  }
}
