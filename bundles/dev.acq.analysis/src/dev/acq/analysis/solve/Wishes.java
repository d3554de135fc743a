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
public record Wishes(
    Network network,
    List<String> never,
    boolean mends,
    Optional<String> goal,
    Duration time,
    long seed) {
  public static final Duration USUAL_TIME = Duration.ofSeconds(30);

  /** Fills in the blanks. */
  public static Wishes fill(Network network) {
    return new Wishes(network, List.of(), false, Optional.empty(), USUAL_TIME, 0);
  }

  public Wishes mending() {
    return new Wishes(network, never, true, goal, time, seed);
  }

  public Wishes withNever(List<String> values) {
    return new Wishes(network, List.copyOf(values), mends, goal, time, seed);
  }

  public Wishes minimizing(String text) {
    return new Wishes(network, never, mends, Optional.of(text), time, seed);
  }

  public Wishes within(Duration limit) {
    return new Wishes(network, never, mends, goal, limit, seed);
  }
}
