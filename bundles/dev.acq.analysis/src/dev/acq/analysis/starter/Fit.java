package dev.acq.analysis.starter;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Example;
import dev.acq.core.problem.Label;
import dev.acq.core.problem.Problem;
import dev.acq.learner.Clause;
import dev.acq.learner.VersionSpace;
import dev.acq.learner.explain.Exclusions;
import dev.acq.learner.repair.Repair;
import dev.acq.learner.repair.Repairs;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How well a library accounts for the labels, by minimum description length: a label is explained
 * by a constraint, or listed as a mistake. A larger library that spends a constraint on each wrong
 * label thus loses to the simple one.
 *
 * @param rest the problem less its misfits
 * @param misfits the fewest examples without which there is no conflict, by position
 * @param lone the negative examples that each need a constraint of their own, by position
 * @param loneStandOut whether those are exceptions: few, beside constraints that many rows show
 * @param bits the length of the description
 */
record Fit(
    Problem rest, List<Integer> misfits, List<Integer> lone, boolean loneStandOut, double bits) {
  /** In a smaller table, a rule may well show in one row only. */
  private static final int FEWEST_ROWS_FOR_MISTAKES = 30;

  private static final int ROWS_OF_A_CLEAR_RULE = 4;
  private static final int MOST_EXCEPTIONS = 3;
  private static final long REPAIR_STEPS = 4_000;

  /** Labels are wrong more rarely than rows are many. */
  private static final double BITS_OF_DOUBT = 2;

  private static final double BITS_OF_LAST_RESORT = 1_000;

  static Fit of(Problem problem, Cancellation cancellation) {
    if (problem.count(Label.NEGATIVE) == 0) {
      return new Fit(problem, List.of(), List.of(), false, 0);
    }
    VersionSpace space = VersionSpace.of(problem, cancellation);
    List<Integer> misfits =
        space.isCollapsed()
            ? Repairs.of(new Exclusions(space), Budget.of(REPAIR_STEPS, cancellation))
                .steps()
                .stream()
                .map(Repair.Step::example)
                .sorted()
                .toList()
            : List.of();
    Set<Integer> left = Set.copyOf(misfits);
    int[] kept =
        IntStream.range(0, problem.examples().size()).filter(row -> !left.contains(row)).toArray();
    List<Example> examples = IntStream.of(kept).mapToObj(problem.examples()::get).toList();
    VersionSpace repaired =
        misfits.isEmpty() ? space : VersionSpace.of(problem.withExamples(examples), cancellation);

    int rows = problem.examples().size();
    double rowBits =
        rows < FEWEST_ROWS_FOR_MISTAKES ? BITS_OF_LAST_RESORT : log2(rows) + BITS_OF_DOUBT;
    double constraintBits = log2(problem.candidates().size() + 1);
    double bits = misfits.size() * rowBits;
    List<Integer> lone = new ArrayList<>();
    int weakest = Integer.MAX_VALUE;
    for (List<Clause> explained : cover(repaired, cancellation)) {
      bits += constraintBits;
      if (explained.size() == 1) {
        lone.add(kept[explained.get(0).example()]);
      } else {
        weakest = Math.min(weakest, explained.size());
      }
    }
    boolean standOut =
        rows >= FEWEST_ROWS_FOR_MISTAKES
            && !lone.isEmpty()
            && weakest >= ROWS_OF_A_CLEAR_RULE
            && lone.size() <= Math.min(MOST_EXCEPTIONS, problem.count(Label.NEGATIVE) / 10);
    return new Fit(repaired.problem(), misfits, lone.stream().sorted().toList(), standOut, bits);
  }

  /** Takes candidates greedily until all negatives are explained, and gives what each adds. */
  private static List<List<Clause>> cover(VersionSpace space, Cancellation cancellation) {
    int[] counts = new int[space.problem().candidates().size()];
    List<Clause> open = new ArrayList<>(space.clauses());
    open.forEach(clause -> clause.candidates().stream().forEach(id -> counts[id]++));
    List<List<Clause>> cover = new ArrayList<>();
    while (!open.isEmpty()) {
      cancellation.check();
      int best =
          IntStream.range(0, counts.length)
              .reduce((a, b) -> counts[b] > counts[a] ? b : a)
              .orElseThrow();
      List<Clause> explained =
          open.stream().filter(clause -> clause.candidates().contains(best)).toList();
      open.removeIf(clause -> clause.candidates().contains(best));
      explained.forEach(clause -> clause.candidates().stream().forEach(id -> counts[id]--));
      cover.add(explained);
    }
    return cover;
  }

  private static double log2(int number) {
    return Math.log(number) / Math.log(2);
  }
}
