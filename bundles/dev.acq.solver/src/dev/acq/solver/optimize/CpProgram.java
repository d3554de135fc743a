package dev.acq.solver.optimize;

import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.IntegerVariableProto;
import com.google.ortools.sat.LinearConstraintProto;
import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A CP-SAT model under construction. A literal is a Boolean variable's index, or its complement for
 * the negation. Equal gates and comparisons share a literal, and constants are folded.
 */
final class CpProgram {
  static final int TRUE = 0;
  static final int FALSE = ~TRUE;

  private record Between(LinearSum sum, long low, long high) {}

  private final CpModelProto.Builder model = CpModelProto.newBuilder();
  private final List<Bounds> bounds = new ArrayList<>();
  private final Map<List<Integer>, Integer> disjunctions = new HashMap<>();
  private final Map<Between, Integer> comparisons = new HashMap<>();

  CpProgram() {
    variable(Bounds.exactly(1));
  }

  CpModelProto build() {
    return model.build();
  }

  int newLiteral() {
    return variable(new Bounds(0, 1));
  }

  int variable(Bounds range) {
    return variable(List.of(range));
  }

  /** For ascending ranges with gaps between them. */
  int variable(List<Bounds> ranges) {
    IntegerVariableProto.Builder variable = IntegerVariableProto.newBuilder();
    ranges.forEach(each -> variable.addDomain(each.min()).addDomain(each.max()));
    model.addVariables(variable);
    bounds.add(new Bounds(ranges.get(0).min(), ranges.get(ranges.size() - 1).max()));
    return bounds.size() - 1;
  }

  /** A variable that equals a sum. */
  int variable(LinearSum sum) {
    if (sum.weights().size() == 1 && sum.equals(LinearSum.variable(sum.weights().firstKey()))) {
      return sum.weights().firstKey();
    }
    int variable = variable(bounds(sum));
    require(LinearSum.variable(variable).minus(sum), 0, 0);
    return variable;
  }

  /** The same with one variable at most, as intervals and divisions need. */
  LinearSum affine(LinearSum sum) {
    return sum.weights().size() < 2 ? sum : LinearSum.variable(variable(sum));
  }

  /** The runs of consecutive values. */
  static List<Bounds> ranges(Domain domain) {
    if (domain.size() > 0 && domain.isInterval()) {
      return List.of(Bounds.of(domain));
    }
    List<Bounds> ranges = new ArrayList<>();
    for (int value : domain.values().sorted().toArray()) {
      boolean joins = !ranges.isEmpty() && ranges.get(ranges.size() - 1).max() == value - 1L;
      ranges.add(new Bounds(joins ? ranges.remove(ranges.size() - 1).min() : value, value));
    }
    return ranges;
  }

  Bounds bounds(LinearSum sum) {
    long min = sum.offset();
    long max = sum.offset();
    for (Map.Entry<Integer, Long> each : sum.weights().entrySet()) {
      Bounds own = bounds.get(each.getKey());
      long weight = each.getValue();
      min += weight * (weight > 0 ? own.min() : own.max());
      max += weight * (weight > 0 ? own.max() : own.min());
    }
    return new Bounds(min, max);
  }

  /** 1 where the literal holds, and else 0. */
  static LinearSum number(int literal) {
    if (literal == TRUE || literal == FALSE) {
      return LinearSum.constant(literal == TRUE ? 1 : 0);
    }
    return literal >= 0
        ? LinearSum.variable(literal)
        : LinearSum.constant(1).minus(LinearSum.variable(~literal));
  }

  /** Adds a constraint, for the caller to fill in. */
  ConstraintProto.Builder add() {
    return model.addConstraintsBuilder();
  }

  /** The index of the constraint that was added last. */
  int last() {
    return model.getConstraintsCount() - 1;
  }

  void clause(int... literals) {
    if (IntStream.of(literals).noneMatch(each -> each == TRUE)) {
      add().getBoolOrBuilder().addAllLiterals(open(literals));
    }
  }

  void exactlyOne(int... literals) {
    add().getExactlyOneBuilder().addAllLiterals(IntStream.of(literals).boxed().toList());
  }

  private static List<Integer> open(int[] literals) {
    return IntStream.of(literals)
        .filter(each -> each != FALSE)
        .sorted()
        .distinct()
        .boxed()
        .toList();
  }

  int or(int... literals) {
    List<Integer> open = open(literals);
    if (open.contains(TRUE)) {
      return TRUE;
    } else if (open.size() < 2) {
      return open.isEmpty() ? FALSE : open.get(0);
    }
    return disjunctions.computeIfAbsent(
        open,
        key -> {
          int any = newLiteral();
          add().addEnforcementLiteral(any).getBoolOrBuilder().addAllLiterals(open);
          add()
              .addEnforcementLiteral(~any)
              .getBoolAndBuilder()
              .addAllLiterals(open.stream().map(each -> ~each).toList());
          return any;
        });
  }

  int and(int... literals) {
    return ~or(IntStream.of(literals).map(each -> ~each).toArray());
  }

  /** The literal that says that a sum lies in a range, whose ends may be far beyond it. */
  int between(LinearSum sum, long low, long high) {
    Bounds all = bounds(sum);
    long from = Math.max(low, all.min());
    long to = Math.min(high, all.max());
    if (from > to || (from == all.min() && to == all.max())) {
      return from > to ? FALSE : TRUE;
    } else if (sum.weights().values().iterator().next() < 0) {
      return between(sum.times(-1), -to, -from);
    } else if (sum.weights().size() == 1
        && bounds.get(sum.weights().firstKey()).equals(new Bounds(0, 1))) {
      int literal = sum.weights().firstKey();
      return to == all.max() ? literal : from == all.min() ? ~literal : FALSE;
    } else if (to == all.max()) {
      return ~between(sum, all.min(), from - 1);
    }
    return comparisons.computeIfAbsent(
        new Between(new LinearSum(sum.weights(), 0), from - sum.offset(), to - sum.offset()),
        key -> {
          int inside = newLiteral();
          Bounds above = new Bounds(to + 1, all.max());
          linear(sum, List.of(new Bounds(from, to))).addEnforcementLiteral(inside);
          linear(
                  sum,
                  from == all.min()
                      ? List.of(above)
                      : List.of(new Bounds(all.min(), from - 1), above))
              .addEnforcementLiteral(~inside);
          return inside;
        });
  }

  void require(LinearSum sum, long low, long high) {
    Bounds all = bounds(sum);
    Bounds kept = new Bounds(Math.max(low, all.min()), Math.min(high, all.max()));
    if (kept.min() > kept.max()) {
      clause();
    } else if (!kept.equals(all)) {
      linear(sum, List.of(kept));
    }
  }

  ConstraintProto.Builder linear(LinearSum sum, List<Bounds> ranges) {
    ConstraintProto.Builder constraint = add();
    LinearConstraintProto.Builder linear =
        constraint
            .getLinearBuilder()
            .addAllVars(sum.weights().keySet())
            .addAllCoeffs(sum.weights().values());
    ranges.forEach(
        each -> linear.addDomain(each.min() - sum.offset()).addDomain(each.max() - sum.offset()));
    return constraint;
  }

  void minimize(LinearSum goal) {
    model
        .getObjectiveBuilder()
        .addAllVars(goal.weights().keySet())
        .addAllCoeffs(goal.weights().values())
        .setOffset((double) goal.offset());
  }

  void hint(int variable, long value) {
    model.getSolutionHintBuilder().addVars(variable).addValues(value);
  }
}
