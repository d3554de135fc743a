package dev.acq.core.problem;

import dev.acq.core.term.Term;
import java.util.List;

/** A candidate's place in a ladder of bounds. A tighter rung implies every looser one. */
public record Rung(Ladder ladder, int bound) {
  /**
   * The candidates of a family that differ only in their bound.
   *
   * @param binding of the other parameters
   */
  public record Ladder(Family family, Side side, List<Term> binding) {}

  /** Grows as the bound gets looser. */
  public long looseness() {
    return (long) ladder.side().sign() * bound;
  }
}
