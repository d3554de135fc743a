package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.term.ConstantArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A declared variable or constant, with no axes or several. */
final class Array {
  private final List<Domain> axes;
  private final List<Scalar> cells;
  private final @Nullable ConstantArray constant;
  private final Value whole;

  /** For cells row by row. */
  Array(List<Domain> axes, List<Scalar> cells, @Nullable ConstantArray constant) {
    this.axes = axes;
    this.cells = cells;
    this.constant = constant;
    this.whole = nest(0, 0);
  }

  private Value nest(int axis, int offset) {
    if (axis == axes.size()) {
      return cells.get(offset);
    }
    int size = axes.get(axis).size();
    List<Value> items = new ArrayList<>(size);
    for (int position = 0; position < size; position++) {
      items.add(nest(axis + 1, offset * size + position));
    }
    return Items.of(items);
  }

  List<Domain> axes() {
    return axes;
  }

  Scalar cell(int offset) {
    return cells.get(offset);
  }

  /** Present where variables may index it. */
  Optional<ConstantArray> constant() {
    return Optional.ofNullable(constant);
  }

  Value whole() {
    return whole;
  }
}
