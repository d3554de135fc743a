package dev.acq.solver.sat;

import java.util.BitSet;
import org.sat4j.core.LiteralsUtils;
import org.sat4j.minisat.core.IPhaseSelectionStrategy;

/**
 * Phase saving that starts each call from the caller's preferences, where Sat4j's own starts from
 * all false.
 */
final class Phases implements IPhaseSelectionStrategy {
  private static final long serialVersionUID = 1;

  private final BitSet preferred = new BitSet();
  private final BitSet saved = new BitSet();

  void prefer(int literal) {
    preferred.set(Math.abs(literal), literal > 0);
  }

  @Override
  public void init(int atoms) {
    saved.clear();
    saved.or(preferred);
  }

  @Override
  public void init(int atom, int literal) {
    assignLiteral(literal);
  }

  @Override
  public void assignLiteral(int literal) {
    saved.set(LiteralsUtils.var(literal), (literal & 1) == 0);
  }

  @Override
  public int select(int atom) {
    return saved.get(atom) ? LiteralsUtils.posLit(atom) : LiteralsUtils.negLit(atom);
  }

  @Override
  public void updateVar(int literal) {}

  @Override
  public void updateVarAtDecisionLevel(int literal) {}
}
