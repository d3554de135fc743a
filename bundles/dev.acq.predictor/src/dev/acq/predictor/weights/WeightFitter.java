package dev.acq.predictor.weights;

import dev.acq.core.Cancellation;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.conjectures.Conjecture;
import dev.acq.predictor.mining.Mined;
import dev.acq.predictor.mining.Target;
import dev.acq.predictor.mining.Voter;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Fits a non-negative weight to each voter by logistic loss, with averaged AdaGrad steps. Most
 * steps see an example with some cells hidden, so that the weights suit incomplete cases too.
 */
final class WeightFitter {
  private static final int MOST_EXAMPLES = 20_000;
  private static final int STEPS = 20_000;
  private static final int LEAST_PASSES = 2;
  private static final int MOST_PASSES = 30;
  private static final double RATE = 0.2;
  private static final double DAMPING = 0.3;
  private static final double RIDGE = 0.7;
  private static final double LASSO = 0.05;
  private static final double LASSO_PER_CONDITION = 0.1;

  /** Each step hides one of these shares of the cells. */
  private static final double[] HIDDEN = {0, 0, 0, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.6};

  private final Target target;
  private final Softmax softmax;
  private final List<Voter> voters;
  private final int[] positions;
  private final int[][] applying;
  private final int[] conclusions;
  // Bit i stands for every variable whose index is i modulo 64; they are hidden together.
  private final long[] variables;
  private final double[] visits;

  WeightFitter(Mined mined) {
    target = mined.target();
    softmax = new Softmax(target);
    voters = mined.voters();
    int size = Math.min(target.size(), Math.max(MOST_EXAMPLES / 4, target.share(MOST_EXAMPLES)));
    positions =
        IntStream.range(0, size).map(i -> (int) ((long) i * target.size() / size)).toArray();
    conclusions = voters.stream().mapToInt(Voter::conclusion).toArray();
    variables = new long[voters.size()];
    visits = new double[voters.size()];
    for (int voter = 0; voter < variables.length; voter++) {
      Conjecture conjecture = voters.get(voter).conjecture();
      for (Condition condition : conjecture.premise()) {
        variables[voter] |= 1L << condition.variable();
      }
      double visible =
          Arrays.stream(HIDDEN)
                  .map(share -> StrictMath.pow(1 - share, conjecture.premise().size()))
                  .sum()
              / HIDDEN.length;
      visits[voter] = conjecture.support() * visible;
    }
    applying = applying(voters, positions);
  }

  /** For each of these ascending positions, the voters that cover it. */
  private static int[][] applying(List<Voter> voters, int[] positions) {
    long[][] covers =
        voters.stream().map(voter -> voter.cover().toLongArray()).toArray(long[][]::new);
    long[] words = new long[covers.length];
    int[] found = new int[covers.length];
    int[][] applying = new int[positions.length][];
    for (int example = 0, loaded = -1; example < positions.length; example++) {
      int position = positions[example];
      // One word of every cover, side by side, serves 64 positions without a cache miss.
      if (position >> 6 != loaded) {
        int word = position >> 6;
        Arrays.setAll(words, voter -> word < covers[voter].length ? covers[voter][word] : 0);
        loaded = word;
      }
      int count = 0;
      for (int voter = 0; voter < words.length; voter++) {
        found[count] = voter;
        count += (int) (words[voter] >>> position) & 1;
      }
      applying[example] = Arrays.copyOf(found, count);
    }
    return applying;
  }

  /**
   * The weights, in the voters' order.
   *
   * @param penalty how hard to penalise weights; 1 suits a table with little noise
   */
  double[] fit(double penalty, Cancellation cancellation) {
    double[] mean = new double[voters.size()];
    if (voters.isEmpty()) {
      return mean;
    }
    Descent descent = new Descent(penalty);
    int passes =
        Math.max(LEAST_PASSES, Math.min(MOST_PASSES, target.share(STEPS) / positions.length));
    int warmUp = passes / 2;
    int[] order = IntStream.range(0, positions.length).toArray();
    for (int pass = 0; pass < passes; pass++) {
      Shuffle.inPlace(order, descent.random);
      for (int example : order) {
        cancellation.check();
        descent.step(example);
      }
      for (int voter = 0; pass >= warmUp && voter < mean.length; voter++) {
        mean[voter] += descent.weights[voter] / (passes - warmUp);
      }
    }
    return mean;
  }

  /** The state of one fit. */
  private final class Descent {
    private final SplittableRandom random = new SplittableRandom(1);
    private final double[] weights = new double[voters.size()];
    private final double[] squares = new double[voters.size()];
    private final double[] ridge = new double[voters.size()];
    private final double[] lasso = new double[voters.size()];
    private final int[] active = new int[voters.size()];
    private final double[] byConclusion = new double[target.conclusions().size()];
    private final double[] byClass = new double[target.classes()];
    private final long used = Arrays.stream(variables).reduce(0, (a, b) -> a | b);

    /** A long premise or a small gain costs more. A penalty is paid in parts, one at each visit. */
    Descent(double penalty) {
      Arrays.fill(squares, DAMPING);
      for (int voter = 0; voter < weights.length; voter++) {
        int further = voters.get(voter).conjecture().premise().size() - 1;
        ridge[voter] =
            penalty
                * Math.scalb(RIDGE, further)
                / (1 + voters.get(voter).conjecture().gain())
                / visits[voter];
        lasso[voter] =
            StrictMath.pow(penalty, 0.75) * (LASSO + LASSO_PER_CONDITION * further) / visits[voter];
      }
    }

    void step(int example) {
      long hidden = hide();
      int count = 0;
      for (int voter : applying[example]) {
        active[count] = voter;
        count += (variables[voter] & hidden) == 0 ? 1 : 0;
      }
      Arrays.fill(byConclusion, 0);
      for (int i = 0; i < count; i++) {
        byConclusion[conclusions[active[i]]] += weights[active[i]];
      }
      votesToErrors(target.classAt(positions[example]));
      for (int i = 0; i < count; i++) {
        int voter = active[i];
        double slope =
            byConclusion[conclusions[voter]] + ridge[voter] * weights[voter] + lasso[voter];
        squares[voter] += slope * slope;
        weights[voter] = Math.max(0, weights[voter] - RATE * slope / Math.sqrt(squares[voter]));
      }
    }

    /** Replaces each conclusion's votes by how far its probability lies above the truth. */
    private void votesToErrors(int actual) {
      softmax.spread(byConclusion, byClass);
      softmax.probabilities(byClass, 1, byClass);
      byClass[actual] -= 1;
      for (int conclusion = 0; conclusion < byConclusion.length; conclusion++) {
        double error = 0;
        for (int each : target.classesOf(conclusion)) {
          error += byClass[each];
        }
        byConclusion[conclusion] = error;
      }
    }

    private long hide() {
      double share = HIDDEN[random.nextInt(HIDDEN.length)];
      long hidden = 0;
      for (long rest = share == 0 ? 0 : used; rest != 0; rest &= rest - 1) {
        hidden |= random.nextDouble() < share ? Long.lowestOneBit(rest) : 0;
      }
      return hidden;
    }
  }
}
