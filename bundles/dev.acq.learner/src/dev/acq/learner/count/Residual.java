package dev.acq.learner.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What is left of a formula once some literals hold and unit clauses are propagated. */
record Residual(Cnf formula, int assignedAtoms) {
  /** Empty if the literals contradict the formula. */
  static Optional<Residual> of(Cnf formula, int... literals) {
    Propagation propagation = new Propagation(formula);
    for (int literal : literals) {
      propagation.assign(literal);
    }
    return propagation.run() ? Optional.of(propagation.residual()) : Optional.empty();
  }

  private static final class Propagation {
    private final Cnf formula;
    private final int[][] occurrences;
    private final int[] value;
    private final int[] trail;
    private final int[] unvisited;
    private int assigned;

    Propagation(Cnf formula) {
      this.formula = formula;
      occurrences = formula.occurrences();
      value = new int[formula.atoms() + 1];
      trail = new int[formula.atoms()];
      unvisited = Arrays.stream(formula.clauses()).mapToInt(clause -> clause.length).toArray();
    }

    void assign(int literal) {
      value[Math.abs(literal)] = Integer.signum(literal);
      trail[assigned++] = literal;
    }

    boolean run() {
      for (int[] clause : formula.clauses()) {
        if (clause.length <= 1 && !force(clause)) {
          return false;
        }
      }
      for (int next = 0; next < assigned; next++) {
        for (int clause : occurrences[formula.slot(-trail[next])]) {
          if (--unvisited[clause] == 1 && !force(formula.clauses()[clause])) {
            return false;
          }
        }
      }
      return true;
    }

    /** For a clause with at most one literal that is not false; tells whether there is one. */
    private boolean force(int[] clause) {
      for (int literal : clause) {
        if (truth(literal) == 0) {
          assign(literal);
        }
        if (truth(literal) > 0) {
          return true;
        }
      }
      return false;
    }

    private int truth(int literal) {
      return value[Math.abs(literal)] * Integer.signum(literal);
    }

    Residual residual() {
      List<int[]> rest = new ArrayList<>();
      int[] open = new int[formula.atoms()];
      for (int[] clause : formula.clauses()) {
        int length = 0;
        boolean satisfied = false;
        for (int literal : clause) {
          satisfied |= truth(literal) > 0;
          if (truth(literal) == 0) {
            open[length++] = literal;
          }
        }
        if (!satisfied) {
          rest.add(length == clause.length ? clause : Arrays.copyOf(open, length));
        }
      }
      return new Residual(new Cnf(formula.atoms(), rest), assigned);
    }
  }
}
