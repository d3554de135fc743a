package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Problem;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Judges examples by a version space and its fixed candidates, a block at a time. */
final class Verdicts {
  private Verdicts() {}

  static List<Verdict> on(
      List<Assignment> examples, VersionSpace space, BitSet fixed, Cancellation cancellation) {
    Problem problem = space.problem();
    int[] alive = space.alive().stream().toArray();
    List<CandidateSet> clauses =
        space.clauses().stream()
            .map(Clause::candidates)
            .filter(clause -> !clause.intersects(fixed))
            .toList();
    List<Verdict> verdicts = new ArrayList<>(examples.size());
    ExampleBlock block = new ExampleBlock(problem.vocabulary().size());
    long[] violating = new long[problem.candidates().size()];
    while (verdicts.size() < examples.size()) {
      int rows = block.load(examples, verdicts.size());
      // With no candidates nothing was learned, so nothing speaks for an example.
      long doubted = problem.candidates().isEmpty() ? -1L : 0;
      long rejected = 0;
      for (int id : alive) {
        cancellation.check();
        violating[id] = block.violating(problem.candidates().get(id).constraint());
        doubted |= violating[id];
        rejected |= fixed.get(id) ? violating[id] : 0;
      }
      for (CandidateSet clause : clauses) {
        rejected |= violatingAll(clause, violating, doubted & ~rejected);
      }
      for (int row = 0; row < rows; row++) {
        long bit = 1L << row;
        verdicts.add(
            (rejected & bit) != 0
                ? Verdict.NEGATIVE
                : (doubted & bit) != 0 ? Verdict.UNKNOWN : Verdict.POSITIVE);
      }
    }
    List<Integer> left =
        IntStream.range(0, verdicts.size())
            .filter(i -> verdicts.get(i) != Verdict.NEGATIVE)
            .boxed()
            .toList();
    Completability tested =
        space.completability(left.stream().map(examples::get).toList(), cancellation);
    tested.impossible().stream().forEach(i -> verdicts.set(left.get(i), Verdict.NEGATIVE));
    tested.undecided().stream().forEach(i -> verdicts.set(left.get(i), Verdict.UNKNOWN));
    return verdicts;
  }

  private static long violatingAll(CandidateSet clause, long[] violating, long among) {
    long[] rows = {among};
    clause.find(
        id -> {
          rows[0] &= violating[id];
          return rows[0] == 0;
        });
    return rows[0];
  }
}
