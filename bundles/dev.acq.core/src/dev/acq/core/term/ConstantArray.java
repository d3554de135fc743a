package dev.acq.core.term;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import java.util.List;

/**
 * A named constant array that a variable indexes.
 *
 * @param cells its values, row by row
 */
public record ConstantArray(
    String name, List<Domain> axes, Sort sort, List<Integer> cells, Unit unit) {
  public ConstantArray(String name, List<Domain> axes, Sort sort, List<Integer> cells) {
    this(name, axes, sort, cells, Unit.INTEGER);
  }

  public ConstantArray {
    axes = List.copyOf(axes);
    cells = List.copyOf(cells);
  }
}
