package dev.acq.solver.optimize;

import com.google.ortools.sat.LinearExpressionProto;
import dev.acq.core.Sort;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** States the conditions that must hold, each as the strongest constraint that means it. */
final class Requirements {
  /** An equation that leaves each value so few partners is stated value by value. */
  private static final int MOST_SUPPORTS = 2;

  private final CpProgram program;
  private final Unknowns unknowns;
  private final CpTranslation translation;
  private final Schedules schedules;

  Requirements(CpProgram program, Unknowns unknowns, CpTranslation translation) {
    this.program = program;
    this.unknowns = unknowns;
    this.translation = translation;
    this.schedules = new Schedules(program, translation);
  }

  void add(Term condition) {
    if (Terms.is(condition, Operator.AND)) {
      if (!schedules.takeCumulative(condition.operands())) {
        condition.operands().forEach(this::add);
      }
    } else if (Terms.is(condition, Operator.ALL_DIFFERENT) && condition.operands().size() > 1) {
      allDifferent(condition);
    } else if (Terms.is(condition, Operator.OR) || Terms.is(condition, Operator.IMPLIES)) {
      if (!schedules.takeDisjunction(condition)) {
        program.clause(alternatives(condition, true).toArray());
      }
    } else if (condition instanceof Term.Compare compare) {
      compare(compare);
    } else if (condition instanceof Term.In in && !in.negated() && in.set().size() > 0) {
      program.clause(translation.defined(in));
      program.linear(translation.number(in.subject()), CpProgram.ranges(in.set()));
    } else {
      program.clause(alternatives(condition, true).toArray());
    }
  }

  /** Once all are added. */
  void finish() {
    schedules.finish();
  }

  /** Literals of which one holds exactly where the condition has this truth value. */
  private IntStream alternatives(Term condition, boolean truth) {
    List<Term> operands = condition.operands();
    if (SmallScope.of(condition, 1).length == 0) {
      if (Terms.is(condition, Operator.NOT)) {
        return alternatives(operands.get(0), !truth);
      } else if (Terms.is(condition, truth ? Operator.OR : Operator.AND)) {
        return operands.stream().flatMapToInt(each -> alternatives(each, truth));
      } else if (truth && Terms.is(condition, Operator.IMPLIES)) {
        return IntStream.concat(
            alternatives(operands.get(0), false), alternatives(operands.get(1), true));
      }
    }
    int literal = translation.literal(condition);
    return IntStream.of(truth ? literal : ~literal);
  }

  private void compare(Term.Compare compare) {
    if (compare.comparison() == Comparison.UNEQUAL) {
      allDifferent(compare);
    } else if (compare.comparison() != Comparison.EQUAL || !byValues(compare)) {
      Bounds allowed = CpTranslation.differences(compare.comparison());
      program.clause(translation.defined(compare));
      program.require(translation.difference(compare), allowed.min(), allowed.max());
    }
  }

  /** Arithmetic would only move the bounds of {@code abs(x - y) == 5}, and leave no holes. */
  private boolean byValues(Term equation) {
    int[] scope = SmallScope.of(equation, 2);
    if (scope.length != 2 || !IntStream.of(scope).allMatch(unknowns::hasFewValues)) {
      return false;
    }
    List<Runnable> clauses = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      int own = scope[side];
      int other = scope[1 - side];
      IntFunction<int[]> supports = SmallScope.supports(equation, own, unknowns.domain(other));
      for (int value : unknowns.domain(own).values().toArray()) {
        int[] partners = supports.apply(value);
        if (partners.length > MOST_SUPPORTS) {
          return false;
        }
        clauses.add(
            () ->
                program.clause(
                    IntStream.concat(
                            IntStream.of(~unknowns.is(own, value)),
                            IntStream.of(partners).map(each -> unknowns.is(other, each)))
                        .toArray()));
      }
    }
    clauses.forEach(Runnable::run);
    return true;
  }

  private void allDifferent(Term condition) {
    List<Term> items = condition.operands();
    if (items.stream().allMatch(each -> each instanceof Term.Var && each.sort() == Sort.SYMBOL)) {
      Map<Integer, List<LinearSum>> holders = new TreeMap<>();
      for (Term item : items) {
        int variable = ((Term.Var) item).index();
        unknowns
            .domain(variable)
            .values()
            .forEach(
                value ->
                    holders
                        .computeIfAbsent(value, key -> new ArrayList<>())
                        .add(CpProgram.number(unknowns.is(variable, value))));
      }
      int least = holders.size() == items.size() ? 1 : 0;
      holders.values().forEach(each -> program.require(LinearSum.sum(each), least, 1));
    } else if (items.size() == 2) {
      program.clause(translation.literal(condition));
    } else {
      program.clause(translation.defined(condition));
      List<LinearExpressionProto> numbers =
          items.stream().map(each -> program.affine(translation.number(each)).proto()).toList();
      program.add().getAllDiffBuilder().addAllExprs(numbers);
    }
  }
}
