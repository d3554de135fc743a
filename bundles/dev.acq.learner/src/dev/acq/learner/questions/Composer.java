package dev.acq.learner.questions;

import dev.acq.learner.questions.search.Climber;
import dev.acq.learner.questions.search.Climber.Summit;
import dev.acq.learner.questions.search.Links;
import dev.acq.learner.questions.search.Menus;
import dev.acq.learner.questions.search.Stakes;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Improves a seed into a question that tests one candidate alone, or as much of a group as an even
 * chance allows.
 */
final class Composer {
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

  private final Board board;
  private final Menus menus;
  private final Stakes stakes;
  private final Climber.Shape shape;

  Composer(Board board, Links links, BitSet open) {
    this.board = board;
    menus = links.menus();
    stakes = new Stakes(links, board.evidence, board.beliefs);
    int[] anchor = board.anchor().map(menus::positions).orElseGet(menus::blank);
    double distance = board.anchor().isPresent() ? CLOSENESS / menus.variables() : BREVITY;
    shape = new Climber.Shape(board.request.partial(), anchor, distance);
    keepTo(open);
  }

  /** Makes later questions violate no other live candidates than these. */
  void keepTo(BitSet open) {
    board.evidence.alive().stream()
        .filter(candidate -> !open.get(candidate))
        .forEach(stakes::forbid);
  }

  void forbid(int candidate) {
    stakes.forbid(candidate);
  }

  int[] anchor() {
    return shape.anchor();
  }

  /** A partial question keeps to the seed's variables. */
  Summit single(int candidate, int[] seed) {
    double[] gains = new double[board.problem.candidates().size()];
    gains[candidate] = 1;
    int[] movable =
        IntStream.range(0, seed.length).filter(variable -> seed[variable] != Menus.NONE).toArray();
    return climber(gains, 1)
        .climb(seed, movable, WORK_PER_SINGLE, board.request.partial() ? KICKS_PER_SCOPE : KICKS);
  }

  /**
   * @param gains by candidate, the worth of testing it
   */
  Summit group(double[] gains, double caution, int[] seed) {
    return climber(gains, caution)
        .climb(seed, IntStream.range(0, seed.length).toArray(), WORK_PER_GROUP, KICKS);
  }

  /** The seed as it is. */
  Summit unchanged(int[] seed) {
    return climber(new double[0], 1).climb(seed, new int[0], 0, 0);
  }

  private Climber climber(double[] gains, double caution) {
    return new Climber(stakes, gains, caution, shape, board.random, board.cancellation);
  }
}
