package dev.acq.patterns;

import dev.acq.core.Unit;
import dev.acq.patterns.instances.Formula;
import java.util.OptionalInt;

/**
 * One end of a {@link Range}.
 *
 * @param constant its value, unless it depends on the inputs
 */
public record Limit(Formula formula, OptionalInt constant, String words) {
  public static Limit of(int value, Unit unit) {
    return new Limit(
        Formula.of(value, unit.source(value)), OptionalInt.of(value), unit.text(value));
  }

  public static Limit of(Formula formula) {
    return new Limit(formula, OptionalInt.empty(), formula.source());
  }

  public boolean is(int value) {
    return constant.isPresent() && constant.getAsInt() == value;
  }

  public String source() {
    return formula.source();
  }
}
