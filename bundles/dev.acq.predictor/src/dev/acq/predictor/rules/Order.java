package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Optional;

/**
 * The target is never below another variable of its unit.
 *
 * @param strict whether it is never equal to it either
 * @param gaps how far above it the target lies in the examples that obey, at evenly spaced ranks
 */
public record Order(int input, int target, boolean strict, List<Integer> gaps) implements Claim {
  public Order {
    gaps = List.copyOf(gaps);
  }

  @Override
  public List<Integer> inputs() {
    return List.of(input);
  }

  @Override
  public Compliance check(int[] row) {
    return Compliance.of(strict ? row[target] > row[input] : row[target] >= row[input]);
  }

  @Override
  public boolean determines(int variable) {
    return false;
  }

  @Override
  public int solve(int[] row, int variable) {
    return Assignment.MISSING;
  }

  @Override
  public String words(Vocabulary vocabulary) {
    String ofTimes = strict ? " is after " : " is not before ";
    String ofNumbers = strict ? " is above " : " is at least ";
    return vocabulary.variable(target).name()
        + (NumericVariable.of(vocabulary.variable(target)).isMoment() ? ofTimes : ofNumbers)
        + vocabulary.variable(input).name();
  }

  @Override
  public Optional<String> source(Vocabulary vocabulary) {
    return Optional.of(
        vocabulary.source(target) + (strict ? " > " : " >= ") + vocabulary.source(input));
  }
}
