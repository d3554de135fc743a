package dev.acq.export.program;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.source.InvalidInputException;
import dev.acq.core.term.Bounds;
import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Rewrites a {@link Guards guarded} term for formats that know only integers and round division
 * their own way. It leaves no lookup and no rank, and no division but of a natural number by a
 * positive one, on which all solvers agree.
 */
public final class PlainArithmetic {
  /** A sign repeats its operand, so each level of signed division can double the size. */
  private static final int MOST_TERMS = 1_000_000;

  private static final Term ONE = Terms.integer(1);

  private final Program program;
  private final Supplier<InvalidInputException> tooLarge;
  private long terms;

  private PlainArithmetic(Program program, Supplier<InvalidInputException> tooLarge) {
    this.program = program;
    this.tooLarge = tooLarge;
  }

  /** The conjuncts of an entry. */
  public static List<Term> conjuncts(Program program, Program.Entry entry, String format) {
    Supplier<InvalidInputException> tooLarge =
        () ->
            program.cannotHold(
                format,
                entry,
                "its divisions nest too deeply, or its constant arrays are too large, to be written"
                    + " out");
    return Guards.conjuncts(entry.condition(), program).stream()
        .map(part -> new PlainArithmetic(program, tooLarge).rewrite(part))
        .toList();
  }

  /**
   * Whether the ids of two ranked symbols are in the order of their ranks, so that they can be
   * compared as they are.
   */
  public static boolean ranksById(Term term) {
    return term instanceof Term.Compare compare
        && compare.left() instanceof Term.Rank left
        && compare.right() instanceof Term.Rank right
        && left.order().equals(right.order())
        && IntStream.range(1, left.order().size())
            .allMatch(i -> left.order().value(i - 1) < left.order().value(i));
  }

  private Term rewrite(Term term) {
    if (ranksById(term)) {
      return Terms.withOperands(
          term, term.operands().stream().map(rank -> rewrite(rank.operands().get(0))).toList());
    }
    List<Term> operands = term.operands().stream().map(this::rewrite).toList();
    if (term instanceof Term.Rank rank) {
      return choice(
          operands,
          List.of(rank.order()),
          IntStream.range(0, rank.order().size()).boxed().toList());
    } else if (term instanceof Term.Lookup lookup) {
      Term value = choice(operands, lookup.array().axes(), lookup.array().cells());
      return lookup.sort() == Sort.TRUTH ? Terms.compare(value, Comparison.EQUAL, ONE) : value;
    } else if (Terms.is(term, Operator.DIV) || Terms.is(term, Operator.MOD)) {
      return division(((Term.Apply) term).operator(), operands.get(0), operands.get(1));
    }
    return Terms.withOperands(term, operands);
  }

  private Term division(Operator operator, Term dividend, Term divisor) {
    Term positive =
        program.bounds(divisor).contains(0)
            ? Terms.apply(Operator.MAX, ONE, magnitude(divisor))
            : magnitude(divisor);
    Term result = signed(Terms.apply(operator, magnitude(dividend), positive), dividend);
    return operator == Operator.DIV ? signed(result, divisor) : result;
  }

  private Term magnitude(Term term) {
    if (term instanceof Term.Constant constant) {
      return Terms.integer(Math.abs(constant.value()));
    }
    return program.bounds(term).min() >= 0 ? term : Terms.apply(Operator.ABS, term);
  }

  /** Where {@code model} is zero, the result is either zero already or unused. */
  private Term signed(Term term, Term model) {
    Bounds bounds = program.bounds(model);
    if (bounds.min() >= 0) {
      return term;
    } else if (bounds.max() <= 0) {
      return Terms.apply(Operator.NEGATE, term);
    }
    charge(model);
    return Terms.apply(
        Operator.MULTIPLY,
        Terms.apply(Operator.MAX, Terms.integer(-1), Terms.apply(Operator.MIN, ONE, model)),
        term);
  }

  /** The cell at some indices: the least cell, plus the excess of the one that they select. */
  private Term choice(List<Term> indices, List<Domain> axes, List<Integer> cells) {
    if (indices.size() == 1 && indices.get(0) instanceof Term.Constant index) {
      return Terms.integer(cells.get(axes.get(0).indexOf(index.value())));
    }
    int least = Collections.min(cells);
    List<Term> excesses = new ArrayList<>();
    for (int cell = 0; cell < cells.size(); cell++) {
      if (cells.get(cell) > least) {
        Term selected = Terms.apply(Operator.COUNT, selects(indices, axes, cell));
        charge(selected);
        excesses.add(
            Terms.apply(Operator.MULTIPLY, Terms.integer(cells.get(cell) - least), selected));
      }
    }
    if (excesses.isEmpty()) {
      return Terms.integer(least);
    }
    Term excess = new Term.Apply(Operator.MAX, excesses);
    return least == 0 ? excess : Terms.apply(Operator.ADD, Terms.integer(least), excess);
  }

  private static Term selects(List<Term> indices, List<Domain> axes, int cell) {
    List<Term> tests = new ArrayList<>();
    int rest = cell;
    for (int i = axes.size() - 1; i >= 0; i--) {
      Domain axis = axes.get(i);
      tests.add(
          0,
          Terms.compare(
              indices.get(i),
              Comparison.EQUAL,
              new Term.Constant(axis.sort(), axis.value(rest % axis.size()))));
      rest /= axis.size();
    }
    return tests.size() == 1 ? tests.get(0) : new Term.Apply(Operator.AND, tests);
  }

  private void charge(Term repeated) {
    if (++terms > MOST_TERMS) {
      throw tooLarge.get();
    }
    repeated.operands().forEach(this::charge);
  }
}
