package dev.acq.predictor.weights;

import dev.acq.core.Assignment;
import dev.acq.predictor.conjectures.Condition;
import dev.acq.predictor.mining.Mined;
import dev.acq.predictor.mining.Target;
import dev.acq.predictor.mining.Voter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the conjectures that apply to a case, testing each of their conditions once. */
final class PremiseIndex {
  private final Target target;
  private final Softmax softmax;
  private final List<Condition> conditions;
  private final int[][] premises;
  private final int[] conclusions;

  PremiseIndex(Mined mined) {
    target = mined.target();
    softmax = new Softmax(target);
    Map<Condition, Integer> numbers = new LinkedHashMap<>();
    premises =
        mined.voters().stream()
            .map(
                voter ->
                    voter.conjecture().premise().stream()
                        .mapToInt(each -> numbers.computeIfAbsent(each, key -> numbers.size()))
                        .toArray())
            .toArray(int[][]::new);
    conditions = List.copyOf(numbers.keySet());
    conclusions = mined.voters().stream().mapToInt(Voter::conclusion).toArray();
  }

  Softmax softmax() {
    return softmax;
  }

  /** The positions of the voters whose premise the values meet. */
  int[] applying(Assignment values) {
    int[] met = new int[conditions.size()];
    for (int i = 0; i < met.length; i++) {
      Condition condition = conditions.get(i);
      met[i] = condition.allows(values.get(condition.variable())) ? 1 : 0;
    }
    int[] applying = new int[premises.length];
    int count = 0;
    for (int voter = 0; voter < premises.length; voter++) {
      int all = 1;
      for (int condition : premises[voter]) {
        all &= met[condition];
      }
      applying[count] = voter;
      count += all;
    }
    return Arrays.copyOf(applying, count);
  }

  /** The weight that these voters give to each class. */
  double[] votes(int[] applying, double[] weights) {
    double[] byConclusion = new double[target.conclusions().size()];
    for (int voter : applying) {
      byConclusion[conclusions[voter]] += weights[voter];
    }
    double[] byClass = new double[target.classes()];
    softmax.spread(byConclusion, byClass);
    return byClass;
  }
}
