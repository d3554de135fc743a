package dev.acq.grounder.general;

import dev.acq.core.problem.Side;
import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.Optional;
import java.util.stream.Stream;

/** Works on terms in which one side of some comparisons is a hole, a variable of a given index. */
final class Holes {
  private Holes() {}

  /** The other side, if the term is a comparison with the hole. */
  static Optional<Term> measure(Term term, int hole) {
    if (!(term instanceof Term.Compare compare)) {
      return Optional.empty();
    }
    return is(compare.right(), hole)
        ? Optional.of(compare.left())
        : Optional.of(compare.right()).filter(right -> is(compare.left(), hole));
  }

  private static boolean is(Term term, int hole) {
    return term instanceof Term.Var variable && variable.index() == hole;
  }

  static Stream<Term> measures(Term term, int hole) {
    return measure(term, hole)
        .map(Stream::of)
        .orElseGet(() -> term.operands().stream().flatMap(each -> measures(each, hole)));
  }

  /** The term with this bound on one side of each measure. */
  static Term filled(Term term, int hole, Side side, Term bound) {
    return measure(term, hole)
        .map(measure -> Terms.compare(measure, side.comparison(), bound))
        .orElseGet(
            () ->
                term.operands().isEmpty()
                    ? term
                    : Terms.withOperands(
                        term,
                        term.operands().stream()
                            .map(each -> filled(each, hole, side, bound))
                            .toList()));
  }
}
