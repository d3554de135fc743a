package dev.acq.solver.sat;

import org.sat4j.core.LiteralsUtils;
import org.sat4j.minisat.orders.RSATPhaseSelectionStrategy;
import org.sat4j.minisat.orders.VarOrderHeap;

/** Decides some literals first, until conflicts show that activity is the better guide. */
final class LeadingOrder extends VarOrderHeap {
  private static final long serialVersionUID = 1;
  private static final int LEADING_CONFLICTS = 20;

  private int[] leading = new int[0];
  private int next;
  private long conflicts;

  LeadingOrder() {
    super(new RSATPhaseSelectionStrategy());
  }

  void lead(int[] literals) {
    leading = literals.clone();
  }

  @Override
  public void init() {
    super.init();
    next = 0;
    conflicts = 0;
  }

  @Override
  public int select() {
    for (; conflicts < LEADING_CONFLICTS && next < leading.length; next++) {
      int literal = LiteralsUtils.toInternal(leading[next]);
      if (lits.isUnassigned(literal)) {
        return literal;
      }
    }
    return super.select();
  }

  @Override
  public void undo(int atom) {
    super.undo(atom);
    next = 0;
  }

  /** Sat4j calls this once for each conflict. */
  @Override
  public void varDecayActivity() {
    super.varDecayActivity();
    conflicts++;
  }
}
