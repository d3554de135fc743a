package dev.acq.grounder.rules;

import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.grounder.library.ConstraintMaker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Looks for values that satisfy a condition by halving their ranges, and dropping the halves that
 * bounds rule out.
 */
final class Bisection {
  /** A box of so few tuples is tried one by one. */
  private static final int SMALL = 64;

  /** How many evaluations one pass over bounds is worth. */
  private static final int BOUNDS_COST = 12;

  /** How a search ends. */
  sealed interface Outcome {}

  /** A value for each variable. */
  record Solution(List<Integer> values) implements Outcome {}

  /** The ends without a solution. */
  enum Verdict implements Outcome {
    UNSATISFIABLE,
    UNDECIDED
  }

  private final Term term;
  private final Evaluator evaluator;
  private final long size;
  private final List<IntUnaryOperator> valueAt = new ArrayList<>();
  private final int[] low;
  private final int[] high;
  private final LongConsumer meter;
  private long effort;

  /** Gives up after so many operations, all of which it reports to the meter. */
  Bisection(Term term, List<Domain> domains, long effort, LongConsumer meter) {
    this.term = term;
    this.evaluator = Evaluator.of(term);
    this.size = ConstraintMaker.sizeOf(term);
    this.effort = effort;
    this.meter = meter;
    this.low = new int[domains.size()];
    this.high = domains.stream().mapToInt(domain -> domain.size() - 1).toArray();
    for (Domain domain : domains) {
      int[] sorted = domain.isInterval() ? new int[0] : domain.values().sorted().toArray();
      valueAt.add(
          domain.isInterval() ? position -> domain.min() + position : position -> sorted[position]);
    }
  }

  Outcome solve() {
    Deque<int[][]> boxes = new ArrayDeque<>();
    boxes.push(new int[][] {low, high});
    while (!boxes.isEmpty()) {
      if (effort <= 0) {
        return Verdict.UNDECIDED;
      }
      int[][] box = boxes.pop();
      Optional<Solution> solution = explore(box[0], box[1], boxes);
      if (solution.isPresent()) {
        return solution.get();
      }
    }
    return Verdict.UNSATISFIABLE;
  }

  private Optional<Solution> explore(int[] from, int[] to, Deque<int[][]> boxes) {
    double tuples = 1;
    int widest = 0;
    for (int i = 0; i < from.length; i++) {
      tuples *= to[i] - from[i] + 1.0;
      widest = to[i] - from[i] > to[widest] - from[widest] ? i : widest;
    }
    long cost = size * (tuples <= SMALL ? (long) tuples : BOUNDS_COST);
    effort -= cost;
    meter.accept(cost);
    if (tuples <= SMALL) {
      return enumerate(from, to, (int) tuples);
    }
    if (Bounds.of(
                term,
                i ->
                    new Bounds(
                        valueAt.get(i).applyAsInt(from[i]), valueAt.get(i).applyAsInt(to[i])))
            .max()
        == 1) {
      int[] upperFrom = from.clone();
      int[] lowerTo = to.clone();
      lowerTo[widest] = from[widest] + (to[widest] - from[widest]) / 2;
      upperFrom[widest] = lowerTo[widest] + 1;
      boxes.push(new int[][] {upperFrom, to});
      boxes.push(new int[][] {from, lowerTo});
    }
    return Optional.empty();
  }

  private Optional<Solution> enumerate(int[] from, int[] to, int tuples) {
    int[] slots = IntStream.range(0, from.length).toArray();
    int[] values = new int[from.length];
    for (int tuple = 0; tuple < tuples; tuple++) {
      for (int i = from.length - 1, rest = tuple; i >= 0; i--) {
        int width = to[i] - from[i] + 1;
        values[i] = valueAt.get(i).applyAsInt(from[i] + rest % width);
        rest /= width;
      }
      if (evaluator.holds(values, slots)) {
        return Optional.of(new Solution(IntStream.of(values).boxed().toList()));
      }
    }
    return Optional.empty();
  }
}
