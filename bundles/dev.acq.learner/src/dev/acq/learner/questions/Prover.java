package dev.acq.learner.questions;

import dev.acq.core.Budget;
import dev.acq.learner.questions.search.Backtracker;
import dev.acq.learner.questions.search.Found;
import dev.acq.learner.questions.search.Links;
import dev.acq.learner.questions.search.Probe;
import dev.acq.learner.questions.search.Theory;
import java.util.BitSet;
import java.util.Optional;

/**
 * Keeps questions off what entailment settles. Every candidate is probed; only those that a
 * question would test are searched for a witness, since full entailment before each question would
 * take far longer than the question.
 */
final class Prover {
  private static final long DEAD_ENDS = 20_000;
  private static final long DEAD_ENDS_PER_WITNESS = 400;
  private static final long DEAD_ENDS_PER_EXTENSION = 60;

  /** With no more assignments than this, every search runs to its end. */
  private static final double SMALL_SPACE = 100_000;

  private final Links links;
  private final Probe probe;
  private final Backtracker backtracker;
  private final Budget budget;
  private final boolean isSmall;
  private final BitSet open;

  /** The open candidates for which no witness has been found or sought. */
  private final BitSet unchecked;

  /**
   * @param implied candidates that probing found implied by some of these examples; it adds those
   *     that it finds
   */
  Prover(Board board, Links links, BitSet implied) {
    this.links = links;
    isSmall =
        board.problem.vocabulary().variables().stream()
                .mapToDouble(each -> each.domain().size())
                .reduce(1, (a, b) -> a * b)
            <= SMALL_SPACE;
    budget =
        isSmall ? Budget.unlimited(board.cancellation) : Budget.of(DEAD_ENDS, board.cancellation);
    open = board.evidence.doubtful();
    // Pairs go first, since a wider candidate often follows at once from the pairs on its scope.
    BitSet pairs = new BitSet();
    open.stream().filter(each -> board.profiles.scope(each).length <= 2).forEach(pairs::set);
    BitSet wider = (BitSet) open.clone();
    wider.andNot(pairs);
    Theory theory = new Theory(links, board.evidence.certain(), board.evidence.clauses());
    addImplied(pairs, new Probe(theory, board.cancellation), implied);
    if (!wider.isEmpty()) {
      pairs.and(implied);
      pairs.or(board.evidence.certain());
      theory = new Theory(links, pairs, board.evidence.clauses());
    }
    probe = new Probe(theory, board.cancellation);
    addImplied(wider, probe, implied);
    backtracker = new Backtracker(theory, board.random);
    open.andNot(implied);
    unchecked = (BitSet) open.clone();
  }

  private static void addImplied(BitSet candidates, Probe probe, BitSet implied) {
    candidates.stream()
        .filter(each -> !implied.get(each) && probe.isImplied(each))
        .forEach(implied::set);
  }

  /** The candidates not proved to be settled. Live. */
  BitSet open() {
    return open;
  }

  Found breach(int candidate) {
    return probe.breach(candidate);
  }

  /** If there is none, the candidate leaves {@link #open}. */
  Found witness(int candidate, int[] preferred) {
    Found found = backtracker.witness(candidate, preferred, share(DEAD_ENDS_PER_WITNESS));
    unchecked.clear(candidate);
    if (found instanceof Found.Positions witness) {
      unchecked.andNot(links.violated(unchecked, witness.at()));
    } else if (found == Found.Nothing.IMPOSSIBLE) {
      open.clear(candidate);
    }
    return found;
  }

  /** A solution with these positions, which shows that all they violate is open. */
  Optional<int[]> extension(int[] at) {
    if (backtracker.complete(at, share(DEAD_ENDS_PER_EXTENSION))
        instanceof Found.Positions solution) {
      unchecked.andNot(links.violated(unchecked, solution.at()));
      return Optional.of(solution.at());
    }
    return Optional.empty();
  }

  /** Whether these candidates all stay open after a search for their witnesses. */
  boolean confirms(BitSet candidates) {
    int[] anywhere = links.menus().blank();
    boolean confirmed = true;
    for (int each = candidates.nextSetBit(0); each >= 0; each = candidates.nextSetBit(each + 1)) {
      if (unchecked.get(each) && !budget.isExhausted()) {
        witness(each, anywhere);
      }
      confirmed &= open.get(each);
    }
    return confirmed;
  }

  private Budget share(long deadEnds) {
    return isSmall ? budget : budget.share(deadEnds);
  }
}
