package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A variable keeps to a few words, and these rare values are slips for them.
 *
 * @param slips for each rare value, the word that was meant
 */
public record Misspellings(int target, Map<Integer, Word> slips) implements Claim {
  /** A usual value, and how many examples have it. */
  public record Word(int value, int rows) {}

  public Misspellings {
    slips = Map.copyOf(slips);
  }

  @Override
  public List<Integer> inputs() {
    return List.of();
  }

  @Override
  public Compliance check(int[] row) {
    return Compliance.of(!slips.containsKey(row[target]));
  }

  @Override
  public boolean determines(int variable) {
    return true;
  }

  @Override
  public int solve(int[] row, int variable) {
    Word meant = slips.get(row[target]);
    return meant == null ? Assignment.MISSING : meant.value();
  }

  @Override
  public String words(Vocabulary vocabulary) {
    return vocabulary.variable(target).name() + " has one of its usual spellings";
  }

  @Override
  public Optional<String> instance(int[] row, Vocabulary vocabulary) {
    return Optional.ofNullable(slips.get(row[target]))
        .map(
            meant ->
                "It is nearly the spelling that " + Numerals.count(meant.rows(), "row") + " have");
  }
}
