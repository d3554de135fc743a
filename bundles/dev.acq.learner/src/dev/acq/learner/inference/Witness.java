package dev.acq.learner.inference;

import dev.acq.core.Assignment;
import java.util.Arrays;

/**
 * A solution kept as a few changes to another, since a large model has one for nearly each open
 * candidate.
 */
final class Witness {
  private final Assignment base;
  private final int[] variables;
  private final int[] values;

  /** The base, with these variables as they are in {@code current}. */
  Witness(Assignment base, int[] variables, int[] current) {
    this.base = base;
    this.variables = variables;
    this.values = new int[variables.length];
    Arrays.setAll(values, i -> current[variables[i]]);
  }

  static Witness of(Assignment solution) {
    return new Witness(solution, new int[0], solution.view());
  }

  Assignment assignment() {
    int[] changed = base.toArray();
    for (int i = 0; i < variables.length; i++) {
      changed[variables[i]] = values[i];
    }
    return Assignment.of(changed);
  }
}
