package dev.acq.patterns.listed;

import dev.acq.core.constraint.Constraint;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What there is to choose from.
 *
 * @param found rules that have been judged elsewhere, and are left out only if they are needless.
 *     Their ids follow those of the problem's candidates
 * @param barred the ids that must not be chosen
 */
public record Listing(Problem problem, List<Constraint> found, BitSet barred) {
  /** In nats: one library in twenty may have a candidate that passes by chance. */
  static final double MARGIN = 3;

  public Constraint candidate(int id) {
    return isFound(id)
        ? found.get(id - problem.candidates().size())
        : problem.candidates().get(id).constraint();
  }

  public boolean isFound(int id) {
    return id >= problem.candidates().size();
  }

  IntStream eligible() {
    return IntStream.range(0, problem.candidates().size()).filter(id -> !barred.get(id));
  }

  IntStream eligibleFound() {
    return IntStream.range(0, found.size())
        .map(at -> at + problem.candidates().size())
        .filter(id -> !barred.get(id));
  }

  /** The evidence, in nats, that a candidate needs by itself. */
  double threshold() {
    return StrictMath.log1p(problem.candidates().size()) + MARGIN;
  }

  List<int[]> positives() {
    return examples(Label.POSITIVE);
  }

  List<int[]> negatives() {
    return examples(Label.NEGATIVE);
  }

  private List<int[]> examples(Label label) {
    return problem.examples().stream()
        .filter(each -> each.label() == label)
        .map(each -> each.values().view())
        .toList();
  }
}
