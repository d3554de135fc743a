package dev.acq.learner.reduce;

import dev.acq.core.Cancellation;
import dev.acq.core.problem.Given;
import dev.acq.core.problem.Problem;
import dev.acq.learner.reduce.Member.Standing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Shortens a network without changing its solutions, and without calling a solver. */
public final class Reducer {
  /** The passes on graphs keep a bit for each pair of variables. */
  private static final int MAX_GRAPH_VARIABLES = 10_000;

  private Reducer() {}

  /**
   * The givens as written, then what is needed of the candidates, in the library's order.
   *
   * @param network the candidates of the network: the survivors, or only the fixed
   * @param fixed the fixed candidates, which decide each member's standing
   */
  public static List<Member> reduce(
      Problem problem, BitSet network, BitSet fixed, Cancellation cancellation) {
    BitSet kept = Subsumption.needed(problem, network, fixed, cancellation);
    List<Member> learned = new ArrayList<>();
    if (problem.vocabulary().size() <= MAX_GRAPH_VARIABLES) {
      Comparisons comparisons = new Comparisons();
      new Transitivity(problem, comparisons).dropImplied(kept, cancellation);
      for (Member.Clique clique :
          new Cliques(problem, comparisons, network, kept).cover(fixed, cancellation)) {
        clique.candidates().forEach(kept::clear);
        learned.add(clique);
      }
    }
    for (int id = kept.nextSetBit(0); id >= 0; id = kept.nextSetBit(id + 1)) {
      Standing standing = fixed.get(id) ? Standing.FIXED : Standing.OPEN;
      learned.add(new Member.Single(problem.candidates().get(id), standing));
    }
    learned.sort(Comparator.comparing(member -> member.candidates().get(0)));
    List<Member> members = new ArrayList<>();
    for (Given given : problem.givens()) {
      members.add(new Member.Known(given));
    }
    members.addAll(learned);
    return List.copyOf(members);
  }
}
