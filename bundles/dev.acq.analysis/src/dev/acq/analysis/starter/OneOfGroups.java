package dev.acq.analysis.starter;

import dev.acq.core.Assignment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds groups of yes-or-no variables of which exactly one says yes in a row. */
final class OneOfGroups {
  private static final int STEPS = 20_000;

  /** Neighbours make a group even if one row in so many disagrees, as its label may be wrong. */
  private static final int ROWS_PER_EXCEPTION = 20;

  /** A variable, and its value for yes. */
  record Flag(int variable, int yes) {}

  private final List<BitSet> columns = new ArrayList<>();
  private final int rowCount;
  private final BitSet free = new BitSet();
  private int steps;

  private OneOfGroups(List<Flag> flags, List<Assignment> examples) {
    List<Assignment> rows =
        examples.stream()
            .filter(row -> flags.stream().allMatch(flag -> row.has(flag.variable())))
            .toList();
    this.rowCount = rows.size();
    for (Flag flag : flags) {
      BitSet column = new BitSet();
      IntStream.range(0, rowCount)
          .filter(row -> rows.get(row).get(flag.variable()) == flag.yes())
          .forEach(column::set);
      free.set(columns.size(), column.cardinality() < rowCount);
      columns.add(column);
    }
  }

  /** Groups that share no variable: runs of neighbours first, and then any others. */
  static List<List<Flag>> of(List<Flag> flags, List<Assignment> positives) {
    OneOfGroups search = new OneOfGroups(flags, positives);
    List<BitSet> groups = search.runs();
    for (BitSet group = new BitSet();
        search.rowCount > 0 && search.complete(group, new BitSet());
        group = new BitSet()) {
      groups.add(group);
      search.free.andNot(group);
    }
    return groups.stream().map(group -> group.stream().mapToObj(flags::get).toList()).toList();
  }

  private List<BitSet> runs() {
    List<BitSet> runs = new ArrayList<>();
    for (int first = free.nextSetBit(0); first >= 0; first = free.nextSetBit(first + 1)) {
      BitSet once = new BitSet();
      BitSet twice = new BitSet();
      int fewest = rowCount / ROWS_PER_EXCEPTION + 1;
      int end = first;
      for (int last = first; free.get(last) && twice.cardinality() < fewest; last++) {
        BitSet again = (BitSet) once.clone();
        again.and(columns.get(last));
        twice.or(again);
        once.or(columns.get(last));
        int exceptions = rowCount - once.cardinality() + twice.cardinality();
        if (last > first && exceptions < fewest && !columns.get(first).isEmpty()) {
          fewest = exceptions;
          end = last + 1;
        }
      }
      if (end > first) {
        BitSet run = new BitSet();
        run.set(first, end);
        runs.add(run);
        free.andNot(run);
      }
    }
    return runs;
  }

  /** Extends a group to an exact cover of the rows, if the steps suffice. */
  private boolean complete(BitSet group, BitSet covered) {
    int row = covered.nextClearBit(0);
    if (row == rowCount) {
      return true;
    }
    for (int next = free.nextSetBit(0); next >= 0; next = free.nextSetBit(next + 1)) {
      BitSet column = columns.get(next);
      if (column.get(row) && steps++ < STEPS && !column.intersects(covered)) {
        group.set(next);
        covered.or(column);
        if (complete(group, covered)) {
          return true;
        }
        group.clear(next);
        covered.andNot(column);
      }
    }
    return false;
  }
}
