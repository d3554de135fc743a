package dev.acq.predictor.mining;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set of conditions, by their ascending numbers in a {@link Classifications}. */
final class MinedPremise {
  static final MinedPremise EMPTY = new MinedPremise(new int[0]);

  private final int[] conditions;

  private MinedPremise(int[] conditions) {
    this.conditions = conditions;
  }

  int size() {
    return conditions.length;
  }

  int get(int position) {
    return conditions[position];
  }

  MinedPremise with(int condition) {
    int[] more = Arrays.copyOf(conditions, conditions.length + 1);
    int at = conditions.length;
    for (; at > 0 && more[at - 1] > condition; at--) {
      more[at] = more[at - 1];
    }
    more[at] = condition;
    return new MinedPremise(more);
  }

  MinedPremise without(int position) {
    int[] fewer = Arrays.copyOf(conditions, conditions.length - 1);
    System.arraycopy(conditions, position + 1, fewer, position, fewer.length - position);
    return new MinedPremise(fewer);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MinedPremise that && Arrays.equals(conditions, that.conditions);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int condition : conditions) {
      hash = (hash + condition + 1) * 0x9E3779B1;
    }
    return hash;
  }
}
