package dev.acq.grounder.expression;

import java.util.List;

/** What an expression stands for. */
public sealed interface Value permits Scalar, Items, Value.Missing {
  /** {@code _} in an example. */
  enum Missing implements Value {
    VALUE
  }

  /** How many operators and operands it holds. */
  default long size() {
    return 1;
  }

  /** How deep its terms or lists nest. */
  default int depth() {
    return 1;
  }

  /** All that is no list within it, in order. */
  default List<Value> leaves() {
    return List.of(this);
  }
}
