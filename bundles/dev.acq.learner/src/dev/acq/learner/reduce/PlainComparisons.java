package dev.acq.learner.reduce;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.constraint.Relation;
import dev.acq.core.term.Comparison;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Recognises relations that amount to a comparison of two variables, however they are written. */
final class PlainComparisons {
  private final Map<Relation, Optional<Comparison>> known = new HashMap<>();

  /** Integers compare by value, and symbols of one domain by position. */
  Optional<Comparison> of(Relation relation) {
    return known.computeIfAbsent(relation, PlainComparisons::recognise);
  }

  private static Optional<Comparison> recognise(Relation relation) {
    if (relation.arity() != 2) {
      return Optional.empty();
    }
    Domain left = relation.domains().get(0);
    Domain right = relation.domains().get(1);
    if (left.sort() != right.sort()) {
      return Optional.empty();
    }
    if (left.sort() != Sort.INTEGER && !left.equals(right)) {
      // An equality would link two orders that need not agree.
      return relation.comparison().filter(Comparison.UNEQUAL::equals);
    }
    return relation
        .comparison()
        .or(() -> relation.table().flatMap(table -> matching(table, left, right)));
  }

  private static Optional<Comparison> matching(BitSet table, Domain left, Domain right) {
    return Arrays.stream(Comparison.values())
        .filter(comparison -> matches(comparison, table, left, right))
        .findFirst();
  }

  private static boolean matches(Comparison comparison, BitSet table, Domain left, Domain right) {
    boolean byValue = left.sort() == Sort.INTEGER;
    for (int i = 0; i < left.size(); i++) {
      for (int j = 0; j < right.size(); j++) {
        boolean holds =
            byValue ? comparison.test(left.value(i), right.value(j)) : comparison.test(i, j);
        if (holds != table.get(i * right.size() + j)) {
          return false;
        }
      }
    }
    return true;
  }
}
