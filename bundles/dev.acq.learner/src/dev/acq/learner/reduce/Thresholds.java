package dev.acq.learner.reduce;

import dev.acq.core.constraint.Part;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Term;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Stands in for the table of a comparison that has too many tuples. Comparisons of one quantity
 * differ only around their constants, so a few values of the quantity tell which implies which.
 */
final class Thresholds {
  /** One term, or the difference of two, compared with a constant. */
  record Threshold(List<Term> quantity, Comparison comparison, long limit) {}

  private Thresholds() {}

  static Optional<Threshold> of(Part part) {
    if (!(part.term() instanceof Term.Compare compare)) {
      return Optional.empty();
    }
    boolean mirror =
        compare.left() instanceof Term.Constant
            || (compare.left() instanceof Term.Var one
                && compare.right() instanceof Term.Var other
                && one.index() > other.index());
    Term left = mirror ? compare.right() : compare.left();
    Term right = mirror ? compare.left() : compare.right();
    Comparison comparison = mirror ? compare.comparison().mirrored() : compare.comparison();
    return Optional.of(
        right instanceof Term.Constant constant
            ? new Threshold(List.of(left), comparison, constant.value())
            : new Threshold(List.of(left, right), comparison, 0));
  }

  /** For comparisons of one quantity, which of its telling values each forbids. */
  static List<long[]> forbiddenBy(List<Threshold> thresholds) {
    long[] values =
        thresholds.stream()
            .flatMapToLong(each -> LongStream.rangeClosed(each.limit() - 1, each.limit() + 1))
            .distinct()
            .toArray();
    return thresholds.stream().map(each -> forbidden(each, values)).toList();
  }

  private static long[] forbidden(Threshold threshold, long[] values) {
    BitSet forbidden = new BitSet();
    for (int i = 0; i < values.length; i++) {
      forbidden.set(i, !threshold.comparison().test(values[i], threshold.limit()));
    }
    return forbidden.toLongArray();
  }
}
