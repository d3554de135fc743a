package dev.acq.patterns.library;

import dev.acq.core.Domain;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.places.Places;
import dev.acq.patterns.terms.CellTerm;
import dev.acq.patterns.terms.Memberships;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The terms that suit one array. */
final class TermCatalogue {
  private static final int MOST_VALUES = 8;
  private static final int MOST_VALUES_FOR_PAIRS = 6;
  private static final int LARGEST_FACTOR = 1_000;
  private static final int FARTHEST_FORBIDDEN = 3;

  private final Declaration array;
  private final Observations seen;
  private final CellTerm value;
  private final List<Integer> values;

  TermCatalogue(Declaration array, Observations seen) {
    this.array = array;
    this.seen = seen;
    this.value = CellTerm.value(array, seen, false);
    Map<Integer, Integer> counts = seen.frequencies(array);
    long cells = counts.values().stream().mapToLong(each -> each).sum();
    Domain domain = seen.domain(array);
    boolean isFew =
        counts.size() <= MOST_VALUES
            && (!isNumeric() || seen.always(each -> each.block(array).domain().equals(domain)));
    boolean isSmall = isFew && domain.size() <= MOST_VALUES && !isNumeric();
    this.values =
        isSmall
            ? domain.values().boxed().toList()
            : counts.keySet().stream()
                .filter(each -> isFew || 3L * counts.getOrDefault(each, 0) > cells)
                .toList();
  }

  CellTerm value() {
    return value;
  }

  boolean isNumeric() {
    return seen.isNumeric(array);
  }

  boolean isBinary() {
    return seen.most(each -> each.block(array).domain().size()) <= 2;
  }

  /** Whether its values can be added up. */
  boolean isAmount() {
    return isNumeric() && value.unit().kind().isNumber();
  }

  /** That a cell has one value. */
  List<CellTerm> equalities() {
    return values.stream()
        .map(each -> Memberships.among(array, seen, List.of(each), true))
        .toList();
  }

  /** That a cell has one of two values, or neither. */
  List<CellTerm> pairsOfValues(boolean is) {
    List<CellTerm> terms = new ArrayList<>();
    for (int one = 0;
        values.size() > 3
            && values.size() <= MOST_VALUES_FOR_PAIRS
            && !isNumeric()
            && one < values.size();
        one++) {
      for (int other = one + 1; other < values.size(); other++) {
        terms.add(Memberships.among(array, seen, List.of(values.get(one), values.get(other)), is));
      }
    }
    return terms;
  }

  /** That a cell has one value, or none of one or two. */
  List<CellTerm> conditions() {
    List<CellTerm> terms = new ArrayList<>(equalities());
    if (!isBinary()) {
      values.forEach(each -> terms.add(Memberships.among(array, seen, List.of(each), false)));
    }
    if (array.rank() > 1 || array.axes().stream().anyMatch(Axis::isOrdered)) {
      terms.addAll(pairsOfValues(false));
    }
    return terms;
  }

  /** The value plus and minus its index along an axis. */
  List<CellTerm> shifted(int axis) {
    if (!seen.isPlain(array) || isBinary() || array.axes().get(axis).kind() != Axis.Kind.NUMBERS) {
      return List.of();
    }
    CellTerm index = CellTerm.index(array, axis);
    return List.of(value.plus(index), value.minus(index));
  }

  /** What the inputs say of each cell. */
  List<CellTerm> known(Predicate<Declaration> suits) {
    List<CellTerm> terms = new ArrayList<>();
    for (Declaration input : seen.schema().known()) {
      for (int axis = 0; axis < array.rank() && suits.test(input); axis++) {
        if (input.isColumnOf(array.axes().get(axis))
            || (axis == 0 && input.axes().equals(array.axes()))) {
          terms.add(CellTerm.known(input, array, axis, seen));
        }
      }
    }
    return terms;
  }

  /** The inputs that are amounts, none below zero. */
  List<CellTerm> weights() {
    return known(
        input ->
            seen.isNumeric(input)
                && seen.domain(input).unit().kind().isNumber()
                && seen.least(each -> each.block(input).domain().min()) >= 0);
  }

  /** The inputs that may be how long something lasts from the value on. */
  List<CellTerm> lengths() {
    boolean takesPlain = isNumeric() && value.unit().steps() == 1;
    return isBinary() || !isNumeric()
        ? List.of()
        : known(
            input ->
                seen.isNumeric(input)
                    && (takesPlain
                        ? seen.isPlain(input)
                        : isAmount() && seen.domain(input).unit().equals(value.unit()))
                    && seen.least(each -> each.block(input).domain().min()) > 0);
  }

  /** The inputs of which few values recur. */
  List<CellTerm> categories() {
    return known(
        input ->
            seen.always(
                each -> 2 * each.block(input).domain().size() <= each.block(input).size() + 2));
  }

