package dev.acq.patterns.places;

import dev.acq.core.term.Comparison;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.places.Places.Trait;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The places of pairs of cells that the shape of an array suggests. */
final class PairPlaces {
  /** Longer axes are not paired each with each, since the work would grow with their square. */
  static final int MOST_PAIRED = 100;

  private static final int MOST_PAIRED_ITEMS = 12;
  private static final int FARTHEST = 3;
  private static final int[][] STEPS = {{1, 1}, {1, -1}, {1, 2}, {1, -2}, {2, 1}, {2, -1}};

  private final Shape shape;
  private final Consumer<Places> visitor;

  PairPlaces(Shape shape, Consumer<Places> visitor) {
    this.shape = shape;
    this.visitor = visitor;
  }

  void all() {
    for (int axis = 0; axis < shape.rank(); axis++) {
      if (shape.isRange(axis)) {
        for (int distance = 1;
            distance <= Math.min(FARTHEST, shape.shortest(axis) - 2);
            distance++) {
          atDistance(axis, distance);
        }
        mirrored(axis);
      }
      int most = shape.axis(axis).isOrdered() ? MOST_PAIRED : MOST_PAIRED_ITEMS;
      if (shape.rank() > 1
          && shape.axis(axis).kind() != Axis.Kind.DATES
          && shape.longest(axis) <= most) {
        lines(axis);
      }
    }
    if (shape.rank() == 1 && shape.isRange(0) && shape.longest(0) <= MOST_PAIRED) {
      eachWithEach();
    } else if (shape.rank() == 2 && shape.isRange(0) && shape.isRange(1)) {
      Stream.of(STEPS).forEach(this::atStep);
      transposed();
    }
  }

  private void atDistance(int axis, int distance) {
    String partner = distance == 1 ? "the next" : "the one " + distance + " further on";
    int complexity = distance - 1;
    both(
        layout -> {
          Formula[] index = shape.across(layout, axis);
          Formula at =
              layout
                  .within()
                  .between(axis, shape.first(axis), shape.last(axis).plus(-distance))
                  .parameter();
          layout.pair(
              Shape.with(index, axis, at), Shape.with(index, axis, at.plus(distance)), partner);
          layout.growingWith(shape.size(axis));
          return shape.eachLine(layout, axis);
        },
        complexity);
  }

  private void mirrored(int axis) {
    Layout layout = shape.layout();
    Formula[] index = shape.across(layout, axis);
    Generator at = layout.over(axis);
    Formula opposite = shape.last(axis).plus(shape.first(axis)).minus(at.parameter());
    at.where(at.parameter().is(Comparison.LESS, opposite));
    layout.pair(
        Shape.with(index, axis, at.parameter()),
        Shape.with(index, axis, opposite),
        "the one opposite");
    visitor.accept(layout.singly(shape.eachLine(layout, axis), "pair", 3));
  }

  /** Two lines side by side: any two, and each with the next. */
  private void lines(int axis) {
    String noun = Nouns.of(shape.array(), axis);
    for (boolean adjacent : shape.isRange(axis) ? List.of(false, true) : List.of(false)) {
      Layout layout = shape.layout();
      Formula one;
      Formula other;
      if (adjacent) {
        one =
            layout
                .between(axis, shape.first(axis), shape.last(axis).plus(-1))
                .called(noun)
                .parameter();
        other = one.plus(1);
      } else if (shape.isRange(axis)) {
        one = layout.over(axis).parameter();
        other = layout.between(axis, one.plus(1), shape.last(axis)).called(noun).parameter();
      } else {
        one = layout.over(axis).parameter();
        Generator second = layout.over(axis);
        other = second.where(second.parameter().is(Comparison.UNEQUAL, one)).parameter();
      }
      Formula[] index = shape.across(layout.within(), axis);
      layout
          .pair(Shape.with(index, axis, one), Shape.with(index, axis, other), "the one beside it")
          .with(Trait.ADJACENT_LINES, adjacent)
          .growingWith(shape.size(axis == 0 ? 1 : 0));
      String where =
          adjacent ? "for each " + noun + " and the next" : "for any two " + Nouns.plural(noun);
      visitor.accept(layout.places(where, "pair", "pair", 1));
    }
  }

  private void eachWithEach() {
    both(
        layout -> {
          Formula one = layout.over(0).parameter();
          Formula other = layout.between(0, one.plus(1), shape.last(0)).parameter();
          layout
              .pair(new Formula[] {one}, new Formula[] {other}, "any later one")
              .growingWith(shape.size(0));
          return shape.eachLine(layout, 0);
        },
        1);
    Layout layout = shape.layout();
    Formula distance =
        layout.numbers(Formula.of(1), shape.size(0).plus(-1)).called("distance").parameter();
    Formula at =
        layout.within().between(0, shape.first(0), shape.last(0).minus(distance)).parameter();
    layout
        .pair(new Formula[] {at}, new Formula[] {at.plus(distance)}, "the one at that distance")
        .growingWith(shape.size(0));
    visitor.accept(layout.places("for each distance", "distance", "pair", 2));
  }

  private void atStep(int[] step) {
    Layout layout = shape.layout();
    Formula[] index = new Formula[2];
    Formula[] other = new Formula[2];
    for (int axis = 0; axis < 2; axis++) {
      Formula low = shape.first(axis).plus(Math.max(0, -step[axis]));
      index[axis] =
          layout.between(axis, low, shape.last(axis).plus(-Math.max(0, step[axis]))).parameter();
      other[axis] = index[axis].plus(step[axis]);
    }
    String partner =
        "the one "
            + step[0]
            + " down and "
            + Math.abs(step[1])
            + (step[1] > 0 ? " right" : " left");
    visitor.accept(
        layout.pair(index, other, partner).singly("", "pair", 1 + step[0] + Math.abs(step[1])));
  }

  private void transposed() {
    if (shape.axis(0).equals(shape.axis(1))) {
      Layout layout = shape.layout();
      Formula row = layout.over(0).parameter();
      Formula column = layout.between(1, row.plus(1), shape.last(1)).parameter();
      layout.pair(
          new Formula[] {row, column},
          new Formula[] {column, row},
          "its mirror image in the diagonal");
      visitor.accept(layout.singly("", "pair", 1));
    }
  }

  /** The pairs together, and each alone. The function lays them out and opens the sentence. */
  private void both(Function<Layout, String> pairs, int complexity) {
    Layout together = shape.layout();
    visitor.accept(together.places(pairs.apply(together), "line", "pair", complexity));
    Layout alone = shape.layout();
    visitor.accept(alone.singly(pairs.apply(alone), "pair", complexity));
  }
}
