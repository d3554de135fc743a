package dev.acq.solver.optimize;

import com.google.ortools.sat.LinearExpressionProto;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A weighted sum of a program's variables, plus a constant. No weight is zero. */
record LinearSum(SortedMap<Integer, Long> weights, long offset) {
  static LinearSum constant(long value) {
    return new LinearSum(new TreeMap<>(), value);
  }

  static LinearSum variable(int index) {
    return new LinearSum(new TreeMap<>(Map.of(index, 1L)), 0);
  }

  static LinearSum sum(List<LinearSum> parts) {
    SortedMap<Integer, Long> weights = new TreeMap<>();
    long offset = 0;
    for (LinearSum part : parts) {
      part.weights.forEach((variable, weight) -> weights.merge(variable, weight, Long::sum));
      offset += part.offset;
    }
    weights.values().removeIf(weight -> weight == 0);
    return new LinearSum(weights, offset);
  }

  boolean isConstant() {
    return weights.isEmpty();
  }

  LinearSum plus(LinearSum other) {
    return sum(List.of(this, other));
  }

  LinearSum minus(LinearSum other) {
    return plus(other.times(-1));
  }

  LinearSum times(long factor) {
    SortedMap<Integer, Long> scaled = new TreeMap<>();
    if (factor != 0) {
      weights.forEach((variable, weight) -> scaled.put(variable, weight * factor));
    }
    return new LinearSum(scaled, offset * factor);
  }

  LinearExpressionProto proto() {
    return LinearExpressionProto.newBuilder()
        .addAllVars(weights.keySet())
        .addAllCoeffs(weights.values())
        .setOffset(offset)
        .build();
  }
}
