package dev.acq.patterns.instances;

import dev.acq.core.Assignment;

/**
 * An example or a draft on the variables of its own instance.
 *
 * @param values {@link Assignment#MISSING} where it has none. The array must not be changed
 */
public record Plan(String name, Instance instance, int[] values) {
  public boolean isComplete() {
    for (int value : values) {
      if (value == Assignment.MISSING) {
        return false;
      }
    }
    return true;
  }
}
