package dev.acq.benchmarks.paper;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Inference;
import dev.acq.learner.Learned;
import dev.acq.learner.Learner;
import dev.acq.learner.Status;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.count.ModelCount;
import dev.acq.learner.count.ModelCounter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One target, learned at all levels from one sequence of examples. The positives are complete and
 * the labels right, so the open candidates only get fewer, and convergence is found by bisection.
 */
final class Run {
  static final int MAX_EXAMPLES = 1000;
  static final List<Integer> CHECKPOINTS =
      List.of(10, 20, 35, 50, 70, 100, 150, 200, 300, 450, 700, MAX_EXAMPLES);

  private static final int TIMED_EXAMPLES = 4;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /**
   * One level's result after some examples.
   *
   * @param unimplied open candidates that the target does not imply: only a positive settles those
   * @param millis CPU time to take in one example and infer anew, on average up to here
   */
  record Snapshot(int open, int unimplied, int undecided, ModelCount count, double millis) {}

  /**
   * What a run measured at one level.
   *
   * @param convergence the examples needed, or one more than the limit
   * @param waitedForUnequal whether all that was open just before that was of the form {@code !=}
   * @param curve the open candidates at each checkpoint
   * @param rows at each of the pattern's {@link Pattern#rows}
   */
  record Result(
      int convergence, boolean waitedForUnequal, List<Integer> curve, List<Snapshot> rows) {
    boolean converged() {
      return convergence <= MAX_EXAMPLES;
    }
  }

  private final Library library;
  private final Pattern pattern;
  private final Teacher teacher;
  private final List<Example> examples;
  private final Map<Integer, VersionSpace> spaces = new HashMap<>();

  Run(Library library, Pattern pattern, Negatives negatives, long seed) {
    this.library = library;
    this.pattern = pattern;
    teacher = new Teacher(library, pattern, new Random(seed));
    examples = teacher.examples(MAX_EXAMPLES, negatives);
  }

  Map<Inference, Result> measure() {
    Map<Inference, Result> results = new EnumMap<>(Inference.class);
    for (Inference level : Inference.values()) {
      List<Integer> curve = curve(level);
      int convergence = convergence(level, curve);
      boolean waited =
          learn(space(convergence - 1), level).open().stream().allMatch(library::isUnequal);
      List<Snapshot> rows = pattern.rows().stream().map(seen -> snapshot(level, seen)).toList();
      results.put(level, new Result(convergence, waited, curve, rows));
    }
    return results;
  }

  private List<Integer> curve(Inference level) {
    List<Integer> curve = new ArrayList<>();
    for (int checkpoint : CHECKPOINTS) {
      curve.add(curve.contains(0) ? 0 : open(level, checkpoint));
    }
    return curve;
  }

  private int convergence(Inference level, List<Integer> curve) {
    int first = curve.indexOf(0);
    if (first < 0) {
      return MAX_EXAMPLES + 1;
    }
    int tooFew = first == 0 ? 0 : CHECKPOINTS.get(first - 1);
    int enough = CHECKPOINTS.get(first);
    while (enough - tooFew > 1) {
      int middle = (tooFew + enough) / 2;
      if (open(level, middle) == 0) {
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    return enough;
  }

  private Snapshot snapshot(Inference level, int seen) {
    long nanos = 0;
    for (int sample = 0; sample < TIMED_EXAMPLES; sample++) {
      int position = seen * (2 * sample + 1) / (2 * TIMED_EXAMPLES);
      VersionSpace before = space(position);
      long start = THREADS.getCurrentThreadCpuTime();
      learn(before.with(examples.get(position), Cancellation.NEVER), level);
      nanos += THREADS.getCurrentThreadCpuTime() - start;
    }
    Learned learned = learn(space(seen), level);
    if (learned.state().isBroken() || !learned.fixed().stream().allMatch(teacher::implies)) {
      throw new IllegalStateException("What was learned does not follow from the target");
    }
    return new Snapshot(
        learned.count(Status.OPEN),
        (int) learned.open().stream().filter(id -> !teacher.implies(id)).count(),
        learned.undecided().cardinality(),
        ModelCounter.count(learned, Cancellation.NEVER),
        nanos / 1e6 / TIMED_EXAMPLES);
  }

  private int open(Inference level, int seen) {
    return learn(space(seen), level).count(Status.OPEN);
  }

  private VersionSpace space(int seen) {
    return spaces.computeIfAbsent(
        seen,
        count ->
            VersionSpace.of(
                library.problem().withExamples(examples.subList(0, count)), Cancellation.NEVER));
  }

  private static Learned learn(VersionSpace space, Inference level) {
    return Learner.learn(space, level, Budget.of(Learner.DEFAULT_BUDGET, Cancellation.NEVER));
  }
}
