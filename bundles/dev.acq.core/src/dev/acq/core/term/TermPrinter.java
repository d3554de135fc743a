package dev.acq.core.term;

import dev.acq.core.Domain;
import dev.acq.core.Names;
import dev.acq.core.Sort;
import dev.acq.core.Vocabulary;
import java.util.List;

/**
 * Writes a term as a .acq expression that means the same in its model, with no more brackets than
 * it needs.
 */
public final class TermPrinter {
  /** Longer conjunctions and disjunctions are written as calls, which do not nest when parsed. */
  private static final int LONGEST_CHAIN = 4;

  private enum Level {
    IMPLICATION,
    OR,
    AND,
    NOT,
    COMPARISON,
    SUM,
    PRODUCT,
    SIGN,
    PRIMARY
  }

  private final Vocabulary vocabulary;
  private final StringBuilder text = new StringBuilder();

  private TermPrinter(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public static String print(Term term, Vocabulary vocabulary) {
    TermPrinter printer = new TermPrinter(vocabulary);
    printer.write(term, Level.IMPLICATION);
    return printer.text.toString();
  }

  /** A term that needs no call of a function whose name the model has taken for something else. */
  private Term unhidden(Term term) {
    if (!(term instanceof Term.Apply apply) || !isHidden(apply.operator())) {
      return term;
    }
    List<Term> operands = apply.operands();
    return switch (apply.operator()) {
      case ALL_DIFFERENT -> unhidden(new Term.Apply(Operator.AND, Terms.pairwiseUnequal(operands)));
      case AND, OR ->
          operands.isEmpty()
              ? Terms.truth(apply.operator() == Operator.AND)
              : operands.size() == 1 ? unhidden(operands.get(0)) : term;
      default -> term;
    };
  }

  private boolean isHidden(Operator operator) {
    return vocabulary.declares(functionName(operator));
  }

  private void write(Term written, Level least) {
    Term term = unhidden(Units.unscaled(written));
    boolean bracketed = levelOf(term).compareTo(least) < 0;
    text.append(bracketed ? "(" : "");
    if (term instanceof Term.Var variable) {
      text.append(vocabulary.source(variable.index()));
    } else if (term instanceof Term.Constant constant) {
      text.append(
          constant.sort() == Sort.INTEGER
              ? constant.unit().source(constant.value())
              : vocabulary.source(constant.sort(), constant.value()));
    } else if (term instanceof Term.Compare compare) {
      List<Term> sides =
          List.of(
              inUnitOf(compare.right(), compare.left()), inUnitOf(compare.left(), compare.right()));
      infix(sides, compare.comparison().sign(), Level.SUM, Level.SUM);
    } else if (term instanceof Term.In in) {
      write(in.subject(), Level.SUM);
      Domain set =
          in.set().unit().isPlain() ? in.set().in(Units.of(in.subject(), vocabulary)) : in.set();
      text.append(in.negated() ? " not in " : " in ").append(vocabulary.source(set));
    } else if (term instanceof Term.Lookup lookup) {
      list(Names.quoted(lookup.array().name()) + "[", term.operands(), Level.SUM, "]");
    } else if (term instanceof Term.Rank rank) {
      write(rank.symbol(), least);
    } else if (term instanceof Term.Apply apply) {
      operation(apply);
    }
    text.append(bracketed ? ")" : "");
  }

  /** A bare int that is compared with a term, as a learned bound is, counts that term's steps. */
  private Term inUnitOf(Term other, Term side) {
    return side instanceof Term.Constant constant
            && constant.sort() == Sort.INTEGER
            && constant.unit().isPlain()
        ? Terms.value(Units.of(other, vocabulary), constant.value())
        : side;
  }

  private void operation(Term.Apply apply) {
    List<Term> operands = apply.operands();
    String sign = apply.operator().sign();
    switch (levelOf(apply)) {
      case IMPLICATION -> infix(operands, sign, Level.OR, Level.IMPLICATION);
      case OR -> infix(operands, sign, Level.OR, Level.AND);
      case AND -> infix(operands, sign, Level.AND, Level.NOT);
      case SUM -> infix(operands, sign, Level.SUM, Level.PRODUCT);
      case PRODUCT -> infix(operands, sign, Level.PRODUCT, Level.SIGN);
      case NOT -> list("not ", operands, Level.PRIMARY, "");
      case SIGN -> list(sign, operands, Level.PRIMARY, "");
      default -> list(functionName(apply.operator()) + "(", operands, Level.IMPLICATION, ")");
    }
  }

  private static String functionName(Operator operator) {
    return switch (operator) {
      case AND -> "all";
      case OR -> "any";
      default -> operator.sign();
    };
  }

  private Level levelOf(Term term) {
    if (term instanceof Term.Compare || term instanceof Term.In) {
      return Level.COMPARISON;
    }
    if (!(term instanceof Term.Apply apply)) {
      return term instanceof Term.Constant constant && constant.value() < 0
          ? Level.SIGN
          : Level.PRIMARY;
    }
    int size = apply.operands().size();
    boolean chain = size >= 2 && (size <= LONGEST_CHAIN || isHidden(apply.operator()));
    return switch (apply.operator()) {
      case IMPLIES -> Level.IMPLICATION;
      case OR -> chain ? Level.OR : Level.PRIMARY;
      case AND -> chain ? Level.AND : Level.PRIMARY;
      case NOT -> Level.NOT;
      case ADD, SUBTRACT -> Level.SUM;
      case MULTIPLY, DIV, MOD -> Level.PRODUCT;
      case NEGATE -> Level.SIGN;
      default -> Level.PRIMARY;
    };
  }

  private void infix(List<Term> operands, String sign, Level first, Level others) {
    write(operands.get(0), first);
    for (Term operand : operands.subList(1, operands.size())) {
      text.append(' ').append(sign).append(' ');
      write(operand, others);
    }
  }

  private void list(String opening, List<Term> operands, Level least, String closing) {
    text.append(opening);
    for (int i = 0; i < operands.size(); i++) {
      text.append(i == 0 ? "" : ", ");
      write(operands.get(i), least);
    }
    text.append(closing);
  }
}
