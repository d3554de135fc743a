package dev.acq.patterns.instances;

import dev.acq.core.Names;
import java.util.List;

/**
 * A variable or a constant, with or without axes, for all instances alike.
 *
 * @param slot its position in the {@link Schema}, and that of its {@link Block} in each instance
 * @param domain the source of its set of values; empty if none is written
 */
public record Declaration(int slot, String name, Role role, List<Axis> axes, String domain) {
  /** Who gives it its values. */
  public enum Role {
    DECIDED,
    INPUT,
    CONSTANT
  }

  public boolean isDecided() {
    return role == Role.DECIDED;
  }

  public int rank() {
    return axes.size();
  }

  public String source() {
    return Names.quoted(name);
  }

  /** Whether it has one value for each index of this axis. */
  public boolean isColumnOf(Axis axis) {
    return axes.equals(List.of(axis));
  }
}
