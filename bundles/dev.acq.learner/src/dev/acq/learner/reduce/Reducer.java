package dev.acq.learner.reduce;

import dev.acq.core.Budget;
import dev.acq.core.Cancellation;
import dev.acq.core.problem.Problem;
import dev.acq.solver.sat.Meter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Shortens a network without changing its solutions, and without calling a solver. A fixed
 * candidate is left out only for givens and other fixed ones, or for an open line that names it.
 */
public final class Reducer {
  /** The passes on graphs keep a bit for each pair of variables. */
  static final int MAX_GRAPH_VARIABLES = 10_000;

  /** For each pass. Once they are spent, more lines stay. */
  private static final long STEPS = 500_000;

  /**
   * Up to so many fixed lines, a fixed {@code !=} is listed apart from an open clique that has it.
   */
  private static final int FEW_FIXED_LINES = 12;

  private final Problem problem;
  private final BitSet fixed;
  private final Cancellation cancellation;
  private final PlainComparisons comparisons = new PlainComparisons();
  private final Thresholds thresholds = new Thresholds();
  private final TightestBounds ladders;

  private Reducer(Problem problem, BitSet fixed, Cancellation cancellation) {
    this.problem = problem;
    this.fixed = fixed;
    this.cancellation = cancellation;
    ladders = new TightestBounds(problem, thresholds);
  }

  /**
   * The givens as written, then what is needed of the candidates, in the library's order.
   *
   * @param network the candidates of the network: the survivors, or only the fixed
   * @param fixed the fixed candidates, which decide each member's standing
   */
  public static List<Member> reduce(
      Problem problem, BitSet network, BitSet fixed, Cancellation cancellation) {
    BitSet fixedMembers = (BitSet) fixed.clone();
    fixedMembers.and(network);
    return Stream.concat(
            problem.givens().stream().map(Member.Known::new),
            new Reducer(problem, fixedMembers, cancellation)
                .lines(network).stream()
                    .sorted(Comparator.comparing(member -> member.candidates().get(0))))
        .toList();
  }

  private List<Member> lines(BitSet network) {
    BitSet sure = needed(fixed, new BitSet());
    BitSet open = (BitSet) network.clone();
    open.andNot(fixed);
    if (open.isEmpty()) {
      return lines(fixed, sure, Map.of());
    }
    open = needed(open, sure);
    Map<Integer, Integer> fixedBounds = ladders.looserRungs(open, sure);
    fixedBounds.values().forEach(sure::clear);
    List<Member> lines = lines(fixed, sure, Map.of());
    if (lines.size() > FEW_FIXED_LINES) {
      lines.clear();
      open.or(sure);
    }
    lines.addAll(lines(network, open, fixedBounds));
    return lines;
  }

  /** Those of the candidates that do not follow from the rest, the context and the givens. */
  private BitSet needed(BitSet candidates, BitSet context) {
    BitSet kept = (BitSet) candidates.clone();
    if (!kept.isEmpty()) {
      ladders.keepTightest(kept, meter());
      new Subsumption(problem, thresholds, context, meter()).dropImplied(kept);
      if (hasRoomForGraphs()) {
        new Transitivity(problem, comparisons, context).dropImplied(kept, meter());
      }
    }
    return kept;
  }

  /** Lines for the needed candidates; a clique may take in further ones of the network. */
  private List<Member> lines(BitSet network, BitSet needed, Map<Integer, Integer> fixedBounds) {
    List<Member> lines = new ArrayList<>();
    BitSet single = (BitSet) needed.clone();
    if (hasRoomForGraphs()) {
      for (Member.Clique clique :
          new CliqueCover(problem, comparisons, network, needed, meter()).cover(fixed)) {
        clique.candidates().stream()
            .filter(id -> !fixedBounds.containsKey(id))
            .forEach(single::clear);
        lines.add(clique);
      }
    }
    for (int id = single.nextSetBit(0); id >= 0; id = single.nextSetBit(id + 1)) {
      Integer bound = fixedBounds.get(id);
      lines.add(
          new Member.Single(
              problem.candidates().get(id),
              fixed.get(id) ? Member.Standing.FIXED : Member.Standing.OPEN,
              bound == null ? List.of() : List.of(bound)));
    }
    return lines;
  }

  private boolean hasRoomForGraphs() {
    return problem.vocabulary().size() <= MAX_GRAPH_VARIABLES;
  }

  private Meter meter() {
    return new Meter(Budget.of(STEPS, cancellation));
  }
}
