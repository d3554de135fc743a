package dev.acq.predictor.rules;

import dev.acq.core.Assignment;
import dev.acq.core.Numerals;
import dev.acq.core.Vocabulary;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A functional dependency: rows that agree in one or two variables agree in the target too. */
public final class Dependency implements Claim {
  /** A group's own rows count for as much as the whole rule once it has so many. */
  private static final int PRIOR_ROWS = 20;

  /**
   * The rows with one {@link #key}.
   *
   * @param value the target's value in {@code hits} of them
   */
  public record Group(long key, int value, int hits, int rows) {}

  private final List<Integer> inputs;
  private final int first;
  private final int last;
  private final int target;
  private final List<Group> groups;
  private final long[] keys;
  private final double unreliability;

  /**
   * It is silent about every key without a group.
   *
   * @param unreliability the chance that one row does not tell the value of another with its key
   */
  public Dependency(List<Integer> inputs, int target, List<Group> groups, double unreliability) {
    this.inputs = List.copyOf(inputs);
    this.first = inputs.get(0);
    this.last = inputs.get(inputs.size() - 1);
    this.target = target;
    this.groups = groups.stream().sorted(Comparator.comparingLong(Group::key)).toList();
    this.keys = this.groups.stream().mapToLong(Group::key).toArray();
    this.unreliability = unreliability;
  }

  /** Of the values of the first and the last input, which may be one. */
  public static long key(int first, int last) {
    return (long) first << 32 | Integer.toUnsignedLong(last);
  }

  private int find(int[] row) {
    return Arrays.binarySearch(keys, key(row[first], row[last]));
  }

  @Override
  public int target() {
    return target;
  }

  @Override
  public List<Integer> inputs() {
    return inputs;
  }

  /** A group of one row may be that row itself, and so proves nothing. */
  @Override
  public Compliance check(int[] row) {
    int found = find(row);
    return found < 0 || groups.get(found).hits() < 2
        ? Compliance.SILENT
        : Compliance.of(groups.get(found).value() == row[target]);
  }

  @Override
  public boolean determines(int variable) {
    return variable == target;
  }

  @Override
  public int solve(int[] row, int variable) {
    int found = find(row);
    return found < 0 ? Assignment.MISSING : groups.get(found).value();
  }

  @Override
  public double confidence(int[] row, double errorRate) {
    Group group = groups.get(find(row));
    double prior = 1 - Math.max(errorRate, unreliability / group.hits());
    return (group.hits() + PRIOR_ROWS * prior) / (group.rows() + PRIOR_ROWS);
  }

  @Override
  public String words(Vocabulary vocabulary) {
    return inputs.stream()
            .map(each -> vocabulary.variable(each).name())
            .collect(Collectors.joining(" and "))
        + Numerals.agreeing(inputs.size(), " determines ", " determine ")
        + vocabulary.variable(target).name();
  }

  @Override
  public Optional<String> instance(int[] row, Vocabulary vocabulary) {
    Group group = groups.get(find(row));
    return Optional.of(
        words(vocabulary)
            + ": "
            + inputs.stream()
                .map(each -> vocabulary.text(each, row[each]))
                .collect(Collectors.joining(" with "))
            + " has "
            + vocabulary.text(target, group.value())
            + " "
            + TableRule.evidence(group.hits(), group.rows()));
  }
}
