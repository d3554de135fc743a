package dev.acq.core.constraint;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The least and the greatest value that one term of a count or sum can still take, exactly. */
final class Extremes {
  private final Term term;
  private final Evaluator evaluator;
  private final int[] slots;
  private final int[] ownScope;
  private final List<Domain> domains;
  private volatile Optional<Bounds> unassigned = Optional.empty();

  /** For a term over some slots of a relation with these domains. */
  Extremes(Term term, List<Domain> relationDomains) {
    slots = Terms.scope(term);
    ownScope = IntStream.range(0, slots.length).toArray();
    domains = IntStream.of(slots).mapToObj(relationDomains::get).toList();
    this.term = Constraints.overSlots(term, slots);
    evaluator = Evaluator.of(this.term);
  }

  /** Empty if the term divides by zero whatever the missing values are. */
  Optional<Bounds> within(int[] values, int[] scope) {
    int[] own = new int[slots.length];
    int missing = 0;
    for (int i = 0; i < own.length; i++) {
      own[i] = values[scope[slots[i]]];
      missing += own[i] == Assignment.MISSING ? 1 : 0;
    }
    if (missing == 0) {
      long value = evaluator.evaluate(own, ownScope);
      return value == Evaluator.UNDEFINED ? Optional.empty() : Optional.of(Bounds.exactly(value));
    }
    if (missing < own.length) {
      return search(own);
    }
    Optional<Bounds> known = unassigned;
    if (known.isEmpty()) {
      known = search(own);
      unassigned = known;
    }
    return known;
  }

  private Optional<Bounds> search(int[] own) {
    Bounds[] box = new Bounds[own.length];
    for (int i = 0; i < own.length; i++) {
      box[i] = own[i] == Assignment.MISSING ? Bounds.of(domains.get(i)) : Bounds.exactly(own[i]);
    }
    long greatest = best(box, 1, Evaluator.UNDEFINED);
    return greatest == Evaluator.UNDEFINED
        ? Optional.empty()
        : Optional.of(new Bounds(-best(box, -1, Evaluator.UNDEFINED), greatest));
  }

  /**
   * The greater of {@code found} and the most that sign times the term reaches in the box, by
   * branch and bound.
   */
  private long best(Bounds[] box, int sign, long found) {
    if (promise(box, sign) <= found) {
      return found;
    }
    int open = 0;
    while (open < box.length && box[open].isSingle()) {
      open++;
    }
    if (open == box.length) {
      int[] point = IntStream.of(ownScope).map(i -> (int) box[i].min()).toArray();
      long value = evaluator.evaluate(point, ownScope);
      return value == Evaluator.UNDEFINED ? found : Math.max(found, sign * value);
    }
    long middle = Math.floorDiv(box[open].min() + box[open].max(), 2);
    Bounds[] lower = narrowed(box, open, box[open].min(), middle);
    Bounds[] upper = narrowed(box, open, middle + 1, box[open].max());
    return promise(lower, sign) >= promise(upper, sign)
        ? best(upper, sign, best(lower, sign, found))
        : best(lower, sign, best(upper, sign, found));
  }

  private long promise(Bounds[] box, int sign) {
    Bounds bounds = Bounds.of(term, slot -> box[slot]);
    return sign > 0 ? bounds.max() : -bounds.min();
  }

  /**
   * The box with one side cut to the domain's values within these limits, of which one is such a
   * value.
   */
  private Bounds[] narrowed(Bounds[] box, int slot, long low, long high) {
    Bounds[] half = box.clone();
    half[slot] = new Bounds(low, high);
    if (!domains.get(slot).isInterval()) {
      var inside = domains.get(slot).values().filter(half[slot]::contains).summaryStatistics();
      half[slot] = new Bounds(inside.getMin(), inside.getMax());
    }
    return half;
  }
}
