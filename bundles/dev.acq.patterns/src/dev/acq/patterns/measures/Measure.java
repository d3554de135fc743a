package dev.acq.patterns.measures;

import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.terms.CellTerm;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns the terms of one place into readings, and says what a bound on those means. Stateless. */
public interface Measure {
  /**
   * Adds the readings of a place. One that depends on a missing cell is left out, unless it is a
   * count.
   *
   * @param terms a column for each term, with an entry for each item
   * @param domain of the array
   */
  void read(int[][] terms, int length, Domain domain, Readings into);

  /** All readings lie within these, for places of at most so many items. */
  Bounds possible(List<Bounds> terms, int length);

  /**
   * How many breaches of the only bound the terms of a place would make in another order, at most.
   */
  default double breachesByChance(int[][] terms, int length) {
    return Double.POSITIVE_INFINITY;
  }

  /** Whether an item is among those that make up the reading with this key. */
  default boolean includes(int item, int key, int[][] terms, int length) {
    return true;
  }

  default List<Side> sides() {
    return List.of(Side.AT_LEAST, Side.AT_MOST);
  }

  default OptionalInt onlyBound() {
    return OptionalInt.empty();
  }

  default Unit unit(List<CellTerm> terms) {
    return Unit.INTEGER;
  }

  int complexity();

  /** Whether a plainer measure says just what this upper bound does. */
  default boolean isBetterSaidByAnother(int most) {
    return false;
  }

  /** Whether more items tend to give greater readings. */
  default boolean grows() {
    return false;
  }

  /** Whether a reading is of a stretch of neighbouring items. */
  default boolean followsOrder() {
    return false;
  }

  /** How many of the first terms a place is divided by, with a reading for each of their values. */
  default int keys() {
    return 0;
  }

  /** A reading as an expression; empty if the language can only bound it. */
  default Optional<String> quantity(Subject subject) {
    return Optional.empty();
  }

  /** That the readings of one place, and one value of each key, are in range. */
  default String condition(Subject subject, Range range) {
    return range.source(quantity(subject).orElseThrow());
  }

  String phrase(Subject subject, Range range);

  /** What was found where the rule is broken. */
  String finding(Subject subject, String reading);

  /**
   * Whether a finding is clearer with the first term's value at the item that is the reading's key.
   */
  default boolean showsValue() {
    return false;
  }

  /** What one reading is of. */
  default String occasion(Subject subject) {
    return subject.places().words().place();
  }
}
