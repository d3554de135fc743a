package dev.acq.patterns.measures;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Unit;
import dev.acq.core.problem.Side;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.patterns.Range;
import dev.acq.patterns.Readings;
import dev.acq.patterns.terms.CellTerm;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The term itself, at places of one item. For a condition, that it is never true. */
public record Each(boolean isCondition) implements Measure {
  @Override
  public void read(int[][] terms, int length, Domain domain, Readings into) {
    if (terms[0][0] != Assignment.MISSING) {
      into.add(terms[0][0], 0);
    }
  }

  @Override
  public Bounds possible(List<Bounds> terms, int length) {
    return terms.get(0);
  }

  @Override
  public List<Side> sides() {
    return isCondition ? List.of(Side.AT_MOST) : Measure.super.sides();
  }

  @Override
  public OptionalInt onlyBound() {
    return isCondition ? OptionalInt.of(0) : OptionalInt.empty();
  }

  @Override
  public Unit unit(List<CellTerm> terms) {
    return terms.get(0).unit();
  }

  @Override
  public int complexity() {
    return 0;
  }

  @Override
  public Optional<String> quantity(Subject subject) {
    return isCondition ? Optional.empty() : Optional.of(subject.arguments(0));
  }

  @Override
  public String condition(Subject subject, Range range) {
    CellTerm term = subject.term(0);
    CellTerm.Condition condition = term.condition();
    if (condition != null) {
      return subject.places().arguments(condition.negation());
    }
    return order(term, range)
        .map(
            order ->
                subject
                    .places()
                    .arguments(
                        item ->
                            term.operands().get(0).spelling().apply(item)
                                + " "
                                + order.sign()
                                + " "
                                + term.operands().get(1).spelling().apply(item)))
        .orElseGet(() -> Measure.super.condition(subject, range));
  }

  /** The comparison of its two sides that a bound on a difference comes to. */
  private static Optional<Comparison> order(CellTerm term, Range range) {
    if (term.operands().isEmpty()) {
      return Optional.empty();
    } else if (range.isExact()) {
      return Optional.of(Comparison.EQUAL).filter(equal -> range.is(Side.AT_MOST, 0));
    }
    Side side = range.sides().get(0);
    if (range.is(side, 0)) {
      return Optional.of(side.comparison());
    }
    return Optional.of(side.opposite().comparison().negated())
        .filter(strict -> range.is(side, -side.sign()));
  }

  @Override
  public String phrase(Subject subject, Range range) {
    CellTerm term = subject.term(0);
    CellTerm.Condition condition = term.condition();
    if (condition != null) {
      return condition.subject() + " " + condition.never();
    }
    return order(term, range)
        .map(
            order ->
                subject.places().arePairs()
                    ? term.operands().get(1).noun()
                        + words(order.mirrored())
                        + term.operands().get(0).noun()
                    : term.operands().get(0).noun() + words(order) + term.operands().get(1).noun())
        .orElseGet(() -> term.noun() + " is " + range.words());
  }

  private static String words(Comparison order) {
    return switch (order) {
      case LESS -> " is less than ";
      case GREATER -> " is greater than ";
      case AT_MOST -> " is at most ";
      case AT_LEAST -> " is at least ";
      default -> " equals ";
    };
  }

  @Override
  public String finding(Subject subject, String reading) {
    return isCondition ? "there is " + subject.noun(0) : subject.noun(0) + " is " + reading;
  }
}
