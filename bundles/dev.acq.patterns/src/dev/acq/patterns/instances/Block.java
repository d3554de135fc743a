package dev.acq.patterns.instances;

import dev.acq.core.ArrayShape;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A declaration in one instance: variables from {@link #first} on, or known values. Thread-safe.
 */
public final class Block {
  private final List<Domain> axes;
  private final Domain domain;
  private final int first;
  private final int[] cells;
  private final int size;
  private volatile @Nullable Map<Integer, int[]> indicesByValue;

  private Block(List<Domain> axes, Domain domain, int first, int[] cells) {
    this.axes = axes;
    this.domain = domain;
    this.first = first;
    this.cells = cells;
    this.size = axes.stream().mapToInt(Domain::size).reduce(1, Math::multiplyExact);
  }

  public static Block of(ArrayShape variables) {
    return new Block(variables.axes(), variables.domain(), variables.first(), new int[0]);
  }

  /** For values row by row. */
  public static Block of(List<Domain> axes, Sort sort, Unit unit, int[] cells) {
    return new Block(axes, Domain.of(sort, cells).in(unit), -1, cells);
  }

  public List<Domain> axes() {
    return axes;
  }

  /** Of known values, those that occur. */
  public Domain domain() {
    return domain;
  }

  public int first() {
    return first;
  }

  public int size() {
    return size;
  }

  /** The known values, row by row. The array must not be changed. */
  public int[] cells() {
    return cells;
  }

  /** How many cells lie between neighbours along an axis. */
  public int stride(int axis) {
    int stride = 1;
    for (int later = axis + 1; later < axes.size(); later++) {
      stride *= axes.get(later).size();
    }
    return stride;
  }

  /** For each cell, its position along an axis. */
  public int[] positions(int axis) {
    int stride = stride(axis);
    int length = axes.get(axis).size();
    return IntStream.range(0, size).map(cell -> cell / stride % length).toArray();
  }

  /** The indices at which a known column has this value. */
  public int[] indicesOf(int value) {
    Map<Integer, int[]> index = indicesByValue;
    if (index == null) {
      Map<Integer, IntStream.Builder> found = new HashMap<>();
      for (int cell = 0; cell < size; cell++) {
        found.computeIfAbsent(cells[cell], key -> IntStream.builder()).add(axes.get(0).value(cell));
      }
      index =
          found.entrySet().stream()
              .collect(
                  Collectors.toMap(Map.Entry::getKey, each -> each.getValue().build().toArray()));
      indicesByValue = index;
    }
    return index.getOrDefault(value, new int[0]);
  }
}
