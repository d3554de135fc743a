package dev.acq.tables.plans;

import dev.acq.core.source.Location;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a plan gives for one declared name.
 *
 * @param keys for each axis, the cells that name its indices; empty where they count by position
 * @param cells row by row; null where the file has no place for one
 */
public record Entry(
    List<Integer> shape, List<List<Cell>> keys, List<@Nullable Cell> cells, Location location) {
  public static Entry positional(
      List<Integer> shape, List<@Nullable Cell> cells, Location location) {
    return new Entry(shape, Collections.nCopies(shape.size(), List.of()), cells, location);
  }

  public Stream<Cell> present() {
    return cells.stream().filter(Objects::nonNull);
  }
}
