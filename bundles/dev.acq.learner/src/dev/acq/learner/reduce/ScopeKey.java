package dev.acq.learner.reduce;

import java.util.Arrays;

/** Ascending variables as a key. */
final class ScopeKey {
  private final int[] variables;

  ScopeKey(int[] variables) {
    this.variables = variables;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ScopeKey that && Arrays.equals(variables, that.variables);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int variable : variables) {
      hash = (hash + variable + 1) * 0x9E3779B1;
    }
    return hash;
  }
}
