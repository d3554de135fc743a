package dev.acq.predictor.mining;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Variable;
import dev.acq.predictor.conjectures.Condition;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One variable's values in all examples, as codes that count the values seen in their domain's
 * order.
 */
public final class Column {
  /** The code of a missing value. */
  public static final int NONE = -1;

  private final int variable;
  private final Domain domain;
  private final int[] ranks;
  private final int[] values;
  private final int[] codes;
  private final int[] counts;
  private final int known;
  private final double impurity;

  public Column(Variable variable, List<Assignment> examples) {
    this.variable = variable.index();
    this.domain = variable.domain();
    int[] cells = examples.stream().mapToInt(example -> example.get(variable.index())).toArray();
    this.ranks =
        Arrays.stream(cells)
            .filter(cell -> cell != Assignment.MISSING)
            .map(this::rank)
            .sorted()
            .distinct()
            .toArray();
    this.values =
        domain.sort() == Sort.SYMBOL ? Arrays.stream(ranks).map(domain::value).toArray() : ranks;
    this.codes =
        Arrays.stream(cells)
            .map(cell -> cell == Assignment.MISSING ? NONE : Arrays.binarySearch(ranks, rank(cell)))
            .toArray();
    this.counts = count(knownRows());
    this.known = Arrays.stream(counts).sum();
    this.impurity =
        1 - IntStream.range(0, size()).mapToDouble(code -> share(code) * share(code)).sum();
  }

  private int rank(int value) {
    return Condition.rank(domain, value);
  }

  public int variable() {
    return variable;
  }

  public Domain domain() {
    return domain;
  }

  /** How many codes there are. */
  public int size() {
    return values.length;
  }

  public int value(int code) {
    return values[code];
  }

  public int code(int row) {
    return codes[row];
  }

  /** The code of a value, or {@link #NONE} if no example has it. */
  public int codeOf(int value) {
    int found = Arrays.binarySearch(ranks, rank(value));
    return found < 0 ? NONE : found;
  }

  /** The code of the first value that is not below this one, or else of the last. */
  public int codeNear(int value) {
    int found = Arrays.binarySearch(ranks, rank(value));
    return found < 0 ? Math.min(-found - 1, size() - 1) : found;
  }

  /** How often each code occurs. The array must not be changed. */
  public int[] counts() {
    return counts;
  }

  /** How many examples have a value here. */
  public int known() {
    return known;
  }

  /** The share of those that have this code. */
  public double share(int code) {
    return (double) counts[code] / known;
  }

  /** Whether it holds numbers or dates, and so many that their ranges matter more than each. */
  public boolean isWide() {
    return domain.sort() == Sort.INTEGER && size() > MiningLimits.BOUNDED_VALUES;
  }

  /** The chance that two examples differ here. */
  public double impurity() {
    return impurity;
  }

  /** The examples that have a value here. */
  public int[] knownRows() {
    return IntStream.range(0, codes.length).filter(row -> codes[row] != NONE).toArray();
  }

  /** How often each code occurs in these examples. */
  public int[] count(int[] rows) {
    int[] found = new int[values.length];
    for (int row : rows) {
      if (codes[row] != NONE) {
        found[codes[row]]++;
      }
    }
    return found;
  }

  public Condition condition(Condition.Kind kind, int... named) {
    return new Condition(
        variable, domain, kind, Arrays.stream(named).sorted().mapToObj(this::value).toList());
  }
}
