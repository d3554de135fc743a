package dev.acq.grounder.rules;

import dev.acq.core.term.Term;
import dev.acq.core.term.Terms;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A premise or the conclusion of a rule with parameters.
 *
 * @param term over placeholders that count from 0, so that {@code x < y} and {@code y < z} have the
 *     same
 * @param parameters the rule's parameter for each placeholder
 */
record Atom(Term term, List<Integer> parameters) {
  /**
   * For a condition in which the rule's parameters are the variables from {@code firstPlaceholder}
   * on.
   */
  static Atom of(Term condition, int firstPlaceholder) {
    int[] used =
        IntStream.of(Terms.scope(condition))
            .filter(variable -> variable >= firstPlaceholder)
            .toArray();
    Term term =
        Terms.substitute(
            condition,
            each ->
                each.index() < firstPlaceholder
                    ? each
                    : new Term.Var(
                        each.sort(), firstPlaceholder + Arrays.binarySearch(used, each.index())));
    return new Atom(
        term, IntStream.of(used).mapToObj(variable -> variable - firstPlaceholder).toList());
  }
}
