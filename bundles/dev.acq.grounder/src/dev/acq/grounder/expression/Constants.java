package dev.acq.grounder.expression;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.ConstantArray;
import dev.acq.language.Codes;
import dev.acq.language.Limits;
import dev.acq.language.Spelling;
import dev.acq.language.acq.Expression;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Evaluates the value of a {@code const} statement. */
public final class Constants {
  private final Interpreter interpreter;

  Constants(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  static Array of(String name, List<Domain> axes, Domain kind, int[] values) {
    return new Array(
        axes,
        IntStream.of(values).mapToObj(value -> Scalar.constant(kind, value)).toList(),
        new ConstantArray(
            name, axes, kind.sort(), IntStream.of(values).boxed().toList(), kind.unit()));
  }

  /** Without written axes, a list is indexed from 1. */
  Array evaluate(String name, List<Domain> written, Expression node) {
    Value value = interpreter.value(node, Bindings.NONE);
    List<Integer> shape =
        value instanceof Items list
            ? list.shape()
                .orElseThrow(
                    () ->
                        Fault.at(
                            node,
                            Codes.SHAPE,
                            "the lists inside a constant must have one length at each level"))
            : List.of();
    List<Domain> axes =
        written.isEmpty()
            ? shape.stream().map(length -> Domain.range(1, length)).toList()
            : written;
    List<Integer> wanted = axes.stream().map(Domain::size).toList();
    double count = wanted.stream().mapToDouble(size -> size).reduce(1, (a, b) -> a * b);
    if (!shape.equals(wanted) && !(shape.size() == 1 && shape.get(0) == count)) {
      throw Fault.at(
          node,
          Codes.SHAPE,
          Spelling.code(name) + " needs " + describe(wanted) + ", but this is " + describe(shape));
    } else if (axes.size() > Limits.DIMENSIONS) {
      throw Fault.limit(node, "this array has more than", Limits.DIMENSIONS, "dimensions");
    }
    List<Scalar> cells = interpreter.flatten(value, node);
    interpreter.work().spend((long) cells.size() * Work.KEPT_VALUE, node);
    if (cells.isEmpty()) {
      return new Array(axes, cells, null);
    }
    Sort sort = Types.common(cells, node);
    List<Scalar> aligned = Quantities.comparable(cells, node);
    List<Integer> values = aligned.stream().map(cell -> Interpreter.constant(cell, node)).toList();
    return new Array(
        axes, cells, new ConstantArray(name, axes, sort, values, Quantities.common(aligned)));
  }

  /** A shape in words. */
  public static String describe(List<Integer> shape) {
    if (shape.isEmpty()) {
      return "a single value";
    }
    return "a list of " + shape.stream().map(String::valueOf).collect(Collectors.joining(" by "));
  }
}
