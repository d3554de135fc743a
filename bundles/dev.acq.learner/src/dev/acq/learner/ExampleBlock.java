package dev.acq.learner;

import dev.acq.core.Assignment;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Deferred;
import dev.acq.core.constraint.Part;
import dev.acq.core.constraint.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Up to 64 examples as columns, so that a constraint meets them all at once and answers with a bit
 * for each.
 */
final class ExampleBlock {
  static final int SIZE = Long.SIZE;

  /** For fewer examples than this, it is quicker to take them one by one. */
  private static final int WORTH_COLUMNS = 8;

  /** A library with more relations than these has few candidates to share each program. */
  private static final int MOST_PROGRAMS = 20_000;

  private final Map<Relation, Optional<ColumnProgram>> programs = new HashMap<>();
  private final int[][] columns;
  private final long[] assigned;
  private List<Assignment> rows = List.of();

  ExampleBlock(int variables) {
    columns = new int[variables][SIZE];
    assigned = new long[variables];
  }

  /** Takes the examples from this position on, as many as fit, and tells how many those are. */
  int load(List<Assignment> examples, int from) {
    rows = examples.subList(from, Math.min(examples.size(), from + SIZE));
    int[][] values = rows.stream().map(Assignment::view).toArray(int[][]::new);
    for (int variable = 0; variable < columns.length; variable++) {
      long present = 0;
      for (int row = 0; row < values.length; row++) {
        columns[variable][row] = values[row][variable];
        present |= values[row][variable] == Assignment.MISSING ? 0 : 1L << row;
      }
      assigned[variable] = present;
    }
    return values.length;
  }

  /** A bit for each example that violates the constraint. */
  long violating(Constraint constraint) {
    long found = 0;
    if (constraint instanceof Deferred) {
      for (int row = 0; row < rows.size(); row++) {
        found |= constraint.isViolatedBy(rows.get(row)) ? 1L << row : 0;
      }
      return found;
    }
    for (int i = 0; i < constraint.partCount(); i++) {
      found |= violating(constraint.part(i), -1L >>> (SIZE - rows.size()) & ~found);
    }
    return found;
  }

  private long violating(Part part, long among) {
    long complete = among;
    for (int variable : part.scope()) {
      complete &= assigned[variable];
    }
    long found = part.relation().hasTotal() ? oneByOne(part, among & ~complete) : 0;
    Optional<ColumnProgram> program =
        Long.bitCount(complete) < WORTH_COLUMNS
                || (programs.size() >= MOST_PROGRAMS && !programs.containsKey(part.relation()))
            ? Optional.empty()
            : programs.computeIfAbsent(
                part.relation(), relation -> ColumnProgram.of(relation.term()));
    return found
        | (program.isPresent()
            ? complete & ~program.get().holding(columns, part.scope())
            : oneByOne(part, complete));
  }

  private long oneByOne(Part part, long among) {
    long found = 0;
    for (long rest = among; rest != 0; rest &= rest - 1) {
      if (part.isViolatedBy(rows.get(Long.numberOfTrailingZeros(rest)).view())) {
        found |= Long.lowestOneBit(rest);
      }
    }
    return found;
  }
}
