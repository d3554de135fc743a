package dev.acq.learner.inference;

import dev.acq.core.Domain;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/** Proposes values that may change the truth of a part. */
final class Moves {
  private static final int TRIED_IN_FULL = 100;
  private static final int RANDOM_VALUES = 4;
  private static final int MOST_COMPARISONS = 8;
  private static final int RANDOM_TUPLES = 16;
  private static final int WIDE = 5;

  private record Sides(Evaluator left, Evaluator right) {}

  private final Random random;
  private final Map<Relation, List<Sides>> comparisons = new HashMap<>();

  Moves(Random random) {
    this.random = random;
  }

  /**
   * Values for one slot: all of a small domain; of a large one its ends, a few at random, and where
   * a comparison tips.
   */
  IntList valuesFor(Part part, int slot, int[] values, Meter meter) {
    Domain domain = part.relation().domains().get(slot);
    IntList proposed = new IntList();
    if (domain.size() <= TRIED_IN_FULL) {
      int start = random.nextInt(domain.size());
      for (int i = 0; i < domain.size(); i++) {
        proposed.add(domain.value((start + i) % domain.size()));
      }
      return proposed;
    }
    for (Sides sides : comparisonsIn(part)) {
      meter.tick(4L * part.scope().length);
      long tip = tippingPoint(sides, part.scope(), slot, values, domain);
      for (long value = tip - 1; value <= tip + 1; value++) {
        if (value == (int) value && domain.contains((int) value)) {
          proposed.add((int) value);
        }
      }
    }
    proposed.add(domain.min());
    proposed.add(domain.max());
    for (int i = 0; i < RANDOM_VALUES; i++) {
      proposed.add(domain.value(random.nextInt(domain.size())));
    }
    return proposed;
  }

  /** Whether it compares something of so many variables that one change seldom tips it. */
  static boolean isWideComparison(Part part) {
    return part.scope().length >= WIDE && part.relation().term() instanceof Term.Compare;
  }

  /** How far apart the sides of such a comparison are. */
  double distance(Part part, int[] values, Meter meter) {
    meter.tick(part.scope().length);
    return Math.abs(gap(comparisonsIn(part).get(0), part.scope(), values));
  }

  private List<Sides> comparisonsIn(Part part) {
    return comparisons.computeIfAbsent(part.relation(), relation -> sidesIn(relation.term()));
  }

  /** Where the sides would meet if they were linear in this slot. */
  private static long tippingPoint(
      Sides sides, int[] scope, int slot, int[] values, Domain domain) {
    int here = values[scope[slot]];
    int position = domain.indexOf(here);
    int beside = domain.value(position == 0 ? 1 : position - 1);
    double gap = gap(sides, scope, values);
    values[scope[slot]] = beside;
    double slope = (gap(sides, scope, values) - gap) / ((double) beside - here);
    values[scope[slot]] = here;
    return slope == 0 ? here : (int) Math.rint(here - gap / slope);
  }

  private static double gap(Sides sides, int[] scope, int[] values) {
    return (double) sides.left().evaluate(values, scope)
        - (double) sides.right().evaluate(values, scope);
  }

  private static List<Sides> sidesIn(Term term) {
    List<Sides> found = new ArrayList<>();
    if (term instanceof Term.Compare compare) {
      found.add(new Sides(Evaluator.of(compare.left()), Evaluator.of(compare.right())));
    }
    for (int i = 0; i < term.operands().size() && found.size() < MOST_COMPARISONS; i++) {
      found.addAll(sidesIn(term.operands().get(i)));
    }
    return found;
  }

  /** Values for all slots that make the part false, for a part that no single change breaks. */
  Optional<int[]> falsifying(Part part, Meter meter) {
    Relation relation = part.relation();
    int[] tuple = new int[relation.arity()];
    if (relation.tuples() <= Relation.TABLE_LIMIT) {
      OptionalInt later = relation.nextForbidden(random.nextInt((int) relation.tuples()));
      OptionalInt number = later.isPresent() ? later : relation.nextForbidden(0);
      for (int slot = tuple.length - 1, rest = number.orElse(0); slot >= 0; slot--) {
        Domain domain = relation.domains().get(slot);
        tuple[slot] = domain.value(rest % domain.size());
        rest /= domain.size();
      }
      return number.isPresent() ? Optional.of(tuple) : Optional.empty();
    }
    int[] slots = IntStream.range(0, tuple.length).toArray();
    for (int attempt = 0; attempt < RANDOM_TUPLES; attempt++) {
      meter.tick(2L * tuple.length);
      for (int slot = 0; slot < tuple.length; slot++) {
        Domain domain = relation.domains().get(slot);
        tuple[slot] = domain.value(random.nextInt(domain.size()));
      }
      if (!relation.holds(tuple, slots)) {
        return Optional.of(tuple);
      }
    }
    return Optional.empty();
  }
}
