package dev.acq.predictor.rules;

import dev.acq.core.Numerals;
import dev.acq.core.Unit;
import dev.acq.core.Variable;

/** A numeric variable, as arithmetic sees it: in numbers, days or minutes, and not in steps. */
public record NumericVariable(int variable, Unit unit) {
  public static NumericVariable of(Variable variable) {
    return new NumericVariable(variable.index(), variable.domain().unit());
  }

  /** The distance between two successive values. */
  public double step() {
    return 1.0 / unit.steps();
  }

  double in(int[] row) {
    return (double) row[variable] / unit.steps();
  }

  public boolean isDate() {
    return unit.kind().hasDate();
  }

  /** Whether it is a date or a time. */
  public boolean isMoment() {
    return !unit.kind().isNumber();
  }

  /** Whether it is a number with decimals, and so no code, count or date. */
  public boolean isMeasured() {
    return !isMoment() && unit.steps() > 1;
  }

  /** What follows a difference of this size, with its space: {@code days}, or nothing. */
  String noun(double difference) {
    String one = unit.kind().hasClock() ? " minute" : " day";
    return isMoment() ? Numerals.agreeing(Math.round(Math.abs(difference)), one, one + "s") : "";
  }
}
