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
  private final int[] values;
  private final int[] codes;

  public Column(Variable variable, List<Assignment> examples) {
    this.variable = variable.index();
    this.domain = variable.domain();
    int[] cells = examples.stream().mapToInt(example -> example.get(variable.index())).toArray();
    int[] ranks =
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

  /** The examples that have a value here. */
  public int[] knownRows() {
    return IntStream.range(0, codes.length).filter(row -> codes[row] != NONE).toArray();
  }

  /** How often each code occurs in these examples. */
  int[] count(int[] rows) {
    int[] counts = new int[values.length];
    for (int row : rows) {
      if (codes[row] != NONE) {
        counts[codes[row]]++;
      }
    }
    return counts;
  }

  Condition condition(Condition.Kind kind, int... named) {
    return new Condition(
        variable, domain, kind, Arrays.stream(named).sorted().mapToObj(this::value).toList());
  }

  /** The positions among {@code rows} of the examples that meet a condition on this variable. */
  long[] meeting(Condition condition, int[] rows) {
    long[] allowed = new long[values.length + 1];
    for (int code = 0; code < values.length; code++) {
      allowed[code + 1] = condition.allows(values[code]) ? 1 : 0;
    }
    long[] bits = new long[Bits.words(rows.length)];
    for (int i = 0; i < rows.length; i++) {
      bits[i >> 6] |= allowed[codes[rows[i]] + 1] << i;
    }
    return bits;
  }
}
