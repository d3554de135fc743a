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
  private final Board board;
  private final Menus menus;
  private final Stakes stakes;
  private final Climber.Shape shape;

  Composer(Board board, Links links, BitSet open) {
    this.board = board;
    menus = links.menus();
    stakes = new Stakes(links, board.evidence, board.beliefs);
    int[] anchor = board.anchor().map(menus::positions).orElseGet(menus::blank);
    double distance = board.anchor().isPresent() ? 0.3 / menus.variables() : 1e-6;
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
    return climber(gains, 1).climb(seed, movable, 50_000, board.request.partial() ? 8 : 30);
  }

  /**
   * @param gains by candidate, the worth of testing it
   */
  Summit group(double[] gains, double caution, int[] seed) {
    return climber(gains, caution)
        .climb(seed, IntStream.range(0, seed.length).toArray(), 150_000, 60);
  }

  /** The seed as it is. */
  Summit unchanged(int[] seed) {
    return climber(new double[0], 1).climb(seed, new int[0], 0, 0);
  }

  private Climber climber(double[] gains, double caution) {
    return new Climber(stakes, gains, caution, shape, board.random, board.cancellation);
  }
}
