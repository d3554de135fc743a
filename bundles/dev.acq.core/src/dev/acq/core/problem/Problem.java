package dev.acq.core.problem;

import dev.acq.core.Vocabulary;
import dev.acq.core.constraint.Constraints;
import java.util.ArrayList;
import java.util.List;

/**
 * A ground acquisition problem.
 *
 * @param constraints made its constraints, and makes further ones that share their relations
 * @param candidates no two equal, and none always true
 * @param examples in the order written, less the ignored
 */
public record Problem(
    Constraints constraints,
    List<Candidate> candidates,
    List<Given> givens,
    Rules rules,
    List<Example> examples) {
  public Problem {
    candidates = List.copyOf(candidates);
    givens = List.copyOf(givens);
    examples = List.copyOf(examples);
  }

  public Vocabulary vocabulary() {
    return constraints.vocabulary();
  }

  /** The same library, as the same objects, with other examples. */
  public Problem withExamples(List<Example> others) {
    return new Problem(constraints, candidates, givens, rules, others);
  }

  public Problem with(Example example) {
    List<Example> more = new ArrayList<>(examples);
    more.add(example);
    return withExamples(more);
  }

  public int count(Label label) {
    return (int) examples.stream().filter(example -> example.label() == label).count();
  }
}
