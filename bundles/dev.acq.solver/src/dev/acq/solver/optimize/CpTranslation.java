package dev.acq.solver.optimize;

import com.google.ortools.sat.LinearArgumentProto;
import com.google.ortools.sat.TableConstraintProto;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives each condition a literal that holds exactly where it does, and each number a sum. */
final class CpTranslation {
  /** Beyond every value, and safe to add to. */
  static final long FAR = Long.MAX_VALUE / 4;

  private final CpProgram program;
  private final Unknowns unknowns;
  private final Map<Term, LinearSum> functions = new HashMap<>();

  CpTranslation(CpProgram program, Unknowns unknowns) {
    this.program = program;
    this.unknowns = unknowns;
  }

  int literal(Term condition) {
    if (condition instanceof Term.Compare compare
        && compare.comparison() == Comparison.EQUAL
        && compare.left() instanceof Term.Var variable
        && compare.right() instanceof Term.Constant constant) {
      return unknowns.is(variable.index(), constant.value());
    }
    int[] scope = SmallScope.of(condition, 1);
    if (scope.length == 1 && unknowns.hasFewValues(scope[0])) {
      return unknowns.isAmong(
          scope[0], SmallScope.satisfying(condition, unknowns.domain(scope[0])));
    } else if (condition instanceof Term.Compare compare) {
      return program.and(defined(compare), compare(compare));
    } else if (condition instanceof Term.In in) {
      LinearSum subject = number(in.subject());
      int inside =
          program.or(
              CpProgram.ranges(in.set()).stream()
                  .mapToInt(each -> program.between(subject, each.min(), each.max()))
                  .toArray());
      return program.and(defined(in), in.negated() ? ~inside : inside);
    } else if (condition instanceof Term.Apply apply) {
      return switch (apply.operator()) {
        case NOT -> ~literal(apply.operands().get(0));
        case AND -> program.and(literals(apply.operands()));
        case OR -> program.or(literals(apply.operands()));
        case IMPLIES ->
            program.or(~literal(apply.operands().get(0)), literal(apply.operands().get(1)));
        default -> program.and(literals(Terms.pairwiseUnequal(apply.operands())));
      };
    }
    return program.and(defined(condition), program.between(value(condition), 1, 1));
  }

  int[] literals(List<Term> conditions) {
    return conditions.stream().mapToInt(this::literal).toArray();
  }

  private int compare(Term.Compare compare) {
    int inside;
    if (!compare.comparison().needsOrder()
        && compare.left() instanceof Term.Var left
        && compare.right() instanceof Term.Var right
        && left.sort() == Sort.SYMBOL) {
      inside =
          program.or(
              unknowns
                  .domain(left.index())
                  .values()
                  .map(
                      value ->
                          program.and(
                              unknowns.is(left.index(), value), unknowns.is(right.index(), value)))
                  .toArray());
    } else {
      Bounds allowed = differences(compare.comparison());
      inside = program.between(difference(compare), allowed.min(), allowed.max());
    }
    return compare.comparison() == Comparison.UNEQUAL ? ~inside : inside;
  }

  LinearSum difference(Term.Compare compare) {
    return number(compare.left()).minus(number(compare.right()));
  }

  /** Those of its two sides that a comparison allows, or for {@code !=} forbids. */
  static Bounds differences(Comparison comparison) {
    return switch (comparison) {
      case EQUAL, UNEQUAL -> Bounds.exactly(0);
      case LESS -> new Bounds(-FAR, -1);
      case AT_MOST -> new Bounds(-FAR, 0);
      case GREATER -> new Bounds(1, FAR);
      case AT_LEAST -> new Bounds(0, FAR);
    };
  }

