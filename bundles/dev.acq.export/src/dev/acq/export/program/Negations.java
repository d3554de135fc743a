package dev.acq.export.program;

import dev.acq.core.term.Comparison;
import dev.acq.core.term.Operator;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.List;

/**
 * Pushes negations into the comparisons of a {@link Guards guarded} condition. Minion has no {@code
 * not}, and Choco's XCSP3 parser misreads {@code not} and {@code imp} inside an equation.
 */
public final class Negations {
  private Negations() {}

  /**
   * A comparison, a membership, or one {@code and} or {@code or} of conditions that mean the same
   * as the term.
   */
  public static Term outermostPushed(Term term) {
    List<Term> operands = term.operands();
    if (term instanceof Term.Compare || term instanceof Term.In) {
      return term;
    } else if (!(term instanceof Term.Apply apply)) {
      return Terms.compare(term, Comparison.EQUAL, Terms.truth(true));
    } else {
      return switch (apply.operator()) {
        case NOT -> opposite(outermostPushed(operands.get(0)));
        case IMPLIES -> Terms.apply(Operator.OR, not(operands.get(0)), operands.get(1));
        case ALL_DIFFERENT ->
            outermostPushed(new Term.Apply(Operator.AND, Terms.pairwiseUnequal(operands)));
        default -> operands.size() == 1 ? outermostPushed(operands.get(0)) : term;
      };
    }
  }

  private static Term opposite(Term pushed) {
    if (pushed instanceof Term.Compare compare) {
      return Terms.compare(compare.left(), compare.comparison().negated(), compare.right());
    } else if (pushed instanceof Term.In in) {
      return new Term.In(in.subject(), in.set(), !in.negated());
    }
    return new Term.Apply(
        Terms.is(pushed, Operator.AND) ? Operator.OR : Operator.AND,
        pushed.operands().stream().map(Negations::not).toList());
  }

  private static Term not(Term term) {
    return Terms.apply(Operator.NOT, term);
  }
}
