package dev.acq.learner.questions;

import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.LocalSearch;
import dev.acq.learner.questions.search.LocalSearch.Optimum;
import dev.acq.learner.questions.search.RiskModel;
import dev.acq.learner.questions.search.SearchDomains;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Improves a seed into a question that tests one candidate alone, or as much of a group as an even
 * chance allows.
 */
final class QuestionOptimizer {
  /**
   * What changing every value of the known solution costs, against 1 for testing e times as much.
   */
  private static final double CLOSENESS = 0.3;

  /** Keeps values that test nothing out of a partial question. */
  private static final double BREVITY = 1e-6;

  private static final long WORK_PER_SINGLE = 50_000;
  private static final long WORK_PER_GROUP = 100_000;
  private static final int KICKS_PER_SCOPE = 8;
  private static final int KICKS = 40;

  private final QuestionContext context;
  private final SearchDomains domains;
  private final RiskModel riskModel;
  private final LocalSearch.Proximity proximity;

  QuestionOptimizer(QuestionContext context, CompiledLibrary library, BitSet open) {
    this.context = context;
    domains = library.domains();
    riskModel = new RiskModel(library, context.theory, context.beliefs);
    int[] reference = context.reference().map(domains::positions).orElseGet(domains::blank);
    double distance = context.reference().isPresent() ? CLOSENESS / domains.variables() : BREVITY;
    proximity = new LocalSearch.Proximity(context.request.partial(), reference, distance);
    keepTo(open);
  }

  /** Makes later questions violate no other live candidates than these. */
  void keepTo(BitSet open) {
    context.theory.alive().stream()
        .filter(candidate -> !open.get(candidate))
        .forEach(riskModel::forbid);
  }

  void forbid(int candidate) {
    riskModel.forbid(candidate);
  }

  int[] reference() {
    return proximity.reference();
  }

  /** A partial question keeps to the seed's variables. */
  Optimum single(int candidate, int[] seed) {
    double[] gains = new double[context.problem.candidates().size()];
    gains[candidate] = 1;
    int[] movable =
        IntStream.range(0, seed.length)
            .filter(variable -> seed[variable] != SearchDomains.NONE)
            .toArray();
    return localSearch(gains, 1)
        .optimize(
            seed, movable, WORK_PER_SINGLE, context.request.partial() ? KICKS_PER_SCOPE : KICKS);
  }

  /**
   * @param gains by candidate, the utility of testing it
   */
  Optimum group(double[] gains, double riskAversion, int[] seed) {
    return localSearch(gains, riskAversion)
        .optimize(seed, IntStream.range(0, seed.length).toArray(), WORK_PER_GROUP, KICKS);
  }

  /** The seed as it is. */
  Optimum unchanged(int[] seed) {
    return localSearch(new double[0], 1).optimize(seed, new int[0], 0, 0);
  }

  private LocalSearch localSearch(double[] gains, double riskAversion) {
    return new LocalSearch(
        riskModel, gains, riskAversion, proximity, context.random, context.cancellation);
  }
}
