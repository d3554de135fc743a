package dev.acq.core.term;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * An interval that holds every value of a term, though not each of its ints need occur. Truth is
 * 0..1.
 */
public record Bounds(long min, long max) {
  /**
   * No value of a term, or of a term inside it, may be larger than this either way. The solvers
   * need the headroom.
   */
  public static final int LIMIT = Domain.LIMIT;

  private static final Bounds TRUTH = new Bounds(0, 1);

  public static Bounds of(Domain domain) {
    return new Bounds(domain.min(), domain.max());
  }

  public static Bounds exactly(long value) {
    return new Bounds(value, value);
  }

  /** The bounds of a term whose inner terms all {@link #fits fit}, given those of each variable. */
  public static Bounds of(Term term, IntFunction<Bounds> variables) {
    if (term instanceof Term.Var variable) {
      return variables.apply(variable.index());
    }
    List<Bounds> operands = new ArrayList<>(term.operands().size());
    for (Term operand : term.operands()) {
      operands.add(of(operand, variables));
    }
    return combine(term, operands);
  }

  /** The bounds of a term other than a variable, given those of its operands. */
  public static Bounds combine(Term term, List<Bounds> operands) {
    if (term instanceof Term.Constant constant) {
      return exactly(constant.value());
    } else if (term instanceof Term.Apply apply) {
      return apply.sort() == Sort.TRUTH
          ? logic(apply, operands)
          : arithmetic(apply.operator(), operands);
    } else if (term instanceof Term.Compare compare) {
      Bounds left = operands.get(0);
      Bounds right = operands.get(1);
      return truth(
          compare.comparison().negated().isPossible(left, right) || mayDivide(term),
          compare.comparison().isPossible(left, right));
    } else if (term instanceof Term.In in && operands.get(0).isSingle()) {
      boolean holds = in.set().contains((int) operands.get(0).min) != in.negated();
      return truth(!holds || mayDivide(term), holds);
    } else if (term instanceof Term.Lookup lookup) {
      var cells = lookup.array().cells().stream().mapToInt(cell -> cell).summaryStatistics();
      return new Bounds(cells.getMin(), cells.getMax());
    } else if (term instanceof Term.Rank rank) {
      return operands.get(0).isSingle()
          ? exactly(rank.order().indexOf((int) operands.get(0).min))
          : new Bounds(0, rank.order().size() - 1L);
    }
    return TRUTH;
  }

  /** Whether a number directly under this comparison has a divisor that could be zero. */
  private static boolean mayDivide(Term term) {
    for (Term operand : term.operands()) {
      boolean divides = Terms.is(operand, Operator.DIV) || Terms.is(operand, Operator.MOD);
      if (divides && !(operand.operands().get(1) instanceof Term.Constant c && c.value() != 0)) {
        return true;
      }
      if (!(operand instanceof Term.Compare) && mayDivide(operand)) {
        return true;
      }
    }
    return false;
  }

  private static Bounds truth(boolean mayFail, boolean mayHold) {
    return new Bounds(mayFail || !mayHold ? 0 : 1, mayHold ? 1 : 0);
  }

  private static Bounds logic(Term.Apply term, List<Bounds> operands) {
    return switch (term.operator()) {
      case NOT -> new Bounds(1 - operands.get(0).max, 1 - operands.get(0).min);
      case AND -> operands.stream().reduce(exactly(1), Bounds::least);
      case OR -> operands.stream().reduce(exactly(0), Bounds::greatest);
      case IMPLIES ->
          new Bounds(1 - operands.get(0).max, 1 - operands.get(0).min).greatest(operands.get(1));
      default -> {
        List<Bounds> known = operands.stream().filter(Bounds::isSingle).toList();
        boolean distinct = known.stream().distinct().count() == known.size();
        yield truth(known.size() < operands.size() || mayDivide(term), distinct);
      }
    };
  }

  private static Bounds arithmetic(Operator operator, List<Bounds> operands) {
    return switch (operator) {
      case NEGATE -> operands.get(0).negated();
      case SUBTRACT -> operands.get(0).plus(operands.get(1).negated());
      case MULTIPLY -> operands.get(0).times(operands.get(1));
      case DIV -> operands.get(0).dividedBy(operands.get(1));
      case MOD -> operands.get(0).remainder(operands.get(1));
      case ABS -> operands.get(0).absolute();
      case MIN -> operands.stream().reduce(Bounds::least).orElseThrow();
      case MAX -> operands.stream().reduce(Bounds::greatest).orElseThrow();
      default -> operands.stream().reduce(exactly(0), Bounds::plus);
    };
  }

  public boolean fits() {
    return min >= -LIMIT && max <= LIMIT;
  }

  public boolean isSingle() {
    return min == max;
  }

  public boolean contains(long value) {
    return min <= value && value <= max;
  }

  public Bounds plus(Bounds other) {
    return new Bounds(min + other.min, max + other.max);
  }

  private Bounds negated() {
    return new Bounds(-max, -min);
  }

  private Bounds absolute() {
    return new Bounds(Math.max(0, Math.max(min, -max)), Math.max(max, -min));
  }

  private Bounds least(Bounds other) {
    return new Bounds(Math.min(min, other.min), Math.min(max, other.max));
  }

  private Bounds greatest(Bounds other) {
    return new Bounds(Math.max(min, other.min), Math.max(max, other.max));
  }

  private Bounds times(Bounds other) {
    return spanning(min * other.min, min * other.max, max * other.min, max * other.max);
  }

  private Bounds dividedBy(Bounds divisor) {
    if (divisor.contains(0)) {
      return new Bounds(-absolute().max, absolute().max);
    }
    return spanning(min / divisor.min, min / divisor.max, max / divisor.min, max / divisor.max);
  }

  private Bounds remainder(Bounds divisor) {
    if (isSingle() && divisor.isSingle() && divisor.min != 0) {
      return exactly(min % divisor.min);
    }
    long largest = Math.max(0, divisor.absolute().max - 1);
    long low = Math.max(Math.min(min, 0), -largest);
    long high = Math.min(Math.max(max, 0), largest);
    return new Bounds(low, high);
  }

  private static Bounds spanning(long a, long b, long c, long d) {
    return new Bounds(
        Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
  }
}
