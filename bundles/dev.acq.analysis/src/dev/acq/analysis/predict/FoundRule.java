package dev.acq.analysis.predict;

import java.util.List;
import java.util.Optional;

/**
 * A rule that a model's positive examples obey, but for a few exceptions.
 *
 * @param words as {@code SKU determines Price}
 * @param evidence as {@code in 3,991 of 4,000 rows}
 * @param expression what can follow {@code given} to say the same, if there is a short one
 * @param variables those that it reads, the one that it is about last
 * @param support the examples that it says something about
 * @param exceptions those that break it, by their positions among the problem's examples
 */
public record FoundRule(
    String words,
    String evidence,
    Optional<String> expression,
    List<Integer> variables,
    int support,
    List<Integer> exceptions) {
  public FoundRule {
    variables = List.copyOf(variables);
    exceptions = List.copyOf(exceptions);
  }

  public int hits() {
    return support - exceptions.size();
  }

  /** Its words and evidence in one line. */
  public String sentence() {
    return words + ", " + evidence;
  }
}
