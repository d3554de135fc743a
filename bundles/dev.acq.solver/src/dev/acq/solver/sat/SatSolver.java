package dev.acq.solver.sat;

import dev.acq.core.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ICDCL;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.TimeoutException;

/**
 * An incremental SAT solver. Atoms count from 1, and a literal is an atom or its negative. It is
 * deterministic, starts no thread, needs no closing, and is for one thread.
 */
public final class SatSolver {
  private final ICDCL<?> solver = SolverFactory.newGlucose21();

  private final LeadingOrder order = new LeadingOrder();
  private int atoms;
  private boolean contradictory;

  public SatSolver() {
    solver.setOrder(order);
    // With a limit in seconds, which is the default, Sat4j starts a timer thread for each call.
    solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
  }

  public int newAtom() {
    atoms = solver.nextFreeVarId(true);
    // Otherwise an atom that no clause mentions would get no value.
    solver.registerLiteral(atoms);
    return atoms;
  }

  /** How many atoms there are. */
  public int atoms() {
    return atoms;
  }

  /**
   * Requires one of these literals, whose atoms come from {@link #newAtom}. With none, there is no
   * model.
   */
  public void clause(int... literals) {
    try {
      solver.addClause(checked(literals));
    } catch (ContradictionException e) {
      contradictory = true;
    }
  }

  /** Requires that at most so many of these literals hold. */
  public void atMost(int limit, int... literals) {
    if (limit < 0) {
      clause();
    } else if (limit < literals.length) {
      clause(-counter(limit + 1, literals)[limit]);
    }
  }

  /**
   * Atoms of which the one at index {@code k} holds whenever more than {@code k} of the literals
   * do. There are {@code size} of them, or as many as literals if that is less.
   */
  private int[] counter(int size, int... literals) {
    if (literals.length <= 1) {
      return Arrays.copyOf(literals, Math.min(size, literals.length));
    }
    int[] left = counter(size, Arrays.copyOfRange(literals, 0, literals.length / 2));
    int[] right = counter(size, Arrays.copyOfRange(literals, literals.length / 2, literals.length));
    int[] above = new int[Math.min(size, literals.length)];
    Arrays.setAll(above, k -> newAtom());
    for (int j = 0; j < right.length; j++) {
      clause(-right[j], above[j]);
    }
    for (int i = 0; i < left.length; i++) {
      clause(-left[i], above[i]);
      for (int j = 0; j < right.length && i + j + 1 < above.length; j++) {
        clause(-left[i], -right[j], above[i + j + 1]);
      }
    }
    return above;
  }

  /** Makes each search begin by trying these literals in order, in place of those given before. */
  public void tryFirst(int... literals) {
    checked(literals);
    order.lead(literals);
  }

  /**
   * Seeks a model in which the assumptions hold. A call costs a step, and so does each conflict;
   * see {@link Meter}.
   */
  public SatResult solve(Budget budget, int... assumptions) {
    budget.cancellation().check();
    if (contradictory) {
      return new SatResult.Unsatisfiable(List.of());
    }
    if (budget.isExhausted()) {
      return new SatResult.Stopped();
    }
    Accountant accountant = new Accountant(solver, budget);
    solver.setSearchListener(accountant);
    SatResult result = search(assumptions);
    accountant.settle();
    return result;
  }

  private SatResult search(int[] assumptions) {
    try {
      if (solver.isSatisfiable(checked(assumptions))) {
        return new SatResult.Satisfiable(model());
      }
      contradictory = assumptions.length == 0;
      return new SatResult.Unsatisfiable(core(assumptions));
    } catch (TimeoutException e) {
      return new SatResult.Stopped();
    } finally {
      // Drops this call's conflict counter. Sat4j would keep it, and tick one more for every call
      // made.
      solver.expireTimeout();
    }
  }

  private BitSet model() {
    BitSet trueAtoms = new BitSet(atoms + 1);
    for (int literal : solver.model()) {
      if (literal > 0) {
        trueAtoms.set(literal);
      }
    }
    return trueAtoms;
  }

  private List<Integer> core(int[] assumptions) {
    Set<Integer> assumed = new HashSet<>();
    for (int literal : assumptions) {
      // Sat4j's explanation may leave out one of two opposite assumptions.
      if (assumed.contains(-literal)) {
        return List.of(-literal, literal);
      }
      assumed.add(literal);
    }
    IVecInt explanation = solver.unsatExplanation();
    Set<Integer> blamed = new HashSet<>();
    for (int i = 0; explanation != null && i < explanation.size(); i++) {
      blamed.add(explanation.get(i));
    }
    return Arrays.stream(assumptions).filter(blamed::contains).distinct().boxed().toList();
  }

  private IVecInt checked(int[] literals) {
    for (int literal : literals) {
      if (literal == 0 || Math.abs(literal) > atoms) {
        throw new IllegalArgumentException("No such literal: " + literal);
      }
    }
    return new VecInt(literals.clone());
  }
}
