package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the extremes of a term by halving the ranges of its variables, and dropping the halves that
 * bounds rule out. For a condition, the greatest value tells whether it can hold. Thread-safe.
 */
public final class BranchAndBound {
  /** A box of so few tuples is tried one by one. */
  private static final int SMALL = 64;

  /** How many evaluations one pass over bounds is worth. */
  private static final int BOUNDS_COST = 12;

  /**
   * What a search came to.
   *
   * @param bound no value is greater. It is reached at the point unless the search was stopped
   * @param point the best values found, if any did better than the floor
   * @param evaluations about how many it took
   */
  public record Maximum(
      long bound, Optional<List<Integer>> point, boolean stopped, long evaluations) {}

  /** For each variable a range of positions among its ascending values. */
  private record Box(int[] from, int[] to, long promise) {}

  private final Term term;
  private final Evaluator evaluator;
  private final List<Domain> domains;
  private final int[] slots;
  private final int[][] listed;

  /** For a term whose variables count from 0. */
  public BranchAndBound(Term term, List<Domain> domains) {
    this.term = term;
    this.evaluator = Evaluator.of(term);
    this.domains = domains;
    slots = IntStream.range(0, domains.size()).toArray();
    listed =
        domains.stream()
            .map(domain -> domain.isInterval() ? new int[0] : domain.values().sorted().toArray())
            .toArray(int[][]::new);
  }

  /**
   * The most that {@code sign} times the term reaches above a floor, within about so many
   * evaluations.
   *
   * @param values for each variable its value, or {@link Assignment#MISSING} to let it vary
   */
  public Maximum maximise(int[] values, int sign, long floor, long evaluations) {
    int[] from = new int[values.length];
    int[] to = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      boolean free = values[i] == Assignment.MISSING;
      from[i] = free ? 0 : positionOf(i, values[i]);
      to[i] = free ? domains.get(i).size() - 1 : from[i];
    }
    return new Search(sign, floor).run(from, to, evaluations);
  }

  private int positionOf(int slot, int value) {
    return listed[slot].length == 0
        ? value - domains.get(slot).min()
        : Arrays.binarySearch(listed[slot], value);
  }

  private int valueAt(int slot, int position) {
    return listed[slot].length == 0 ? domains.get(slot).min() + position : listed[slot][position];
  }

  /** One search, depth first and into the more promising half. */
  private final class Search {
    private final int sign;
    private final Deque<Box> boxes = new ArrayDeque<>();
    private long best;
    private Optional<List<Integer>> point = Optional.empty();
    private long spent;

    Search(int sign, long floor) {
      this.sign = sign;
      this.best = floor;
    }

    Maximum run(int[] from, int[] to, long evaluations) {
      boxes.push(box(from, to));
      while (!boxes.isEmpty() && spent < evaluations) {
        Box box = boxes.pop();
        if (box.promise() > best) {
          explore(box);
        }
      }
      long bound = boxes.stream().mapToLong(Box::promise).reduce(best, Math::max);
      return new Maximum(bound, point, bound > best, spent);
    }

    private void explore(Box box) {
      int[] from = box.from();
      int[] to = box.to();
      double tuples = 1;
      int widest = 0;
      for (int i = 0; i < from.length; i++) {
        tuples *= to[i] - from[i] + 1.0;
        widest = to[i] - from[i] > to[widest] - from[widest] ? i : widest;
      }
      if (tuples <= SMALL) {
        enumerate(box, (int) tuples);
        return;
      }
      int[] lowerTo = to.clone();
      int[] upperFrom = from.clone();
      lowerTo[widest] = from[widest] + (to[widest] - from[widest]) / 2;
      upperFrom[widest] = lowerTo[widest] + 1;
      Box lower = box(from, lowerTo);
      Box upper = box(upperFrom, to);
      boolean lowerFirst = lower.promise() >= upper.promise();
      boxes.push(lowerFirst ? upper : lower);
      boxes.push(lowerFirst ? lower : upper);
    }

    private Box box(int[] from, int[] to) {
      spent += BOUNDS_COST;
      Bounds bounds = Bounds.of(term, i -> new Bounds(valueAt(i, from[i]), valueAt(i, to[i])));
      return new Box(from, to, sign > 0 ? bounds.max() : -bounds.min());
    }

    private void enumerate(Box box, int tuples) {
      int[] values = new int[slots.length];
      for (int tuple = 0; tuple < tuples && best < box.promise(); tuple++, spent++) {
        for (int i = values.length - 1, rest = tuple; i >= 0; i--) {
          int width = box.to()[i] - box.from()[i] + 1;
          values[i] = valueAt(i, box.from()[i] + rest % width);
          rest /= width;
        }
        long value = evaluator.evaluate(values, slots);
        if (value != Evaluator.UNDEFINED && sign * value > best) {
          best = sign * value;
          point = Optional.of(IntStream.of(values).boxed().toList());
        }
      }
    }
  }
}
