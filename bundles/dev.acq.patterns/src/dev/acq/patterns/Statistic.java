package dev.acq.patterns;

import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A whole number that can be read at each of many places of a plan, in any instance: how many are
 * on a shift each day, or how long each run of nights is. A rule keeps all readings within a range.
 */
public interface Statistic {
  /** How to read it in one instance. Implementations keep the result. */
  Probe on(Instance instance);

  /** The sides from which a bound on it makes sense. */
  List<Side> sides();

  /** The only bound that can be written for it, as 1 is for "all different". */
  default OptionalInt onlyBound() {
    return OptionalInt.empty();
  }

  Unit unit();

  /** How contrived it is, from 0. A more contrived rule needs more evidence. */
  int complexity();

  /** Equal for statistics that look at the same places. */
  default Object places() {
    return this;
  }

  /** Equal for statistics that read the same thing, wherever they look. */
  default Object reading() {
    return List.of(this);
  }

  /** Whether it singles out some values, where others speak of all alike. */
  default boolean namesValues() {
    return false;
  }

  /** Whether its readings are just the values of all cells of an array. */
  default boolean readsValues() {
    return false;
  }

  /** Whether a plainer statistic says just what this bound does. */
  default boolean isBetterSaidByAnother(Side side, int bound) {
    return false;
  }

  /** The size that its readings may grow with, beyond which a constant bound needs support. */
  default Optional<Formula> extent() {
    return Optional.empty();
  }

  /** The array whose values it measures, if its readings may grow with that domain. */
  default Optional<Declaration> numbers() {
    return Optional.empty();
  }

  /** The variable that it defines, if a rule on it says that a variable equals something. */
  default Optional<Declaration> defined() {
    return Optional.empty();
  }

  /** The rule as an expression that can follow {@code given}. */
  String source(Range range);

  /** The rule in words, without a full stop. */
  String sentence(Range range);

  /** What one reading is of, in the singular: {@code day}. */
  String occasion();
}