  /** The literal that says that no number directly under a term divides by zero. */
  int defined(Term term) {
    IntStream.Builder all = IntStream.builder();
    if (Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD)) {
      all.add(~program.between(number(term.operands().get(1)), 0, 0));
    }
    for (Term operand : term.operands()) {
      if (!operand.operands().isEmpty()
          && (operand.sort() != Sort.TRUTH || operand instanceof Term.Lookup)) {
        all.add(defined(operand));
      }
    }
    return program.and(all.build().toArray());
  }

  /** Where it divides by zero, it divides by one instead; see {@link #defined}. */
  LinearSum number(Term term) {
    return term.sort() == Sort.TRUTH ? CpProgram.number(literal(term)) : value(term);
  }

  private LinearSum value(Term term) {
    if (term instanceof Term.Constant constant) {
      return LinearSum.constant(constant.value());
    } else if (term instanceof Term.Var variable) {
      return unknowns.number(variable.index());
    }
    LinearSum known = functions.get(term);
    if (known == null) {
      known = term instanceof Term.Apply apply ? arithmetic(apply) : lookUp(term);
      functions.put(term, known);
    }
    return known;
  }

  private LinearSum arithmetic(Term.Apply term) {
    List<LinearSum> operands = term.operands().stream().map(this::number).toList();
    return switch (term.operator()) {
      case NEGATE -> operands.get(0).times(-1);
      case SUBTRACT -> operands.get(0).minus(operands.get(1));
      case MULTIPLY -> product(operands.get(0), operands.get(1));
      case DIV -> quotient(operands.get(0), nonZero(operands.get(1)));
      case MOD -> {
        LinearSum divisor = nonZero(operands.get(1));
        yield operands.get(0).minus(product(quotient(operands.get(0), divisor), divisor));
      }
      case ABS -> greatest(List.of(operands.get(0), operands.get(0).times(-1)));
      case MAX -> greatest(operands);
      case MIN -> greatest(operands.stream().map(each -> each.times(-1)).toList()).times(-1);
      default -> LinearSum.sum(operands);
    };
  }

  private LinearSum greatest(List<LinearSum> operands) {
    List<Bounds> bounds = operands.stream().map(program::bounds).toList();
    LinearSum result = fresh(Operator.MAX, bounds);
    program
        .add()
        .getLinMaxBuilder()
        .setTarget(result.proto())
        .addAllExprs(operands.stream().map(LinearSum::proto).toList());
    return result;
  }

  private LinearSum product(LinearSum left, LinearSum right) {
    if (left.isConstant() || right.isConstant()) {
      return left.isConstant() ? right.times(left.offset()) : left.times(right.offset());
    }
    LinearSum result =
        fresh(Operator.MULTIPLY, List.of(program.bounds(left), program.bounds(right)));
    LinearArgumentProto arguments = arguments(result, left, right);
    program.add().setIntProd(arguments);
    return result;
  }

  private LinearSum quotient(LinearSum dividend, LinearSum divisor) {
    LinearSum result =
        fresh(Operator.DIV, List.of(program.bounds(dividend), program.bounds(divisor)));
    LinearArgumentProto arguments = arguments(result, dividend, divisor);
    program.add().setIntDiv(arguments);
    return result;
  }

  private LinearArgumentProto arguments(LinearSum result, LinearSum left, LinearSum right) {
    return LinearArgumentProto.newBuilder()
        .setTarget(result.proto())
        .addExprs(program.affine(left).proto())
        .addExprs(program.affine(right).proto())
        .build();
  }

  private LinearSum fresh(Operator operator, List<Bounds> operands) {
    return LinearSum.variable(program.variable(Bounds.combine(Terms.apply(operator), operands)));
  }

  /** CP-SAT takes no divisor with zero in its domain. */
  private LinearSum nonZero(LinearSum divisor) {
    Bounds bounds = program.bounds(divisor);
    if (!bounds.contains(0)) {
      return divisor;
    }
    Bounds positive = new Bounds(1, Math.max(1, bounds.max()));
    LinearSum safe =
        LinearSum.variable(
            program.variable(
                bounds.min() < 0
                    ? List.of(new Bounds(bounds.min(), -1), positive)
                    : List.of(positive)));
    program.require(
        divisor.plus(CpProgram.number(program.between(divisor, 0, 0))).minus(safe), 0, 0);
    return safe;
  }

  private LinearSum lookUp(Term term) {
    List<Domain> axes =
        term instanceof Term.Lookup lookup
            ? lookup.array().axes()
            : List.of(((Term.Rank) term).order());
    List<Integer> cells =
        term instanceof Term.Lookup lookup
            ? lookup.array().cells()
            : IntStream.range(0, axes.get(0).size()).boxed().toList();
    LinearSum result =
        LinearSum.variable(
            program.variable(new Bounds(Collections.min(cells), Collections.max(cells))));
    TableConstraintProto.Builder table = TableConstraintProto.newBuilder();
    term.operands().forEach(each -> table.addExprs(program.affine(number(each)).proto()));
    table.addExprs(result.proto());
    for (int cell = 0; cell < cells.size(); cell++) {
      int stride = cells.size();
      for (Domain axis : axes) {
        stride /= axis.size();
        table.addValues(axis.value(cell / stride % axis.size()));
      }
      table.addValues(cells.get(cell));
    }
    program.add().setTable(table);
    return result;
  }
}
