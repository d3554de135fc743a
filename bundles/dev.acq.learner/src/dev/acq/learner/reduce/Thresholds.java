package dev.acq.learner.reduce;

import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads relations as comparisons of a quantity with a constant. Such comparisons differ only around
 * their constants, so a few values of the quantity tell which implies which, where a table would be
 * too large.
 */
final class Thresholds {
  /**
   * One term, or the difference of two, compared with a constant.
   *
   * @param quantity over the relation's slots
   * @param written whether the relation has the constant, as {@code x < y} does not
   */
  record Threshold(List<Term> quantity, Comparison comparison, long limit, boolean written) {}

  /** A quantity on variables. */
  record Quantity(List<Term> terms, ScopeKey scope) {}

  /** A term, which is null for a plain constant, plus a constant. */
  private record Shifted(@Nullable Term term, long offset) {}

  private final Map<Relation, Optional<Threshold>> known = new HashMap<>();

  Optional<Threshold> of(Relation relation) {
    return known.computeIfAbsent(relation, key -> read(key.term()));
  }

  Optional<Quantity> quantityOf(Part part) {
    return of(part.relation())
        .map(each -> new Quantity(each.quantity(), new ScopeKey(part.scope())));
  }

  private static Optional<Threshold> read(Term term) {
    if (!(term instanceof Term.Compare compare)) {
      return Optional.empty();
    }
    Shifted left = shifted(compare.left());
    Shifted right = shifted(compare.right());
    long limit = right.offset() - left.offset();
    boolean written = !compare.left().equals(left.term()) || !compare.right().equals(right.term());
    return left.term() == null
        ? compared(right.term(), compare.comparison().mirrored(), null, -limit, written)
        : compared(left.term(), compare.comparison(), right.term(), limit, written);
  }

  private static Optional<Threshold> compared(
      @Nullable Term left,
      Comparison comparison,
      @Nullable Term right,
      long limit,
      boolean written) {
    if (left == null) {
      return Optional.empty();
    }
    if (right == null) {
      return Terms.is(left, Operator.SUBTRACT)
          ? compared(left.operands().get(0), comparison, left.operands().get(1), limit, written)
          : Optional.of(new Threshold(List.of(left), comparison, limit, written));
    }
    return Optional.of(
        left instanceof Term.Var one
                && right instanceof Term.Var other
                && one.index() > other.index()
            ? new Threshold(List.of(right, left), comparison.mirrored(), -limit, written)
            : new Threshold(List.of(left, right), comparison, limit, written));
  }

  private static Shifted shifted(Term term) {
    List<Term> operands = term.operands();
    if (term instanceof Term.Constant constant) {
      return new Shifted(null, constant.value());
    }
    if (term instanceof Term.Rank rank && rank.symbol() instanceof Term.Constant symbol) {
      return new Shifted(null, rank.order().indexOf(symbol.value()));
    }
    boolean adds = Terms.is(term, Operator.ADD) && operands.size() == 2;
    if ((adds || Terms.is(term, Operator.SUBTRACT))
        && operands.get(1) instanceof Term.Constant constant) {
      return new Shifted(operands.get(0), adds ? constant.value() : -(long) constant.value());
    }
    return adds && operands.get(0) instanceof Term.Constant constant
        ? new Shifted(operands.get(1), constant.value())
        : new Shifted(term, 0);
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
