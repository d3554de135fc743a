package dev.acq.tables.text;

import dev.acq.core.Unit;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * An exact number, date or time.
 *
 * @param value as {@link Unit} defines an amount
 */
public record Amount(Unit.Kind kind, BigDecimal value) {
  /** What a text in a model stands for. It must have one reading, whatever the tables hold. */
  public static Optional<Amount> written(String text) {
    return Moment.parse(text, Moment.Order.UNKNOWN)
        .map(Moment::amount)
        .or(
            () ->
                Figure.of(text).filter(each -> !each.hasUnit()).flatMap(each -> each.amount('.')));
  }

  /** Its amount as one of a kind, if it can be that: a date is also its own midnight. */
  public Optional<BigDecimal> as(Unit.Kind wanted) {
    if (kind == wanted || (kind.isNumber() && wanted.isNumber())) {
      return Optional.of(value);
    }
    BigDecimal day = BigDecimal.valueOf(Unit.SECONDS_A_DAY);
    if (kind == Unit.Kind.DATE && wanted == Unit.Kind.DATE_TIME) {
      return Optional.of(value.multiply(day));
    }
    return kind == Unit.Kind.DATE_TIME
            && wanted == Unit.Kind.DATE
            && value.remainder(day).signum() == 0
        ? Optional.of(value.divideToIntegralValue(day))
        : Optional.empty();
  }
}
