package dev.acq.learner.questions;

import dev.acq.core.Budget;
import dev.acq.learner.questions.search.Backtracker;
import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.ConstraintGraph;
import dev.acq.learner.questions.search.Prober;
import dev.acq.learner.questions.search.SearchResult;
import dev.acq.learner.questions.settings.Settings.Effort;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * Keeps questions off what entailment settles. Every candidate is probed; only those that a
 * question would test are searched for a witness, since full entailment before each question would
 * take far longer than the question.
 */
final class EntailmentFilter {
  private final Effort effort;
  private final CompiledLibrary library;
  private final Prober prober;
  private final Backtracker backtracker;
  private final Budget budget;
  private final boolean isSmall;
  private final BitSet open;

  /** The open candidates for which no witness has been found or sought. */
  private final BitSet unchecked;

  /**
   * @param remembered candidates that probing found implied by some of these examples; it adds
   *     those that it finds
   */
  EntailmentFilter(QuestionContext context, CompiledLibrary library, BitSet remembered) {
    this.library = library;
    effort = context.settings.effort();
    isSmall =
        context.problem.vocabulary().variables().stream()
                .mapToDouble(each -> each.domain().size())
                .reduce(1, (a, b) -> a * b)
            <= effort.smallSpace();
    budget =
        isSmall
            ? Budget.unlimited(context.cancellation)
            : Budget.of(effort.deadEnds(), context.cancellation);
    open = context.theory.unsettled();
    // Pairs go first, since a wider candidate often follows at once from the pairs on its scope.
    BitSet pairs = new BitSet();
    open.stream().filter(each -> context.features.scope(each).length <= 2).forEach(pairs::set);
    BitSet wider = (BitSet) open.clone();
    wider.andNot(pairs);
    ConstraintGraph graph =
        new ConstraintGraph(library, context.theory.fixed(), context.theory.clauses());
    BitSet impliedPairs =
        implied(
            pairs, new Prober(graph, effort, context.cancellation), context.ladders, remembered);
    open.andNot(impliedPairs);
    if (!wider.isEmpty()) {
      impliedPairs.or(context.theory.fixed());
      graph = new ConstraintGraph(library, impliedPairs, context.theory.clauses());
    }
    prober = new Prober(graph, effort, context.cancellation);
    open.andNot(implied(wider, prober, context.ladders, remembered));
    backtracker = new Backtracker(graph, context.random);

    unchecked = (BitSet) open.clone();
  }

  /** The candidates among these that probing finds implied, as a new set. */
  private static BitSet implied(
      BitSet candidates, Prober prober, Ladders ladders, BitSet remembered) {
    candidates.stream()
        .filter(each -> !ladders.isRung(each) && !remembered.get(each) && prober.isImplied(each))
        .forEach(remembered::set);
    BitSet implied = (BitSet) remembered.clone();
    implied.and(candidates);
    // A rung implies the looser ones, so bisection finds the tightest that is implied.
    for (int[] rungs : ladders.within(candidates)) {
      int low = 0;
      int high = rungs.length;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (prober.isImplied(rungs[middle])) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      Arrays.stream(rungs, high, rungs.length).forEach(implied::set);
    }
    return implied;
  }

  /** The candidates not proved to be settled. Live. */
  BitSet open() {
    return open;
  }

  SearchResult violatingTuple(int candidate) {
    return prober.violatingTuple(candidate);
  }

  /** If there is none, the candidate leaves {@link #open}. */
  SearchResult witness(int candidate, int[] preferred) {
    SearchResult found =
        backtracker.witness(candidate, preferred, share(effort.deadEndsPerWitness()));
    unchecked.clear(candidate);
    if (found instanceof SearchResult.Positions witness) {
      unchecked.andNot(library.violated(unchecked, witness.assignment()));
    } else if (found == SearchResult.Nothing.IMPOSSIBLE) {
      open.clear(candidate);
    }
    return found;
  }

  /** A solution with these positions, which shows that all they violate is open. */
  Optional<int[]> extension(int[] assignment) {
    if (backtracker.complete(assignment, share(effort.deadEndsPerExtension()))
        instanceof SearchResult.Positions solution) {
      unchecked.andNot(library.violated(unchecked, solution.assignment()));
      return Optional.of(solution.assignment());
    }
    return Optional.empty();
  }

  /** Whether these candidates all stay open after a search for their witnesses. */
  boolean confirms(BitSet candidates) {
    int[] anywhere = library.domains().blank();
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
