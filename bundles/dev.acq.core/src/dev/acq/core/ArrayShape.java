package dev.acq.core;

import java.util.List;

/**
 * One declared name: an array, or with no axes a single variable. Its cells are consecutive
 * variables, row by row.
 *
 * @param axes the index set of each dimension
 * @param first the index of its first variable
 */
public record ArrayShape(String name, List<Domain> axes, Domain domain, int first) {
  public ArrayShape {
    axes = List.copyOf(axes);
  }

  public boolean isScalar() {
    return axes.isEmpty();
  }

  public int size() {
    int size = 1;
    for (Domain axis : axes) {
      size = Math.multiplyExact(size, axis.size());
    }
    return size;
  }

  /** The variable at these positions, which count from 0 along each axis. */
  public int variableAt(int... positions) {
    int offset = 0;
    for (int axis = 0; axis < positions.length; axis++) {
      offset = offset * axes.get(axis).size() + positions[axis];
    }
    return first + offset;
  }

  /** The inverse of {@link #variableAt}. */
  public int[] positionsOf(int variable) {
    int[] positions = new int[axes.size()];
    int rest = variable - first;
    for (int axis = positions.length - 1; axis >= 0; axis--) {
      positions[axis] = rest % axes.get(axis).size();
      rest /= axes.get(axis).size();
    }
    return positions;
  }
}
