package dev.acq.export.program;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes variables as a format's identifiers and indices. */
public final class Cells {
  private final Vocabulary vocabulary;
  private final Map<Integer, String> byFirstVariable = new HashMap<>();

  public Cells(Program program, Identifiers identifiers) {
    this.vocabulary = program.vocabulary();
    List<ArrayShape> shapes = program.shapes();
    List<String> names = identifiers.claim(shapes.stream().map(ArrayShape::name).toList(), "v");
    for (int i = 0; i < names.size(); i++) {
      byFirstVariable.put(shapes.get(i).first(), names.get(i));
    }
  }

  public String identifier(ArrayShape shape) {
    return Objects.requireNonNull(byFirstVariable.get(shape.first()));
  }

  /** A variable with indices that count from 0, as {@code grid[0,3]} or {@code grid[0][3]}. */
  public String counted(int variable, String betweenIndices) {
    ArrayShape shape = vocabulary.variable(variable).shape();
    return identifier(shape) + brackets(Arrays.stream(shape.positionsOf(variable)), betweenIndices);
  }

  /** The identifier with the length of each dimension. */
  public String sizes(ArrayShape shape, String betweenIndices) {
    return brackets(shape.axes().stream().mapToInt(Domain::size), betweenIndices);
  }

  private static String brackets(IntStream numbers, String between) {
    StringJoiner text = new StringJoiner(between, "[", "]").setEmptyValue("");
    numbers.forEach(number -> text.add(Integer.toString(number)));
    return text.toString();
  }
}
