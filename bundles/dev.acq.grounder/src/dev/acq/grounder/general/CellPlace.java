package dev.acq.grounder.general;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Vocabulary;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Schema;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Says where in a grid some cells lie: {@code Nurse ana, Day 3 to 4}. */
public final class CellPlace {
  private static final List<String> UNNAMED = List.of("row", "column");

  private CellPlace() {}

  /** Empty unless they are of one grid, and share a row or a column or are neighbours there. */
  public static Optional<String> of(int[] variables, Vocabulary vocabulary, Schema schema) {
    List<ArrayShape> shapes =
        IntStream.of(variables)
            .mapToObj(each -> vocabulary.variable(each).shape())
            .distinct()
            .toList();
    if (shapes.size() != 1 || shapes.get(0).axes().size() != UNNAMED.size()) {
      return Optional.empty();
    }
    ArrayShape shape = shapes.get(0);
    Optional<Declaration> declared =
        schema.decided().stream().filter(each -> each.name().equals(shape.name())).findFirst();
    StringJoiner place = new StringJoiner(", ");
    for (int axis : new int[] {0, 1}) {
      Domain indices = shape.axes().get(axis);
      int[] positions =
          IntStream.of(variables)
              .map(each -> shape.positionsOf(each)[axis])
              .distinct()
              .sorted()
              .toArray();
      int first = positions[0];
      int last = positions[positions.length - 1];
      if (last - first + 1 == positions.length
          && (first == last || positions.length < indices.size())) {
        place.add(
            declared.flatMap(each -> each.axes().get(axis).name()).orElse(UNNAMED.get(axis))
                + " "
                + vocabulary.symbols().text(indices, indices.value(first))
                + (first == last
                    ? ""
                    : " to " + vocabulary.symbols().text(indices, indices.value(last))));
      }
    }
    return Optional.of(place.toString()).filter(text -> !text.isEmpty());
  }
}
