package dev.acq.learner.questions.search;

import dev.acq.core.Cancellation;
import dev.acq.learner.questions.settings.Settings.Optimization;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Iterated local search for the assignment with the highest {@code log(gain) - riskAversion *
 * risk}. Where gain and risk grow together, that peaks at a risk of {@code 1 / riskAversion}: a
 * positive label about as likely as a negative one.
 */
public final class IteratedLocalSearch {
  private static final double NO_GAIN = 1e-9;
  private static final double TIE = 1e-9;

  /**
   * What an assignment should stay close to.
   *
   * @param partial whether variables may go without a value
   * @param reference the positions that cost nothing: a known solution, or none at all
   * @param distance the cost of each other position
   */
  public record Proximity(boolean partial, int[] reference, double distance) {}

  /** The best assignment that a search saw. */
  public record Optimum(int[] assignment, double score, double risk) {}

  private final Optimization optimization;
  private final ScoredAssignment current;
  private final SearchDomains domains;
  private final double riskAversion;
  private final Proximity proximity;
  private final Random random;
  private final Cancellation cancellation;

  /** For gains that give, by candidate, the utility of testing it, from 0 to 1. */
  public IteratedLocalSearch(
      RiskModel riskModel,
      double[] gains,
      double riskAversion,
      Proximity proximity,
      Optimization optimization,
      Random random,
      Cancellation cancellation) {
    this.optimization = optimization;
    current = new ScoredAssignment(riskModel, gains);
    domains = riskModel.library.domains();
    this.riskAversion = riskAversion;
    this.proximity = proximity;
    this.random = random;
    this.cancellation = cancellation;
  }

  /**
   * Improves a seed by changing the movable variables, and then perturbs and improves it again
   * while work is left.
   */
  public Optimum optimize(int[] seed, int[] movable, long work, int perturbations) {
    long limit = current.work() + work;
    int[] order = movable.clone();
    moveTo(seed);
    improve(order, -1);
    int[] bestStart = current.assignment().clone();
    Optimum best = snapshot();
    for (int idle = 0; idle < perturbations && current.work() < limit && order.length > 0; idle++) {
      improve(order, perturb(order));
      Optimum reached = snapshot();
      if (reached.score() > best.score() + optimization.progress()) {
        idle = 0;
      }
      if (reached.score() >= best.score() - TIE) {
        best = reached;
        bestStart = current.assignment().clone();
      } else if (reached.score() < best.score() - optimization.slack()) {
        moveTo(bestStart);
      }
    }
    return best;
  }

  private void moveTo(int[] positions) {
    for (int variable = 0; variable < positions.length; variable++) {
      current.set(variable, positions[variable]);
    }
  }

  /** Gives a variable a random position, whatever that breaks, and returns the variable. */
  private int perturb(int[] movable) {
    int variable = movable[random.nextInt(movable.length)];
    current.set(variable, Masks.any(domains.all(variable), random));
    return variable;
  }

  /** The perturbed variable sits out the first sweep, so that the others make room for it. */
  private void improve(int[] order, int perturbed) {
    double before = Double.NEGATIVE_INFINITY;
    for (int sweep = 0; sweep < optimization.sweeps(); sweep++) {
      cancellation.check();
      shuffle(order);
      for (int variable : order) {
        if (sweep > 0 || variable != perturbed) {
          reassign(variable, proximity.partial());
        }
      }
      double after = score(current.gain(), current.risk());
      if (after < before + optimization.progress() / 10) {
        return;
      }
      before = after;
    }
  }

  private void reassign(int variable, boolean mayLackValue) {
    current.unassign(variable);
    int best = SearchDomains.NONE;
    double bestScore =
        mayLackValue ? score(current.gain(), current.risk()) : Double.NEGATIVE_INFINITY;
    int size = domains.of(variable).size();
    int start = random.nextInt(size);
    for (int i = 0; i < size; i++) {
      int position = start + i < size ? start + i : start + i - size;
      double score =
          score(current.gainWith(position), current.riskWith(position))
              - (position == proximity.reference()[variable] ? 0 : proximity.distance());
      if (score > bestScore + TIE) {
        best = position;
        bestScore = score;
      }
    }
    current.assign(variable, best);
  }

  private double score(double gain, double risk) {
    return Logs.of(Math.max(NO_GAIN, gain)) - riskAversion * risk;
  }

  /**
   * Whoever answers judges a rule only by all its values, so the result also has the best values
   * for the rest of each count or sum that is violated through its bounds.
   */
  private Optimum snapshot() {
    List<Integer> added = new ArrayList<>();
    for (int variable = current.missingFromViolatedPart();
        variable >= 0;
        variable = current.missingFromViolatedPart()) {
      reassign(variable, false);
      added.add(variable);
    }
    Optimum optimum = scored(current.assignment().clone());
    added.forEach(variable -> current.set(variable, SearchDomains.NONE));
    return optimum;
  }

  private Optimum scored(int[] assignment) {
    int changed = 0;
    for (int variable = 0; variable < assignment.length; variable++) {
      changed += assignment[variable] == proximity.reference()[variable] ? 0 : 1;
    }
    return new Optimum(
        assignment,
        score(current.gain(), current.risk()) - changed * proximity.distance(),
        current.risk());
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
