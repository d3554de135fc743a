package dev.acq.core.problem;

import dev.acq.core.term.Term;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** A candidate's place in a ladder of bounds. A tighter rung implies every looser one. */
public record Rung(Ladder ladder, int bound) {
  /**
   * The candidates of a family that differ only in their bound.
   *
   * @param binding of the other parameters
   */
  public record Ladder(Family family, Side side, List<Term> binding) {}

  /** For candidates that are rungs. */
  public static final Comparator<Candidate> TIGHTEST_FIRST =
      Comparator.comparingLong(each -> each.rung().orElseThrow().looseness());

  /** The candidates in order, with only that rung of each ladder which a comparator puts first. */
  public static Collection<Candidate> oneOfEachLadder(
      Stream<Candidate> candidates, Comparator<Candidate> order) {
    Map<Object, Candidate> kept = new LinkedHashMap<>();
    candidates.forEachOrdered(
        each ->
            kept.merge(
                each.rung().<Object>map(Rung::ladder).orElse(each.id()),
                each,
                BinaryOperator.minBy(order)));
    return kept.values();
  }

  /** Grows as the bound gets looser. */
  public long looseness() {
    return (long) ladder.side().sign() * bound;
  }
}
