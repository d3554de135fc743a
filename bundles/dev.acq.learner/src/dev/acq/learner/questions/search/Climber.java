package dev.acq.learner.questions.search;

import dev.acq.core.Cancellation;
import java.util.Random;

/**
 * Iterated local search for the assignment with the highest {@code log(gain) - caution * risk}.
 * Where gain and risk grow together, that peaks at a risk of {@code 1 / caution}: a positive label
 * about as likely as a negative one.
 */
public final class Climber {
  /** How far below its best a climb may wander before it returns there. */
  private static final double SLACK = 0.03;

  private static final double PROGRESS = 1e-3;
  private static final double NO_GAIN = 1e-9;
  private static final double TIE = 1e-9;
  private static final int SWEEPS = 6;

  /**
   * What an assignment should look like.
   *
   * @param partial whether variables may go without a value
   * @param anchor the positions that cost nothing: a known solution, or none at all
   * @param distance the cost of each other position
   */
  public record Shape(boolean partial, int[] anchor, double distance) {}

  /** The best assignment that a climb saw. */
  public record Summit(int[] at, double score, double risk) {}

  private final Draft draft;
  private final Menus menus;
  private final double caution;
  private final Shape shape;
  private final Random random;
  private final Cancellation cancellation;

  /** For gains that give, by candidate, the worth of testing it, from 0 to 1. */
  public Climber(
      Stakes stakes,
      double[] gains,
      double caution,
      Shape shape,
      Random random,
      Cancellation cancellation) {
    draft = new Draft(stakes, gains);
    menus = stakes.links.menus();
    this.caution = caution;
    this.shape = shape;
    this.random = random;
    this.cancellation = cancellation;
  }

  /**
   * Climbs from a seed by changing the movable variables, and then kicks and climbs again while
   * work is left.
   */
  public Summit climb(int[] seed, int[] movable, long work, int kicks) {
    long limit = draft.work() + work;
    int[] order = movable.clone();
    moveTo(seed);
    settle(order, -1);
    Summit best = summit();
    for (int idle = 0; idle < kicks && draft.work() < limit && order.length > 0; idle++) {
      settle(order, kick(order));
      Summit reached = summit();
      if (reached.score() > best.score() + PROGRESS) {
        idle = 0;
      }
      if (reached.score() >= best.score() - TIE) {
        best = reached;
      } else if (reached.score() < best.score() - SLACK) {
        moveTo(best.at());
      }
    }
    return best;
  }

  private void moveTo(int[] positions) {
    for (int variable = 0; variable < positions.length; variable++) {
      draft.set(variable, positions[variable]);
    }
  }

  /** Gives a variable a random position, whatever that breaks, and returns the variable. */
  private int kick(int[] movable) {
    int variable = movable[random.nextInt(movable.length)];
    draft.set(variable, Masks.any(menus.all(variable), random));
    return variable;
  }

  /** The kicked variable sits out the first sweep, so that the others make room for it. */
  private void settle(int[] order, int kicked) {
    double before = Double.NEGATIVE_INFINITY;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      cancellation.check();
      shuffle(order);
      for (int variable : order) {
        if (sweep > 0 || variable != kicked) {
          reconsider(variable);
        }
      }
      double after = score(draft.gain(), draft.risk());
      if (after < before + PROGRESS / 10) {
        return;
      }
      before = after;
    }
  }

  private void reconsider(int variable) {
    draft.lift(variable);
    int best = Menus.NONE;
    double bestScore =
        shape.partial() ? score(draft.gain(), draft.risk()) : Double.NEGATIVE_INFINITY;
    int size = menus.of(variable).size();
    int start = random.nextInt(size);
    for (int i = 0; i < size; i++) {
      int position = start + i < size ? start + i : start + i - size;
      double score =
          score(draft.gainWith(position), draft.riskWith(position))
              - (position == shape.anchor()[variable] ? 0 : shape.distance());
      if (score > bestScore + TIE) {
        best = position;
        bestScore = score;
      }
    }
    draft.place(variable, best);
  }

  private double score(double gain, double risk) {
    return Logs.of(Math.max(NO_GAIN, gain)) - caution * risk;
  }

  private Summit summit() {
    int[] at = draft.at().clone();
    int changed = 0;
    for (int variable = 0; variable < at.length; variable++) {
      changed += at[variable] == shape.anchor()[variable] ? 0 : 1;
    }
    return new Summit(
        at, score(draft.gain(), draft.risk()) - changed * shape.distance(), draft.risk());
  }

  private void shuffle(int[] order) {
    for (int i = order.length - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int variable = order[i];
      order[i] = order[other];
      order[other] = variable;
    }
  }
}
