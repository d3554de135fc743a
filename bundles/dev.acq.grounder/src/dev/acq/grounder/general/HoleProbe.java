package dev.acq.grounder.general;

import dev.acq.core.Assignment;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Evaluator;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import dev.acq.patterns.Probe;
import dev.acq.patterns.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** Reads, for each part of a condition with a hole, the tightest bound with which it holds. */
final class HoleProbe implements Probe {
  /** How loose a bound must be for a term to hold: the bound, times the sign of its side. */
  private interface Looseness {
    long of(int[] values, Side side);
  }

  private static final long ANY = Long.MIN_VALUE;
  private static final long NONE = Bounds.LIMIT + 1L;

  private final int hole;
  private final int[] identity;
  private final List<Side> sides;
  private final Unit unit;
  private final Function<int[], String> labels;
  private final List<Looseness> parts = new ArrayList<>();
  private final List<int[]> scopes = new ArrayList<>();
  private final Bounds possible;
  private final boolean holdsBeyond;

  HoleProbe(
      Term condition,
      Vocabulary vocabulary,
      List<Side> sides,
      Unit unit,
      Function<int[], String> labels) {
    this.labels = labels;
    this.hole = vocabulary.size();
    this.identity = IntStream.range(0, hole).toArray();
    this.sides = sides;
    this.unit = unit;

    for (Term part : Terms.conjuncts(condition)) {
      parts.add(looseness(part));
      scopes.add(IntStream.of(Terms.scope(part)).filter(variable -> variable != hole).toArray());
    }
    Bounds measured =
        Holes.measures(condition, hole)
            .map(measure -> Bounds.of(measure, variable -> Bounds.of(vocabulary.domain(variable))))
            .reduce(
                (one, other) ->
                    new Bounds(Math.min(one.min(), other.min()), Math.max(one.max(), other.max())))
            .orElse(Bounds.exactly(0));
    this.holdsBeyond =
        Holes.measures(condition, hole).findAny().isPresent()
            && holdsWhenLoose(condition)
            && !needsMeasure(condition);
    // What else it says can be broken even under the loosest bound.
    this.possible =
        holdsWhenLoose(condition) ? measured : new Bounds(measured.min() - 1, measured.max() + 1);
  }

  /**
   * Whether it can hold with a bound tighter than all {@link #possible}, as {@code b -> x <= _}
   * can.
   */
  boolean holdsBeyond() {
    return holdsBeyond;
  }

  private boolean needsMeasure(Term term) {
    if (Terms.is(term, Operator.AND)) {
      return term.operands().stream().anyMatch(this::needsMeasure);
    }
    return Terms.is(term, Operator.OR)
        ? term.operands().stream().allMatch(this::needsMeasure)
        : Holes.measure(term, hole).isPresent();
  }

  private boolean holdsWhenLoose(Term term) {
    Optional<Term> measure = Holes.measure(term, hole);
    if (measure.isPresent()) {
      return !divides(measure.get());
    } else if (Terms.is(term, Operator.AND)) {
      return term.operands().stream().allMatch(this::holdsWhenLoose);
    } else if (Terms.is(term, Operator.OR)) {
      return term.operands().stream().anyMatch(this::holdsWhenLoose);
    }
    return Terms.is(term, Operator.IMPLIES)
        ? holdsWhenLoose(term.operands().get(1))
        : term.equals(Terms.truth(true));
  }

  /** Whether it divides by what may be zero. */
  private static boolean divides(Term term) {
    return ((Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD))
            && !(term.operands().get(1) instanceof Term.Constant divisor && divisor.value() != 0))
        || term.operands().stream().anyMatch(HoleProbe::divides);
  }

  private Looseness looseness(Term term) {
    Optional<Evaluator> measure = Holes.measure(term, hole).map(Evaluator::of);
    if (measure.isPresent()) {
      return (values, side) -> {
        long value = measure.get().evaluate(values, identity);
        return value == Evaluator.UNDEFINED ? NONE : side.sign() * value;
      };
    } else if (Holes.measures(term, hole).findAny().isEmpty()) {
      Evaluator plain = Evaluator.of(term);
      return (values, side) -> plain.holds(values, identity) ? ANY : NONE;
    }
    List<Looseness> inner = term.operands().stream().map(this::looseness).toList();
    if (Terms.is(term, Operator.IMPLIES)) {
      return (values, side) ->
          inner.get(0).of(values, side) == ANY ? inner.get(1).of(values, side) : ANY;
    }
    LongBinaryOperator join = Terms.is(term, Operator.AND) ? Math::max : Math::min;
    return (values, side) ->
        inner.stream().mapToLong(each -> each.of(values, side)).reduce(join).orElseThrow();
  }

  @Override
  public int places() {
    return parts.size();
  }

  @Override
  public void read(int place, int[] values, Readings into) {
    for (int variable : scopes.get(place)) {
      if (values[variable] == Assignment.MISSING) {
        return;
      }
    }
    Side last = sides.get(sides.size() - 1);
    long first = parts.get(place).of(values, sides.get(0));
    long second = sides.size() == 1 ? first : parts.get(place).of(values, last);
    if (first != ANY) {
      into.add((int) (last.sign() * second), (int) (sides.get(0).sign() * first), 0);
    }
  }

  @Override
  public Bounds possible() {
    return possible;
  }

  @Override
  public int[] variables(int place) {
    return scopes.get(place);
  }

  @Override
  public String label(int place, int key, int[] values) {
    return labels.apply(variables(place));
  }

  @Override
  public String finding(int place, int key, int reading, int[] values) {
    return Math.abs(reading) == NONE ? "" : "it is " + unit.text(reading);
  }
}
