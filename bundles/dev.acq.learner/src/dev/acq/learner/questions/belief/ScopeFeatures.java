package dev.acq.learner.questions.belief;

import dev.acq.core.Vocabulary;
import dev.acq.learner.questions.settings.Settings.Prior;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Describes a scope by how its variables' arrays, indices and blocks relate, so that like scopes
 * share traits.
 */
final class ScopeFeatures {
  /** What a trait is about. */
  private enum Aspect {
    ARRAYS,
    POSITION,
    SAME_INDEX,
    SAME_INDICES,
    STEP,
    STEPS,
    STEPS_AT_POSITIONS,
    SAME_BLOCK,
    SAME_DIAGONAL,
    SPAN
  }

  private final Prior prior;
  private final List<ArrayPosition> arrayPositions;

  ScopeFeatures(Vocabulary vocabulary, Prior prior) {
    this.prior = prior;
    arrayPositions = ArrayPosition.of(vocabulary);
  }

  /** Each trait is a number that stands for one fact about the scope. */
  List<Long> traits(int[] scope) {
    List<ArrayPosition> cells = Arrays.stream(scope).mapToObj(arrayPositions::get).toList();
    long arrays = trait(Aspect.ARRAYS, cells.size());
    for (ArrayPosition cell : cells.subList(0, Math.min(cells.size(), prior.describedArity()))) {
      arrays = mix(arrays, cell.array());
    }
    List<Long> traits = new ArrayList<>(List.of(arrays));
    if (cells.size() == 2) {
      describePair(cells.get(0), cells.get(1), arrays, traits);
    } else if (!cells.isEmpty()) {
      describeSet(cells, arrays, traits);
    }
    return traits;
  }

  private void describePair(
      ArrayPosition first, ArrayPosition second, long arrays, List<Long> traits) {
    int axes = Math.min(first.axes(), second.axes());
    long same = trait(Aspect.SAME_INDICES, arrays);
    long steps = trait(Aspect.STEPS, arrays);
    long stepsAtPositions = trait(Aspect.STEPS_AT_POSITIONS, arrays);
    for (int axis = 0; axis < axes; axis++) {
      int step = step(first, second, axis);
      traits.add(mix(trait(Aspect.SAME_INDEX, axis), step == 0 ? 1 : 0));
      traits.add(mix(mix(trait(Aspect.STEP, arrays), axis), clip(step, prior.farthestStep())));
      same = mix(same, step == 0 ? 1 : 0);
      steps = mix(steps, clip(step, 2));
      // A rule often joins particular slots of consecutive days, whichever the days and the people.
      if (axis > 0 && first.extents().get(axis) <= prior.shortAxis()) {
        stepsAtPositions =
            mix(mix(stepsAtPositions, first.positions().get(axis)), second.positions().get(axis));
      } else {
        stepsAtPositions = mix(stepsAtPositions, clip(step, 2));
      }
      if (axis > 0 && axis < axes - 1) {
        traits.add(steps);
      }
      if (axis > 0 && first.extents().get(axis) <= prior.shortAxis()) {
        traits.add(stepsAtPositions);
      }
    }
    if (axes > 1) {
      traits.add(same);
      traits.add(steps);
    }
    if (axes == 2 && Math.abs(step(first, second, 0)) == Math.abs(step(first, second, 1))) {
      traits.add(trait(Aspect.SAME_DIAGONAL, arrays));
    }
    if (first.array() == second.array()) {
      List<Long> blocks = new ArrayList<>();
      addBlocks(first, second, 0, trait(Aspect.SAME_BLOCK, arrays), blocks);
      traits.addAll(blocks);
    }
  }

  /**
   * One trait for each shape of block, smaller than the array on every axis, of which one holds
   * both cells.
   */
  private void addBlocks(
      ArrayPosition first, ArrayPosition second, int axis, long block, List<Long> blocks) {
    if (axis == Math.min(2, first.axes())) {
      blocks.add(block);
      return;
    }
    int extent = first.extents().get(axis);
    for (int side = 2;
        side <= Math.min(extent / 2, prior.blockShapes()) && blocks.size() < prior.blockShapes();
        side++) {
      if (extent % side == 0
          && first.positions().get(axis) / side == second.positions().get(axis) / side) {
        addBlocks(first, second, axis + 1, mix(block, side), blocks);
      }
    }
  }

  private static void describeSet(List<ArrayPosition> cells, long arrays, List<Long> traits) {
    int axes = cells.stream().mapToInt(ArrayPosition::axes).min().orElse(0);
    long spans = trait(Aspect.STEPS, arrays);
    for (int axis = 0; axis < axes; axis++) {
      int low = Integer.MAX_VALUE;
      int high = 0;
      for (ArrayPosition cell : cells) {
        low = Math.min(low, cell.positions().get(axis));
        high = Math.max(high, cell.positions().get(axis));
      }
      // Either it lies in one line, or it is a run of neighbours, or it is scattered.
      int span = low == high ? 0 : high - low < cells.size() ? 1 : 2;
      spans = mix(spans, span);
      traits.add(
          low == high
              ? mix(mix(trait(Aspect.POSITION, arrays), axis), low)
              : mix(mix(trait(Aspect.SPAN, arrays), axis), span));
    }
    if (axes > 1 && cells.size() > 1) {
      traits.add(spans);
    }
  }

  private static int step(ArrayPosition first, ArrayPosition second, int axis) {
    return second.positions().get(axis) - first.positions().get(axis);
  }

  private static int clip(int step, int limit) {
    return Math.max(-limit, Math.min(limit, step));
  }

  private static long trait(Aspect aspect, long detail) {
    return mix(aspect.name().hashCode(), detail);
  }

  static long mix(long trait, long detail) {
    long mixed = (trait * 31 + detail + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
