package dev.acq.export.acq;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Keeps comparisons of symbols meaningful in an exported model, where every domain is written and
 * so has an order.
 */
final class SymbolOrders {
  private final Vocabulary vocabulary;
  private final Map<Domain, Boolean> disputed = new HashMap<>();

  SymbolOrders(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /**
   * Whether a table's column, whose order means nothing, lists some of these symbols the other way
   * round.
   */
  boolean isDisputed(Domain order) {
    return disputed.computeIfAbsent(
        order,
        unused ->
            vocabulary.shapes().stream()
                .map(ArrayShape::domain)
                .anyMatch(domain -> disagrees(domain, order)));
  }

  /**
   * The term, or if it compares symbols in a disputed order, the pairs of values that it allows.
   */
  Term settled(Term term) {
    if (!(term instanceof Term.Compare compare
        && compare.left() instanceof Term.Rank left
        && compare.right() instanceof Term.Rank right
        && isDisputed(left.order()))) {
      return term;
    }
    List<Term> cases = new ArrayList<>();
    for (int value : valuesOf(left).toArray()) {
      int[] partners =
          valuesOf(right)
              .filter(
                  other ->
                      compare
                          .comparison()
                          .test(left.order().indexOf(value), right.order().indexOf(other)))
              .toArray();
      if (partners.length > 0) {
        cases.add(Terms.apply(Operator.AND, isAmong(left, value), isAmong(right, partners)));
      }
    }
    return cases.isEmpty() ? Terms.truth(false) : new Term.Apply(Operator.OR, cases);
  }

  private IntStream valuesOf(Term.Rank rank) {
    if (rank.symbol() instanceof Term.Constant constant) {
      return IntStream.of(constant.value());
    }
    return (rank.symbol() instanceof Term.Var variable
            ? vocabulary.domain(variable.index())
            : rank.order())
        .values();
  }

  private static Term isAmong(Term.Rank rank, int... values) {
    return new Term.In(rank.symbol(), Domain.of(Sort.SYMBOL, values), false);
  }

  private static boolean disagrees(Domain domain, Domain order) {
    int[] positions =
        domain.isOrdered()
            ? new int[0]
            : domain.values().map(order::indexOf).filter(position -> position >= 0).toArray();
    return IntStream.range(1, positions.length).anyMatch(i -> positions[i] < positions[i - 1]);
  }
}
