package dev.acq.solver.optimize;

import com.google.ortools.sat.LinearExpressionProto;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A weighted sum of a program's variables, plus a constant. No weight is zero. */
record Linear(SortedMap<Integer, Long> weights, long offset) {
  static Linear constant(long value) {
    return new Linear(new TreeMap<>(), value);
  }

  static Linear variable(int index) {
    return new Linear(new TreeMap<>(Map.of(index, 1L)), 0);
  }

  static Linear sum(List<Linear> parts) {
    SortedMap<Integer, Long> weights = new TreeMap<>();
    long offset = 0;
    for (Linear part : parts) {
      part.weights.forEach((variable, weight) -> weights.merge(variable, weight, Long::sum));
      offset += part.offset;
    }
    weights.values().removeIf(weight -> weight == 0);
    return new Linear(weights, offset);
  }

  boolean isConstant() {
    return weights.isEmpty();
  }

  Linear plus(Linear other) {
    return sum(List.of(this, other));
  }

  Linear minus(Linear other) {
    return plus(other.times(-1));
  }

  Linear times(long factor) {
    SortedMap<Integer, Long> scaled = new TreeMap<>();
    if (factor != 0) {
      weights.forEach((variable, weight) -> scaled.put(variable, weight * factor));
    }
    return new Linear(scaled, offset * factor);
  }

  LinearExpressionProto proto() {
    return LinearExpressionProto.newBuilder()
        .addAllVars(weights.keySet())
        .addAllCoeffs(weights.values())
        .setOffset(offset)
        .build();
  }
}
