package dev.acq.patterns.places;

import dev.acq.core.Domain;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An array under one filter or none, with what the catalogues of places ask about it. */
record Shape(Declaration array, Observations seen, @Nullable Filter filter) {
  Layout layout() {
    return new Layout(array, seen.schema(), filter);
  }

  int rank() {
    return array.rank();
  }

  Axis axis(int axis) {
    return array.axes().get(axis);
  }

  /** Whether its indices count up without a gap, and none is filtered out. */
  boolean isRange(int axis) {
    return axis(axis).kind() == Axis.Kind.NUMBERS
        && (filter == null || !filter.axis().equals(axis(axis)))
        && seen.always(each -> indices(each, axis).isInterval());
  }

  Domain indices(Instance instance, int axis) {
    return instance.block(array).axes().get(axis);
  }

  int shortest(int axis) {
    return seen.least(each -> indices(each, axis).size());
  }

  int longest(int axis) {
    return seen.most(each -> indices(each, axis).size());
  }

  Formula size(int axis) {
    return Formula.size(array, axis);
  }

  Formula first(int axis) {
    return Formula.first(array, axis);
  }

  Formula last(int axis) {
    return Formula.last(array, axis);
  }

  /**
   * Makes generators for all axes but one, and gives an index in which that one is still to set.
   */
  Formula[] across(Layout layout, int except) {
    Formula[] index = new Formula[rank()];
    Arrays.setAll(index, axis -> axis == except ? Formula.of(0) : layout.over(axis).parameter());
    return index;
  }

  /** Opens a sentence about each line along an axis. */
  String eachLine(Layout layout, int along) {
    if (rank() == 1) {
      return "";
    }
    return each(layout, IntStream.range(0, rank()).filter(axis -> axis != along).toArray());
  }

  /** Opens a sentence about each index of some axes. */
  String each(Layout layout, int... axes) {
    String nouns = IntStream.of(axes).mapToObj(layout::each).collect(Collectors.joining(" and "));
    Axis first = axis(axes[0]);
    String preposition =
        first.kind() == Axis.Kind.DATES
            ? "on"
            : first.name().isPresent() || rank() != 2 ? "for" : "in";
    return preposition + " each " + nouns;
  }

  static Formula[] with(Formula[] index, int axis, Formula value) {
    Formula[] changed = index.clone();
    changed[axis] = value;
    return changed;
  }
}
