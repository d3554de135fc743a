package dev.acq.predictor.weights;

import dev.acq.predictor.mining.Target;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns the votes for a target's conclusions into a probability for each of its classes. */
final class Softmax {
  /** The examples' worth that a class has beyond those seen, so that none is impossible. */
  static final double UNSEEN = 0.1;

  private final Target target;
  private final double[] counts;

  Softmax(Target target) {
    this.target = target;
    this.counts =
        IntStream.range(0, target.classes())
            .mapToDouble(each -> target.classSize(each) + UNSEEN)
            .toArray();
  }

  /** The examples' worth of a class. */
  double count(int index) {
    return counts[index];
  }

  /** Gives each class the votes of all conclusions that it meets. */
  void spread(double[] byConclusion, double[] byClass) {
    Arrays.fill(byClass, 0);
    for (int conclusion = 0; conclusion < byConclusion.length; conclusion++) {
      double votes = byConclusion[conclusion];
      if (votes != 0) {
        for (int each : target.classesOf(conclusion)) {
          byClass[each] += votes;
        }
      }
    }
  }

  /** With no votes the probabilities are the frequencies. The two arrays may be one. */
  void probabilities(double[] votes, double scale, double[] into) {
    double most = 0;
    for (double each : votes) {
      most = each > most ? each : most;
    }
    // Of many classes most get no vote, and share one exponential.
    double unvoted = StrictMath.exp(-scale * most);
    double total = 0;
    for (int each = 0; each < into.length; each++) {
      double behind = votes[each] - most;
      into[each] =
          counts[each]
              * (behind == 0 ? 1 : votes[each] == 0 ? unvoted : StrictMath.exp(scale * behind));
      total += into[each];
    }
    for (int each = 0; each < into.length; each++) {
      into[each] /= total;
    }
  }
}
