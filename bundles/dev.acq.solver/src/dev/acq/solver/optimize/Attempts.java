package dev.acq.solver.optimize;

import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.SatParameters;
import java.util.List;
import java.util.stream.Stream;

/**
 * The ways to search, in the order in which they are tried. A short search by the one method that
 * suits a problem is many times quicker than all methods side by side, which come last. Attempts
 * are limited by CP-SAT's count of work and not by seconds, so every machine finds the same plan.
 */
final class Attempts {
  /** With fewer, CP-SAT leaves out methods that some problems need. */
  private static final int WORKERS = 8;

  private static final int MOST_WORKERS = 16;

  private Attempts() {}

  static List<SatParameters> of(CpModelProto model, long seed) {
    double brief = 0.01 + model.getConstraintsCount() * 1e-5;
    int cores = Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
    Stream<SatParameters.Builder> attempts =
        model.hasObjective()
            ? Stream.of(
                // Unsatisfiable cores prove a few changes to be the fewest.
                alone(seed, brief).setLinearizationLevel(0).setOptimizeWithCore(true),
                base(seed).setNumWorkers(Math.max(WORKERS, cores)))
            : Stream.of(
                // Local search fills a loose plan of any size, but proves nothing.
                alone(seed, brief).setUseLsOnly(true).setFeasibilityJumpBatchDtime(0.01),
                // Only the linear relaxation sees that there are too few people.
                alone(seed, brief).setLinearizationLevel(2),
                alone(seed, 0.5).setLinearizationLevel(0),
                alone(seed, 10 * brief).setUseLsOnly(true),
                base(seed).setNumWorkers(WORKERS).setInterleaveSearch(true));
    return attempts.map(SatParameters.Builder::build).toList();
  }

  private static SatParameters.Builder alone(long seed, double work) {
    return base(seed)
        .setNumWorkers(1)
        .setMaxDeterministicTime(work)
        .setSymmetryLevel(0)
        .setCpModelProbingLevel(0)
        .setMaxPresolveIterations(1);
  }

  private static SatParameters.Builder base(long seed) {
    SatParameters.Builder parameters = SatParameters.newBuilder().setCatchSigintSignal(false);
    return seed == 0
        ? parameters
        : parameters
            .setRandomSeed(Long.hashCode(seed) & Integer.MAX_VALUE)
            .setPermuteVariableRandomly(true);
  }
}
