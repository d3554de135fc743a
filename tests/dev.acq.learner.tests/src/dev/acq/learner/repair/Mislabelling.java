package dev.acq.learner.repair;

import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.testing.RandomProblems;
import java.util.Random;

/** Small problems that mostly collapse. */
public final class Mislabelling {
  private Mislabelling() {}

  /** A random problem in which about every third label is turned round. */
  public static Problem of(int seed) {
    Problem problem = RandomProblems.planted(seed).problem();
    Random random = new Random(seed * 7919L);
    return problem.withExamples(
        problem.examples().stream()
            .limit(12)
            .map(example -> random.nextInt(3) == 0 ? flipped(example) : example)
            .toList());
  }

  static Example flipped(Example example) {
    Label other = example.label() == Label.POSITIVE ? Label.NEGATIVE : Label.POSITIVE;
    return new Example(example.name(), other, example.values());
  }
}
