package dev.acq.grounder.library;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways of pairing cells that the shape of an array suggests. */
final class Pairings {
  private final int[] shape;
  private final int size;
  private final Consumer<Pairing> visitor;
  private final Set<List<List<Integer>>> seen = new HashSet<>();

  private Pairings(int[] shape, Consumer<Pairing> visitor) {
    this.shape = shape;
    this.size = IntStream.of(shape).reduce(1, (a, b) -> a * b);
    this.visitor = visitor;
  }

  /** Visits each that pairs some cells, and of those that pair the same cells only the first. */
  static void visit(int[] shape, Consumer<Pairing> visitor) {
    Pairings pairings = new Pairings(shape, visitor);
    pairings.lines();
    pairings.group(
        "among all cells of", pairings.axes(axis -> true), new Pairing.Any(), cell -> List.of());
    pairings.blocks(new int[shape.length], 0);
    pairings.diagonals();
    pairings.neighbours();
  }

  private void lines() {
    for (int axis = shape.length - 1; axis >= 0 && shape.length > 1; axis--) {
      int along = axis;
      group(
          "in each " + line(axis) + " of",
          List.of(along),
          new Pairing.Any(),
          cell -> without(cell, along));
    }
    for (int axis = 0; axis < shape.length && shape.length > 2; axis++) {
      int fixed = axis;
      group(
          "in each slice across dimension " + (axis + 1) + " of",
          axes(other -> other != fixed),
          new Pairing.Any(),
          cell -> List.of(cell[fixed]));
    }
  }

  private String line(int axis) {
    return shape.length > 2 ? "line along dimension " + (axis + 1) : axis == 1 ? "row" : "column";
  }

  private void blocks(int[] block, int axis) {
    if (axis == shape.length) {
      String name =
          IntStream.of(block).mapToObj(Integer::toString).collect(Collectors.joining("x"))
              + (axis == 1 ? "-cell" : "");
      group(
          "in each " + name + " block of",
          axes(each -> block[each] > 1),
          new Pairing.InBlock(IntStream.of(block).boxed().toList()),
          cell -> IntStream.range(0, axis).mapToObj(i -> cell[i] / block[i]).toList());
      return;
    }
    for (int length = 1; length <= shape[axis]; length++) {
      if (shape[axis] % length == 0) {
        block[axis] = length;
        blocks(block, axis + 1);
      }
    }
  }

  private void diagonals() {
    for (int first = 0; first < shape.length; first++) {
      for (int second = first + 1; second < shape.length; second++) {
        String plane =
            shape.length == 2
                ? " of"
                : " in dimensions " + (first + 1) + " and " + (second + 1) + " of";
        diagonal("on each diagonal" + plane, first, second, -1);
        diagonal("on each antidiagonal" + plane, first, second, 1);
      }
    }
  }

  private void diagonal(String phrase, int first, int second, int sign) {
    group(
        phrase,
        List.of(first, second),
        new Pairing.OnDiagonal(sign),
        cell -> {
          cell[first] += sign * cell[second];
          return without(cell, second);
        });
  }

  private void neighbours() {
    for (int distance = 1; distance <= 2; distance++) {
      int stride = 1;
      for (int axis = shape.length - 1; axis >= 0; stride *= shape[axis--]) {
        List<int[]> pairs = new ArrayList<>();
        for (int offset = 0; offset < size; offset++) {
          if (cellAt(offset)[axis] + distance < shape[axis]) {
            pairs.add(new int[] {offset, offset + distance * stride});
          }
        }
        String place = shape.length == 1 ? " in" : " in each " + line(axis) + " of";
        offer(
            new Pairing(
                (distance == 1 ? "between neighbours" : "between cells 2 apart") + place,
                pairs,
                List.of(axis),
                new Pairing.Apart(distance)));
      }
    }
  }

  private List<Integer> axes(IntPredicate test) {
    return IntStream.range(0, shape.length).filter(test).boxed().toList();
  }

  private void group(
      String phrase, List<Integer> free, Pairing.Link link, Function<int[], List<Integer>> key) {
    Map<List<Integer>, IntStream.Builder> groups = new LinkedHashMap<>();
    for (int offset = 0; offset < size; offset++) {
      groups.computeIfAbsent(key.apply(cellAt(offset)), unused -> IntStream.builder()).add(offset);
    }
    offer(
        new Pairing(
            phrase,
            groups.values().stream()
                .map(group -> group.build().toArray())
                .filter(group -> group.length > 1)
                .toList(),
            free,
            link));
  }

  private void offer(Pairing pairing) {
    List<int[]> groups = pairing.groups();
    if (!groups.isEmpty()
        && seen.add(groups.stream().map(group -> IntStream.of(group).boxed().toList()).toList())) {
      visitor.accept(pairing);
    }
  }

  private int[] cellAt(int offset) {
    int[] cell = new int[shape.length];
    int rest = offset;
    for (int axis = shape.length - 1; axis >= 0; axis--) {
      cell[axis] = rest % shape[axis];
      rest /= shape[axis];
    }
    return cell;
  }

  private static List<Integer> without(int[] cell, int axis) {
    return IntStream.range(0, cell.length).filter(i -> i != axis).mapToObj(i -> cell[i]).toList();
  }
}
