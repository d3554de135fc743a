package dev.acq.learner.inference.proof;

import dev.acq.core.Domain;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Relaxes terms to linear arithmetic. It splits {@code abs}, {@code min} and {@code max} into
 * cases, and takes any other number that is not linear for an unknown within its bounds.
 */
final class Linearizer {
  private static final int MOST_CASES = 16;

  /** Where the guard holds, a number has this value. */
  private record Case(LinearCondition guard, Linear value) {}

  private final List<Domain> domains;
  private final Map<Term, Linear> unknowns = new HashMap<>();
  private final List<Linear> bounds = new ArrayList<>();

  Linearizer(List<Domain> domains) {
    this.domains = domains;
  }

  /** The bounds of the unknowns so far. */
  LinearCondition bounds() {
    return new LinearCondition(bounds, List.of());
  }

  int unknowns() {
    return unknowns.size();
  }

  /** A condition that holds wherever the term has this truth value. */
  LinearCondition relax(Term term, boolean truth) {
    List<Term> operands = term.operands();
    if (term instanceof Term.Compare compare && !mayBeUndefined(term)) {
      return compare(
          compare.left(),
          truth ? compare.comparison() : compare.comparison().negated(),
          compare.right());
    } else if (Terms.is(term, Operator.NOT)) {
      return relax(operands.get(0), !truth);
    } else if (Terms.is(term, Operator.IMPLIES)) {
      return relax(
          Terms.apply(Operator.OR, Terms.apply(Operator.NOT, operands.get(0)), operands.get(1)),
          truth);
    } else if (Terms.is(term, Operator.AND) || Terms.is(term, Operator.OR)) {
      List<LinearCondition> inner =
          operands.stream().map(operand -> relax(operand, truth)).toList();
      return Terms.is(term, Operator.AND) == truth
          ? LinearCondition.all(inner)
          : LinearCondition.any(inner);
    }
    return mayBeUndefined(term)
        ? LinearCondition.TRUE
        : compare(term, Comparison.EQUAL, Terms.truth(truth));
  }

  private static boolean mayBeUndefined(Term term) {
    boolean divides = Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD);
    return (divides
            && !(term.operands().get(1) instanceof Term.Constant divisor && divisor.value() != 0))
        || term.operands().stream().anyMatch(Linearizer::mayBeUndefined);
  }

  private LinearCondition compare(Term left, Comparison comparison, Term right) {
    List<LinearCondition> ways = new ArrayList<>();
    for (Case each : combine(Operator.SUBTRACT, cases(left), cases(right))) {
      Linear gap = each.value();
      Linear opposite = gap.times(-1);
      if (comparison == Comparison.EQUAL) {
        ways.add(each.guard().and(LinearCondition.atMostZero(gap, opposite)));
      }
      long margin = comparison.test(0, 0) ? 0 : 1;
      if (comparison.test(0, 1)) {
        ways.add(each.guard().and(LinearCondition.atMostZero(gap.plus(margin))));
      }
      if (comparison.test(1, 0)) {
        ways.add(each.guard().and(LinearCondition.atMostZero(opposite.plus(margin))));
      }
    }
    return LinearCondition.any(ways);
  }

  private List<Case> cases(Term term) {
    if (term instanceof Term.Constant constant) {
      return only(Linear.of(constant.value()));
    } else if (!(term instanceof Term.Apply apply) || apply.operands().isEmpty()) {
      return only(unknown(term));
    }
    Term first = term.operands().get(0);
    Operator operator = ((Term.Apply) term).operator();
    return switch (operator) {
      case NEGATE -> scaled(cases(first), -1);
      case ABS -> absolute(cases(first), term);
      case MULTIPLY -> product(term);
      case ADD, SUBTRACT, SUM, COUNT, MIN, MAX -> fold(operator, term);
      default -> only(unknown(term));
    };
  }

  private List<Case> absolute(List<Case> inner, Term term) {
    List<Case> cases = new ArrayList<>();
    for (Case each : inner) {
      Linear opposite = each.value().times(-1);
      cases.add(new Case(each.guard().and(LinearCondition.atMostZero(opposite)), each.value()));
      cases.add(
          new Case(each.guard().and(LinearCondition.atMostZero(each.value().plus(1))), opposite));
    }
    return cases.size() > MOST_CASES ? only(unknown(term)) : cases;
  }

  private List<Case> product(Term term) {
    for (int side = 0; side < 2 && term.operands().size() == 2; side++) {
      if (term.operands().get(side) instanceof Term.Constant factor) {
        return scaled(cases(term.operands().get(1 - side)), factor.value());
      }
    }
    return only(unknown(term));
  }

  private List<Case> fold(Operator operator, Term term) {
    List<Case> cases = cases(term.operands().get(0));
    for (int i = 1; i < term.operands().size() && cases.size() <= MOST_CASES; i++) {
      cases = combine(operator, cases, cases(term.operands().get(i)));
    }
    return cases.size() > MOST_CASES ? only(unknown(term)) : cases;
  }

  private static List<Case> combine(Operator operator, List<Case> lefts, List<Case> rights) {
    List<Case> cases = new ArrayList<>();
    for (Case left : lefts) {
      for (Case right : rights) {
        LinearCondition guard = left.guard().and(right.guard());
        if (operator == Operator.MIN || operator == Operator.MAX) {
          Linear excess =
              left.value().minus(right.value()).times(operator == Operator.MIN ? 1 : -1);
          cases.add(new Case(guard.and(LinearCondition.atMostZero(excess)), left.value()));
          cases.add(
              new Case(
                  guard.and(LinearCondition.atMostZero(excess.times(-1).plus(1))), right.value()));
        } else {
          cases.add(
              new Case(
                  guard,
                  left.value().combine(1, right.value(), operator == Operator.SUBTRACT ? -1 : 1)));
        }
      }
    }
    return cases;
  }

  private static List<Case> scaled(List<Case> cases, long factor) {
    return cases.stream().map(each -> new Case(each.guard(), each.value().times(factor))).toList();
  }

  private static List<Case> only(Linear value) {
    return List.of(new Case(LinearCondition.TRUE, value));
  }

  private Linear unknown(Term term) {
    int index = unknowns.size();
    return unknowns.computeIfAbsent(
        term,
        key -> {
          Linear unknown = Linear.unknown(index);
          Bounds range = Bounds.of(term, variable -> Bounds.of(domains.get(variable)));
          bounds.add(unknown.plus(-range.max()));
          bounds.add(unknown.times(-1).plus(range.min()));
          return unknown;
        });
  }
}
