package dev.acq.learner.questions;

import dev.acq.learner.questions.search.CompiledLibrary;
import dev.acq.learner.questions.search.IteratedLocalSearch;
import dev.acq.learner.questions.search.IteratedLocalSearch.Optimum;
import dev.acq.learner.questions.search.RiskModel;
import dev.acq.learner.questions.search.SearchDomains;
import dev.acq.learner.questions.settings.Settings.Optimization;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Improves a seed into a question that tests one candidate alone, or as much of a group as an even
 * chance allows.
 */
final class QuestionOptimizer {
  private final Optimization optimization;
  private final QuestionContext context;
  private final SearchDomains domains;
  private final RiskModel riskModel;
  private final IteratedLocalSearch.Proximity proximity;

  QuestionOptimizer(QuestionContext context, CompiledLibrary library, BitSet open) {
    this.context = context;
    optimization = context.settings.optimization();
    domains = library.domains();
    riskModel = new RiskModel(library, context.theory, context.beliefs);
    int[] reference = context.reference().map(domains::positions).orElseGet(domains::blank);
    double distance =
        context.reference().isPresent()
            ? optimization.closeness() / domains.variables()
            : optimization.brevity();
    proximity = new IteratedLocalSearch.Proximity(context.request.partial(), reference, distance);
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

  boolean hasBounds() {
    return riskModel.hasBounds();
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
            seed,
            movable,
            optimization.workPerSingle(),
            context.request.partial()
                ? optimization.perturbationsPerScope()
                : optimization.perturbations());
  }

  /**
   * @param gains by candidate, the utility of testing it
   */
  Optimum group(double[] gains, double riskAversion, int[] seed) {
    return localSearch(gains, riskAversion)
        .optimize(
            seed,
            IntStream.range(0, seed.length).toArray(),
            optimization.workPerGroup(),
            optimization.perturbations());
  }

  /** The seed, with values added only where a count or sum needs them. */
  Optimum unchanged(int[] seed) {
    return localSearch(new double[0], 1).optimize(seed, new int[0], 0, 0);
  }

  private IteratedLocalSearch localSearch(double[] gains, double riskAversion) {
    return new IteratedLocalSearch(
        riskModel,
        gains,
        riskAversion,
        proximity,
        optimization,
        context.random,
        context.cancellation);
  }
}
