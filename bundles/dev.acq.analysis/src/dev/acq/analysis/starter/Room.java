package dev.acq.analysis.starter;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * What one entry of a starter library may cost, and the measures of that.
 *
 * @param candidates counting those that will merge
 * @param tuples that are tried to merge them
 * @param names in one list
 * @param all the number of variables and arrays, which {@code variables} lists in one word
 */
record Room(long candidates, long tuples, int names, int all) {
  /** Larger relations are not tabulated, and so cost next to nothing. */
  private static final int MOST_TABULATED = 100_000;

  /** Without negatives nothing can be fixed, and a large library would only slow prediction. */
  static Room of(boolean hasNegatives, int all) {
    return hasNegatives
        ? new Room(60_000, 100_000_000, all, all)
        : new Room(3_600, 300_000, 30, all);
  }

  boolean fits(List<ArrayShape> listed, long someCandidates, long someTuples) {
    return someCandidates <= candidates
        && someTuples <= tuples
        && (listed.size() <= names || listed.size() == all);
  }

  /** As many as there is room for, leaving out those with the most values. */
  static List<ArrayShape> narrowest(List<ArrayShape> shapes, Predicate<List<ArrayShape>> fits) {
    if (fits.test(shapes)) {
      return shapes;
    }
    List<ArrayShape> sorted =
        shapes.stream().sorted(Comparator.comparingInt(shape -> shape.domain().size())).toList();
    int count = 0;
    while (fits.test(sorted.subList(0, count + 1))) {
      count++;
    }
    return sorted.subList(0, count).stream()
        .sorted(Comparator.comparingInt(ArrayShape::first))
        .toList();
  }

  static long count(List<ArrayShape> shapes) {
    return shapes.stream().mapToLong(ArrayShape::size).sum();
  }

  static long values(List<ArrayShape> shapes) {
    return shapes.stream().mapToLong(shape -> (long) shape.size() * shape.domain().size()).sum();
  }

  /** The tuples of a candidate for each value of each variable. */
  static long squares(List<ArrayShape> shapes) {
    return shapes.stream()
        .mapToLong(shape -> (long) shape.domain().size() * shape.domain().size())
        .sum();
  }

  /** The tuples of one binary relation, which is tabulated once for each pair of domains. */
  static long tuplesOfPairs(List<ArrayShape> shapes) {
    long[] sizes =
        shapes.stream().map(ArrayShape::domain).distinct().mapToLong(Domain::size).toArray();
    long tuples = 0;
    for (long first : sizes) {
      for (long second : sizes) {
        tuples += first * second <= MOST_TABULATED ? first * second : 0;
      }
    }
    return tuples;
  }
}
