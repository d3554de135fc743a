package dev.acq.patterns.listed;

import dev.acq.core.Cancellation;
import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraint;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Examples as they would be without rules: each variable has its own values, whatever the others
 * have. A constraint on one variable meets also the values that it might have had.
 */
final class ChanceRows {
  private static final long SEED = 1;
  private static final int PER_EXAMPLE = 4;
  private static final int FEWEST = 256;
  private static final int USUAL = 2_048;
  private static final int MOST = 16_384;
  private static final int MOST_CELLS = 5_000_000;
  private static final int MOST_TESTS = 100_000_000;

  private final List<int[]> shuffled;
  private final List<int[]> widened;

  /** For at least one example, and so many constraints to be tested. */
  ChanceRows(
      Vocabulary vocabulary, List<int[]> examples, int constraints, Cancellation cancellation) {
    int wanted = Math.max(USUAL, Math.min(MOST, PER_EXAMPLE * examples.size()));
    int affordable = Math.min(MOST_CELLS / (vocabulary.size() + 1), MOST_TESTS / (constraints + 1));
    int size = Math.max(FEWEST, Math.min(wanted, affordable));
    shuffled = Stream.generate(() -> new int[vocabulary.size()]).limit(size).toList();
    widened = Stream.generate(() -> new int[vocabulary.size()]).limit(size).toList();
    Random dice = new Random(SEED);
    for (int variable = 0; variable < vocabulary.size(); variable++) {
      cancellation.check();
      int at = variable;
      int[] column = examples.stream().mapToInt(row -> row[at]).toArray();
      UnseenValues unseen =
          new UnseenValues(vocabulary.domain(variable), vocabulary.isObserved(variable), column);
      for (int row = 0; row < size; row++) {
        int value = column[dice.nextInt(column.length)];
        shuffled.get(row)[variable] = value;
        widened.get(row)[variable] = unseen.drawInsteadOf(value, dice);
      }
    }
  }

  int size() {
    return shuffled.size();
  }

  Rows none() {
    return Rows.none(shuffled);
  }

  Rows violating(Constraint constraint) {
    return Rows.violating(constraint, constraint.scope().length == 1 ? widened : shuffled);
  }
}
