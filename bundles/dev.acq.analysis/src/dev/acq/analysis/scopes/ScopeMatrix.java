package dev.acq.analysis.scopes;

import dev.acq.core.Cancellation;
import dev.acq.core.constraint.Constraint;
import dev.acq.core.constraint.Part;
import dev.acq.core.problem.Candidate;
import dev.acq.core.problem.Problem;
import dev.acq.grounder.general.RuleConstraint;
import dev.acq.learner.Learned;
import dev.acq.learner.Status;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The givens and candidates on each pair of variables. A constraint is placed part by part, so that
 * it shows the shape of the array that it covers. The diagonal has the parts on one variable, and
 * those on more than {@link #WIDEST_PAIRED_SCOPE}. Of the built-in candidates, which are too many
 * to ground, it has only the fixed. Immutable.
 */
public final class ScopeMatrix {
  /** A wider scope would colour so many pairs that the picture said nothing. */
  public static final int WIDEST_PAIRED_SCOPE = 4;

  /** What stands in a cell. The last that applies sums it up, since what is open needs work. */
  public enum Mark {
    EXCLUDED,
    GIVEN,
    FIXED,
    OPEN;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    public static Mark of(Status status) {
      return switch (status) {
        case EXCLUDED -> EXCLUDED;
        case FIXED -> FIXED;
        case OPEN -> OPEN;
      };
    }
  }

  /** What is on two variables, or on one. */
  public static final class Cell {
    private final int row;
    private final int column;
    private final int[] counts = new int[Mark.values().length];

    /** The ids of the givens, then those of the candidates. */
    private int[] ids = new int[4];

    private int size;

    private Cell(int row, int column) {
      this.row = row;
      this.column = column;
    }

    /** The lower of its variables. */
    public int row() {
      return row;
    }

    public int column() {
      return column;
    }

    public int count(Mark mark) {
      return counts[mark.ordinal()];
    }

    /** Empty if nothing is on these variables. */
    public Optional<Mark> mark() {
      return Arrays.stream(Mark.values()).filter(mark -> count(mark) > 0).max(Mark::compareTo);
    }

    /** Their ids, ascending. */
    public IntStream givens() {
      return Arrays.stream(ids, 0, count(Mark.GIVEN));
    }

    /** Their ids, ascending. */
    public IntStream candidates() {
      return Arrays.stream(ids, count(Mark.GIVEN), size);
    }

    private void add(int id, Mark mark) {
      int firstOfItsKind = mark == Mark.GIVEN ? 0 : count(Mark.GIVEN);
      if (size == firstOfItsKind || ids[size - 1] != id) {
        ids = size == ids.length ? Arrays.copyOf(ids, 2 * size) : ids;
        ids[size++] = id;
        counts[mark.ordinal()]++;
      }
    }
  }

  private final int variables;
  private final Map<Long, Cell> cells = new LinkedHashMap<>();

  public ScopeMatrix(Learned learned, Cancellation cancellation) {
    Problem problem = learned.problem();
    variables = problem.vocabulary().size();
    for (int id = 0; id < problem.givens().size(); id++) {
      place(problem.givens().get(id).constraint(), id, Mark.GIVEN);
    }
    for (Candidate candidate : problem.candidates()) {
      cancellation.check();
      Status status = learned.status(candidate.id());
      if (status == Status.FIXED || !RuleConstraint.isBuiltIn(candidate.constraint())) {
        place(candidate.constraint(), candidate.id(), Mark.of(status));
      }
    }
  }

  /** The cell of two variables in either order, which may be empty. */
  public Cell cell(int a, int b) {
    Cell cell = cells.get(key(a, b));
    return cell == null ? new Cell(Math.min(a, b), Math.max(a, b)) : cell;
  }

  /** The cells on and above the diagonal that are not empty. */
  public Collection<Cell> cells() {
    return Collections.unmodifiableCollection(cells.values());
  }

  private void place(Constraint constraint, int id, Mark mark) {
    for (Part part : constraint.parts()) {
      int[] scope = part.scope();
      boolean paired = scope.length > 1 && scope.length <= WIDEST_PAIRED_SCOPE;
      for (int i = 0; i < scope.length; i++) {
        if (!paired) {
          fill(scope[i], scope[i]).add(id, mark);
        }
        for (int j = 0; paired && j < i; j++) {
          fill(scope[j], scope[i]).add(id, mark);
        }
      }
    }
  }

  private Cell fill(int row, int column) {
    return cells.computeIfAbsent(key(row, column), key -> new Cell(row, column));
  }

  private long key(int a, int b) {
    return (long) Math.min(a, b) * variables + Math.max(a, b);
  }
}
