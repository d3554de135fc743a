package dev.acq.core.term;

import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.Unit.Kind;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Optional;

/** The units of terms. */
public final class Units {
  public static final int MINUTES_A_DAY = 1_440;

  private Units() {}

  /** The unit of a well-typed term; that of integers for a condition or a symbol. */
  public static Unit of(Term term, Vocabulary vocabulary) {
    if (term instanceof Term.Var variable) {
      return vocabulary.domain(variable.index()).unit();
    }
    return combine(term, term.operands().stream().map(each -> of(each, vocabulary)).toList());
  }

  /** The unit of a term other than a variable, given those of its operands. */
  public static Unit combine(Term term, List<Unit> operands) {
    if (term instanceof Term.Constant constant) {
      return constant.unit();
    } else if (term instanceof Term.Lookup lookup) {
      return lookup.array().unit();
    } else if (!(term instanceof Term.Apply apply) || operands.stream().allMatch(Unit::isPlain)) {
      return Unit.INTEGER;
    } else {
      Unit result = operands.get(0);
      for (Unit next : operands.subList(1, operands.size())) {
        result = result(apply.operator(), result, next);
      }
      return apply.sort() == Sort.INTEGER ? result : Unit.INTEGER;
    }
  }

  /** The unit of what an operator makes of two operands that fit it. */
  public static Unit result(Operator operator, Unit left, Unit right) {
    if (operator == Operator.MULTIPLY && right.kind() == Kind.SCALE) {
      return left.kind() == Kind.DATE
          ? new Unit(Kind.DATE_TIME, right.steps() / MINUTES_A_DAY)
          : new Unit(left.kind(), left.steps() * right.steps());
    }
    int steps =
        switch (operator) {
          case MULTIPLY -> left.steps() * right.steps();
          case DIV -> 1;
          default -> Math.max(left.steps(), right.steps());
        };
    return new Unit(kind(operator, left.kind(), right.kind()).orElse(Kind.NUMBER), steps);
  }

  /**
   * What an operator makes of two kinds; empty where that has no meaning, as the sum of two dates.
   * An operator that does no arithmetic stands for comparing.
   */
  public static Optional<Kind> kind(Operator operator, Kind left, Kind right) {
    boolean dates = left.hasDate() || right.hasDate();
    boolean clock = left.hasClock() || right.hasClock();
    Kind number = clock ? Kind.DURATION : left == right ? left : Kind.NUMBER;
    return Optional.ofNullable(
        switch (operator) {
          case ADD, SUM -> left.hasDate() && right.hasDate() ? null : moved(left, right, number);
          case SUBTRACT -> {
            if (right.hasDate()) {
              yield !left.hasDate() ? null : clock ? Kind.DURATION : Kind.NUMBER;
            }
            yield right == Kind.TIME && !dates ? Kind.DURATION : moved(left, right, number);
          }
          case MULTIPLY -> dates || (left.hasClock() && right.hasClock()) ? null : number;
          case DIV -> dates ? null : Kind.NUMBER;
          case MOD -> dates ? null : number;
          default -> {
            if (dates) {
              yield left.hasDate() != right.hasDate() ? null : clock ? Kind.DATE_TIME : Kind.DATE;
            }
            // `start <= 9` does not mean nine minutes after midnight.
            boolean time = left == Kind.TIME || right == Kind.TIME;
            yield !time ? number : left.isNumber() || right.isNumber() ? null : Kind.TIME;
          }
        });
  }

  /** The kind of a date or a time after something is added to it. */
  private static Kind moved(Kind left, Kind right, Kind otherwise) {
    if (left.hasDate() || right.hasDate()) {
      return left.hasClock() || right.hasClock() ? Kind.DATE_TIME : Kind.DATE;
    }
    return left == Kind.TIME || right == Kind.TIME ? Kind.TIME : otherwise;
  }

  /** The factor that brings a term to steps that are so many times finer. */
  public static Term.Constant scale(int factor) {
    return Terms.value(new Unit(Kind.SCALE, factor), factor);
  }

  /** The term without an outer {@link #scale}, which changes its int but not what it stands for. */
  public static Term unscaled(Term term) {
    return Terms.is(term, Operator.MULTIPLY)
            && term.operands().get(1) instanceof Term.Constant factor
            && factor.unit().kind() == Kind.SCALE
        ? unscaled(term.operands().get(0))
        : term;
  }
}
