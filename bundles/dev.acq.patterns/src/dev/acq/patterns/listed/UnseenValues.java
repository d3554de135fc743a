package dev.acq.patterns.listed;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How often a variable would have had the values that it never has, were they not forbidden. Rare
 * values next to them make that rare too, so that a column is no rule for being skewed.
 */
final class UnseenValues {
  /** The end of a column is so many of its outermost numbers. */
  private static final int END = 100;

  private static final int LONGEST_GAP = 4;

  /** Positions in the domain, and how many examples are expected among them. */
  private record Stretch(int from, int length, double expected) {}

  private final Domain domain;
  private final int examples;
  private final List<Stretch> stretches = new ArrayList<>();
  private final double total;

  /** A domain that {@code isObserved} is what tables showed, and forbids nothing beyond them. */
  UnseenValues(Domain domain, boolean isObserved, int[] column) {
    this.domain = domain;
    this.examples = column.length;
    int[] positions =
        Arrays.stream(column)
            .filter(value -> value != Assignment.MISSING)
            .map(domain::indexOf)
            .filter(position -> position >= 0)
            .sorted()
            .toArray();
    TreeMap<Integer, Integer> counts = new TreeMap<>();
    Arrays.stream(positions).forEach(position -> counts.merge(position, 1, Integer::sum));
    if (positions.length > 0 && domain.sort() == Sort.INTEGER) {
      if (!isObserved) {
        addGaps(counts);
      }
      addEnd(positions, -1, isObserved ? counts.firstKey() : 0);
      addEnd(positions, 1, isObserved ? counts.lastKey() : domain.size() - 1);
    } else if (positions.length > 0 && !isObserved) {
      addUnordered(counts);
    }
    this.total = stretches.stream().mapToDouble(Stretch::expected).sum();
  }

  private void addGaps(NavigableMap<Integer, Integer> counts) {
    counts.forEach(
        (position, count) -> {
          Map.Entry<Integer, Integer> next = counts.higherEntry(position);
          if (next != null) {
            int length = next.getKey() - position - 1;
            add(
                position + 1,
                length,
                (Math.min(count, next.getValue()) - 1) * Math.min(length, LONGEST_GAP) / 2.0);
          }
        });
  }

  /** At the outermost value, or at one before a gap and a few outliers, and up to a limit. */
  private void addEnd(int[] positions, int direction, int limit) {
    int[] inwards = Arrays.stream(positions).map(each -> -direction * each).sorted().toArray();
    IntStream.rangeClosed(0, inwards.length / Regularity.EXAMPLES_PER_EXCEPTION)
        .filter(outliers -> outliers == 0 || inwards[outliers] > inwards[outliers - 1] + 1)
        .mapToObj(
            outliers ->
                beyond(
                    -direction * inwards[outliers],
                    direction,
                    limit,
                    Arrays.stream(inwards)
                        .skip(outliers)
                        .map(each -> each - inwards[outliers])
                        .toArray()))
        .max(Comparator.comparingDouble(Stretch::expected))
        .ifPresent(best -> add(best.from(), best.length(), best.expected()));
  }

  /**
   * Carries on the slope at an edge, seen at several scales: a cliff expects many beyond it, and a
   * tail none.
   *
   * @param distances of the values from the edge, ascending
   */
  private Stretch beyond(int edge, int direction, int limit, int[] distances) {
    int width = distances[Math.min(END, distances.length / 3)] + 1;
    double expected = inBand(distances, width, 0);
    for (int scale = width; scale >= Math.max(1, width / 4); scale /= 2) {
      double outer = inBand(distances, scale, 0);
      double slope = outer / Math.max(outer, inBand(distances, scale, 1));
      expected *= slope * slope;
    }
    int room = Math.min(width, Math.abs(limit - edge));
    return new Stretch(direction < 0 ? edge - room : edge + 1, room, expected * room / width);
  }

  private static int inBand(int[] distances, int width, int band) {
    return (int)
        Arrays.stream(distances)
            .takeWhile(each -> each / width <= band)
            .filter(each -> each / width == band)
            .count();
  }

  private void addUnordered(NavigableMap<Integer, Integer> counts) {
    int unseen = domain.size() - counts.size();
    int rarest = counts.values().stream().min(Integer::compare).orElseThrow();
    double each = (rarest - 1) / 2.0 * Math.min(1, (double) counts.size() / Math.max(1, unseen));
    int from = 0;
    for (int seen : counts.keySet()) {
      add(from, seen - from, each * (seen - from));
      from = seen + 1;
    }
    add(from, domain.size() - from, each * (domain.size() - from));
  }

  private void add(int from, int length, double expected) {
    if (length > 0 && expected > 0) {
      stretches.add(new Stretch(from, length, expected));
    }
  }

  /** One of these values, as often as they are expected, and else the given one. */
  int drawInsteadOf(int seen, Random dice) {
    double left = dice.nextDouble() * (total + examples);
    if (left < total) {
      for (Stretch stretch : stretches) {
        left -= stretch.expected();
        if (left < 0) {
          return domain.value(stretch.from() + dice.nextInt(stretch.length()));
        }
      }
    }
    return seen;
  }
}