  /** What can be added up over a place. */
  List<CellTerm> amounts() {
    List<CellTerm> terms = new ArrayList<>();
    if (isAmount()) {
      terms.add(value);
    }
    for (CellTerm weight : weights()) {
      if (isAmount() && (value.unit().isPlain() || weight.unit().isPlain())) {
        terms.add(weight.times(value).contrived(1));
      } else if (!isNumeric() && array.rank() > 1) {
        equalities()
            .forEach(
                each ->
                    terms.add(
                        weight
                            .times(each)
                            .contrived(1)
                            .called(weight.noun() + " of those with " + each.noun())));
      }
    }
    pointedTo().stream().filter(each -> each.unit().kind().isNumber()).forEach(terms::add);
    return terms;
  }

  /** The numbers that the value points to in other arrays. */
  List<CellTerm> pointedTo() {
    return seen.schema().declarations().stream()
        .filter(target -> array.rank() > 0 && target.rank() > 0 && seen.isNumeric(target))
        .filter(
            target ->
                target.rank() == 1
                    || (target.rank() == 2 && array.isColumnOf(target.axes().get(0))))
        .filter(target -> seen.pointsInto(array, target, target.rank() - 1))
        .map(target -> CellTerm.pointedTo(target, array, seen))
        .toList();
  }

  /** What can be bounded, or ruled out, cell by cell. */
  List<CellTerm> singles() {
    List<CellTerm> terms = new ArrayList<>(conditions());
    if (isNumeric()) {
      terms.add(value);
      lengths().forEach(length -> terms.add(value.plus(length).contrived(1)));
    }
    List<CellTerm> others = new ArrayList<>(known(this::isComparable));
    seen.siblings(array).stream()
        .filter(other -> other.slot() > array.slot() && isComparable(other))
        .forEach(other -> others.add(CellTerm.value(other, seen, false)));
    for (int axis = 0; axis < array.rank(); axis++) {
      if (!shifted(axis).isEmpty()) {
        others.add(CellTerm.index(array, axis).contrived(1));
      }
    }
    for (CellTerm other : others) {
      terms.add(value.equalTo(other, true));
      terms.add(isNumeric() ? value.minus(other) : value.equalTo(other, false));
    }
    for (CellTerm pointed : pointedTo()) {
      terms.add(pointed);
      if (array.rank() == 1
          && pointed.unit().isPlain()
          && array.axes().get(0).kind() == Axis.Kind.NUMBERS) {
        terms.add(pointed.minus(CellTerm.index(array, 0)));
      }
    }
    return terms;
  }

  private boolean isComparable(Declaration other) {
    Domain domain = seen.domain(other);
    return domain.sort() == seen.domain(array).sort()
        && domain.unit().equals(value.unit())
        && (isNumeric()
            || seen.frequencies(other).keySet().stream()
                .anyMatch(seen.frequencies(array)::containsKey));
  }

  CellTerm partner(Places places) {
    String words = places.words().partner();
    return CellTerm.value(array, seen, true)
        .called(
            words.startsWith("the row") || words.matches("the next .+")
                ? array.name() + " of " + words
                : words);
  }

  private CellTerm first() {
    return array.rank() == 1 && array.axes().get(0).name().isPresent()
        ? value
        : value.called("a cell of " + array.name());
  }

  /** The numbers that two cells make. */
  List<CellTerm> ofPairs(Places places) {
    if (!isNumeric()) {
      return List.of();
    }
    CellTerm partner = partner(places);
    List<CellTerm> terms = new ArrayList<>();
    if (!places.has(Places.Trait.UNORDERED_PAIRS)) {
      terms.add(partner.minus(first()));
      lengths().forEach(length -> terms.add(partner.minus(first().plus(length))));
    }
    if (!isBinary()) {
      terms.add(partner.distance(first()));
    }
    if (isAmount()) {
      terms.add(first().plus(partner).contrived(1));
    }
    return terms;
  }

  /** What can be ruled out of two cells. */
  List<CellTerm> pairConditions(Places places) {
    CellTerm partner = partner(places);
    List<CellTerm> terms =
        new ArrayList<>(
            List.of(first().equalTo(partner, true), first().equalTo(partner, false).contrived(1)));
    for (int far = 1; far <= FARTHEST_FORBIDDEN && seen.isPlain(array) && !isBinary(); far++) {
      terms.add(partner.distance(first()).equalTo(CellTerm.number(far), true).contrived(2));
    }
    return terms;
  }

  Optional<CellTerm> product(Places places) {
    boolean isSmall =
        seen.isPlain(array)
            && seen.always(
                each ->
                    Math.max(each.block(array).domain().max(), -each.block(array).domain().min())
                        <= LARGEST_FACTOR);
    return isSmall
        ? Optional.of(first().times(partner(places)).contrived(isBinary() ? 0 : 2))
        : Optional.empty();
  }
}
