package dev.acq.analysis.solve;

import dev.acq.analysis.Network;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How to solve.
 *
 * @param never values that only the draft may hold, as a table spells them
 * @param mends whether filled cells may change, as few as possible; that goes before the goal
 * @param goal {@code finish}, {@code used}, {@code imbalance} or an integer expression
 * @param time for all drafts together
 * @param seed draws another plan; 0 for the usual one
 */
public record SolveRequest(
    Network network,
    List<String> never,
    boolean mends,
    Optional<String> goal,
    Duration time,
    long seed) {
  public static final Duration USUAL_TIME = Duration.ofSeconds(30);

  /** Fills in the blanks. */
  public static SolveRequest fill(Network network) {
    return new SolveRequest(network, List.of(), false, Optional.empty(), USUAL_TIME, 0);
  }

  public SolveRequest mending() {
    return new SolveRequest(network, never, true, goal, time, seed);
  }

  public SolveRequest withNever(List<String> values) {
    return new SolveRequest(network, List.copyOf(values), mends, goal, time, seed);
  }

  public SolveRequest within(Duration limit) {
    return new SolveRequest(network, never, mends, goal, limit, seed);
  }
}
