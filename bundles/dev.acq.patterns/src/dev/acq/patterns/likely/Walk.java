package dev.acq.patterns.likely;

import dev.acq.patterns.Readings;
import dev.acq.patterns.instances.Plan;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A random walk from one example through the plans that keep some rules. Where single moves rarely
 * do, it makes one that breaks a rule and tries to repair that. For one thread.
 */
final class Walk {
  /** It repairs once fewer than one move in so many is kept. */
  private static final int STUCK = 12;

  private static final int MOVES_PER_REPAIR = 8;
  private static final int REPAIR_MOVES = 30;
  private static final int FORCED_REPAIR_MOVES = 300;
  private static final int SLIP = 25;
  private static final int WORK_PER_MOVE = 150;
  private static final int SPARE_WORK = 5_000;
  private static final int WORK_TO_SEEK = 150_000;

  private final Draft draft;
  private final Moves moves;
  private final SplittableRandom random;
  private final int[] movable;
  private long tried;
  private long kept;

  Walk(Plan plan, List<Watch> rules, int[] movable, long seed) {
    this.random = new SplittableRandom(seed);
    this.draft = new Draft(plan.values(), rules);
    this.moves = new Moves(draft, plan, random);
    this.movable = movable;
  }

  int[] values() {
    return draft.values().clone();
  }

  boolean isStuck() {
    return kept * STUCK < tried;
  }

  /** Makes so many moves, or fewer if they are costly. */
  void advance(int count) {
    long most = draft.work() + (long) count * WORK_PER_MOVE + SPARE_WORK;
    for (int move = 0; move < count && draft.work() < most && movable.length > 0; move++) {
      boolean repairs = isStuck() && random.nextInt(MOVES_PER_REPAIR) == 0;
      moves.make(movable[random.nextInt(movable.length)]);
      if (draft.mark() > 0) {
        draft.judge(0, !repairs);
        tried++;
        if (draft.penalty() == 0) {
          kept++;
          moves.reward();
        }
        if (repairs) {
          repair(REPAIR_MOVES);
        }
        settle(draft.penalty() == 0);
      }
    }
    draft.tighten();
  }

  /**
   * Seeks a plan that keeps the walk's rules and breaks another, and goes there if it finds one.
   */
  boolean seekBreach(Watch other, int attempts) {
    Readings scratch = new Readings();
    int before = penalty(other, scratch);
    long most = draft.work() + WORK_TO_SEEK;
    for (int attempt = 0;
        attempt < attempts && draft.work() < most && other.places() > 0;
        attempt++) {
      int place = random.nextInt(other.places());
      int[] variables = other.variablesOf(place);
      for (int move = 0;
          move < MOVES_PER_REPAIR
              && variables.length > 0
              && other.penalty(place, draft.values(), scratch) == 0;
          move++) {
        draft.undo(0);
        moves.make(variables[random.nextInt(variables.length)]);
      }
      draft.judge(0, false);
      repair(FORCED_REPAIR_MOVES);
      boolean found = draft.penalty() == 0 && penalty(other, scratch) > before;
      settle(draft.penalty() == 0);
      if (found) {
        return true;
      }
    }
    return false;
  }

  private int penalty(Watch watch, Readings scratch) {
    return IntStream.range(0, watch.places())
        .map(place -> watch.penalty(place, draft.values(), scratch))
        .sum();
  }

  private void repair(int count) {
    int[] culprits = {};
    for (int move = 0; move < count && draft.penalty() > 0; move++) {
      if (culprits.length == 0 || move % 4 == 0) {
        culprits = draft.culprits(random);
        if (culprits.length == 0) {
          return;
        }
      }
      int before = draft.penalty();
      int mark = draft.mark();
      moves.make(culprits[random.nextInt(culprits.length)]);
      draft.judge(mark, false);
      if (draft.penalty() > before && (draft.penalty() > 2 * before || random.nextInt(SLIP) > 0)) {
        draft.undo(mark);
      } else if (draft.mark() > mark) {
        culprits = new int[0];
      }
    }
  }

  private void settle(boolean keep) {
    if (keep) {
      draft.keep();
    } else {
      draft.undo(0);
    }
  }
}
