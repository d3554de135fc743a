package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.problem.Problem;
import dev.acq.learner.inference.CandidateSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds out in bulk which examples violate which candidates. For one thread. */
final class Violations {
  private static final int POLL_MASK = 255;

  private final Problem problem;
  private final Cancellation cancellation;
  private final ExampleBlock block;
  private int polls;

  Violations(Problem problem, Cancellation cancellation) {
    this.problem = problem;
    this.cancellation = cancellation;
    this.block = new ExampleBlock(problem.vocabulary().size());
  }

  /**
   * Lowers each candidate's entry in {@code first} to the position of the first of these examples
   * that violates it. Most candidates fall to the first block, so that the later ones meet few.
   */
  void findFirst(List<Assignment> examples, List<Integer> positions, int[] first) {
    int[] standing = new int[first.length];
    int count = first.length;
    for (int id = 0; id < count; id++) {
      standing[id] = id;
    }
    for (int from = 0; from < examples.size(); from += ExampleBlock.SIZE) {
      block.load(examples, from);
      int start = positions.get(from);
      int kept = 0;
      for (int i = 0; i < count; i++) {
        int id = standing[i];
        long violating = first[id] < start ? 0 : violating(id);
        if (violating != 0) {
          first[id] =
              Math.min(first[id], positions.get(from + Long.numberOfTrailingZeros(violating)));
        } else if (first[id] > start) {
          standing[kept++] = id;
        }
      }
      count = kept;
    }
  }

  /** For each example, the candidates among these that it violates. */
  List<CandidateSet> of(List<Assignment> examples, BitSet among) {
    List<CandidateSet> sets = new ArrayList<>(examples.size());
    int[] ids = among.stream().toArray();
    while (sets.size() < examples.size()) {
      CandidateSet.Builder[] rows = new CandidateSet.Builder[block.load(examples, sets.size())];
      for (int row = 0; row < rows.length; row++) {
        rows[row] = new CandidateSet.Builder();
      }
      for (int id : ids) {
        for (long rest = violating(id); rest != 0; rest &= rest - 1) {
          rows[Long.numberOfTrailingZeros(rest)].add(id);
        }
      }
      for (CandidateSet.Builder row : rows) {
        sets.add(row.build());
      }
    }
    return sets;
  }

  /** The positions in the list of the examples that violate a given. */
  BitSet ofGivens(List<Assignment> examples) {
    long[] words = new long[(examples.size() + ExampleBlock.SIZE - 1) / ExampleBlock.SIZE];
    for (int word = 0; word < words.length && !problem.givens().isEmpty(); word++) {
      block.load(examples, word * ExampleBlock.SIZE);
      for (int id = 0; id < problem.givens().size(); id++) {
        words[word] |= violating(problem.givens().get(id).constraint());
      }
    }
    return BitSet.valueOf(words);
  }

  private long violating(int candidate) {
    return violating(problem.candidates().get(candidate).constraint());
  }

  private long violating(Constraint constraint) {
    if ((polls++ & POLL_MASK) == 0
        || constraint instanceof Deferred
        || constraint.partCount() > 1) {
      cancellation.check();
    }
    return block.violating(constraint);
  }
}
