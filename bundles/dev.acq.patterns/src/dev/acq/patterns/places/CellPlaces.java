package dev.acq.patterns.places;

import dev.acq.core.Calendar;
import dev.acq.core.term.Comparison;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.places.Places.Trait;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places of cells that the shape of an array suggests. */
final class CellPlaces {
  private static final int MOST_BLOCK_SIDE = 8;
  private static final int WEEK = 7;
  private static final int LONGEST_WINDOW = 5;

  private final Shape shape;
  private final Consumer<Places> visitor;

  CellPlaces(Shape shape, Consumer<Places> visitor) {
    this.shape = shape;
    this.visitor = visitor;
  }

  /** Each cell, all cells, and every line or slice. */
  void plain() {
    Layout layout = shape.layout();
    layout.cell(shape.across(layout, -1));
    int[] named =
        IntStream.range(0, shape.rank())
            .filter(
                axis ->
                    layout.isFiltered(axis)
                        || (shape.rank() == 1 && shape.axis(0).name().isPresent()))
            .toArray();
    String where = named.length == 0 ? "" : shape.each(layout, named);
    visitor.accept(layout.singly(where, "cell", 0));
    for (int fixed =
            shape.filter() == null || (shape.rank() == 1 && !shape.filter().isNarrow()) ? 0 : 1;
        fixed < (1 << shape.rank()) - 1;
        fixed++) {
      slices(fixed);
    }
  }

  private void slices(int fixedAxes) {
    int[] fixed =
        IntStream.range(0, shape.rank()).filter(axis -> (fixedAxes >> axis & 1) == 1).toArray();
    int[] free =
        IntStream.range(0, shape.rank()).filter(axis -> (fixedAxes >> axis & 1) == 0).toArray();
    Layout layout = shape.layout();
    Formula[] index = new Formula[shape.rank()];
    IntStream.of(fixed).forEach(axis -> index[axis] = layout.over(axis).parameter());
    layout.within();
    IntStream.of(free).forEach(axis -> index[axis] = layout.over(axis).parameter());
    boolean isLine = free.length == 1;
    // How many are needed on a day does not grow with the people who could be asked.
    boolean isDemand = isLine && fixed.length > 0 && !shape.axis(free[0]).isOrdered();
    layout
        .cell(index)
        .with(Trait.SOLID)
        .with(Trait.WHOLE, fixed.length == 0)
        .with(
            Trait.SEQUENCE,
            isLine && shape.axis(free[0]).isOrdered() && !layout.isFiltered(free[0]))
        .growingWith(
            isDemand
                ? null
                : IntStream.of(free).mapToObj(shape::size).reduce(Formula::times).orElseThrow());
    String where = fixed.length > 0 ? shape.each(layout, fixed) : "";
    String place =
        fixed.length == 0 ? "plan" : fixed.length == 1 ? Nouns.of(shape.array(), fixed[0]) : "line";
    String item = isLine && shape.axis(free[0]).kind() == Axis.Kind.DATES ? "day" : "cell";
    visitor.accept(layout.places(where, place, item, isLine || fixed.length == 0 ? 0 : 1));
  }

  /** The first and the last cell of a list. */
  void ends() {
    if (shape.rank() == 1 && shape.isRange(0)) {
      visitor.accept(shape.layout().cell(shape.first(0)).singly("in the first cell", "plan", 1));
      visitor.accept(shape.layout().cell(shape.last(0)).singly("in the last cell", "plan", 1));
    }
  }

  void blocks() {
    if (shape.rank() == 1 && shape.isRange(0)) {
      sides(0).forEach(side -> block(List.of(side)));
    } else if (shape.rank() == 2 && shape.isRange(0) && shape.isRange(1)) {
      sides(0).forEach(height -> sides(1).forEach(width -> block(List.of(height, width))));
    }
  }

  /** The inputs and small numbers that divide an axis in every instance. */
  private List<Formula> sides(int axis) {
    Map<List<Integer>, Formula> sides = new LinkedHashMap<>();
    Stream.concat(
            shape.seen().numbers().stream().map(Formula::cell),
            IntStream.rangeClosed(2, MOST_BLOCK_SIDE).mapToObj(Formula::of))
        .filter(
            side ->
                shape
                    .seen()
                    .always(each -> divides(side.in(each), shape.indices(each, axis).size())))
        .forEach(
            side ->
                sides.putIfAbsent(shape.seen().instances().stream().map(side::in).toList(), side));
    return List.copyOf(sides.values());
  }

  private static boolean divides(int side, int length) {
    return side > 1 && side < length && length % side == 0;
  }

  private void block(List<Formula> sides) {
    Layout layout = shape.layout();
    Formula[] index = new Formula[sides.size()];
    for (int axis = 0; axis < index.length; axis++) {
      Generator corner = layout.over(axis);
      Formula start = corner.parameter();
      corner
          .where(start.minus(shape.first(axis)).mod(sides.get(axis)).is(Formula.of(0)))
          .where(start.plus(sides.get(axis)).plus(-1).is(Comparison.AT_MOST, shape.last(axis)));
      index[axis] = start;
    }
    layout.within();
    Arrays.setAll(
        index,
        axis ->
            layout
                .between(axis, index[axis], index[axis].plus(sides.get(axis)).plus(-1))
                .parameter());
    String size = sides.stream().map(Formula::source).collect(Collectors.joining(" by "));
    visitor.accept(
        layout
            .cell(index)
            .with(Trait.SOLID)
            .places("in each block of " + size, "block", "cell", 1));
  }

  void diagonals() {
    if (shape.rank() != 2 || !shape.isRange(0) || !shape.isRange(1)) {
      return;
    }
    for (boolean falling : List.of(true, false)) {
      String name = falling ? "diagonal" : "antidiagonal";
      if (shape.axis(0).equals(shape.axis(1))) {
        Layout main = shape.layout();
        Formula row = main.over(0).parameter();
        main.cell(row, falling ? row : shape.last(1).plus(shape.first(1)).minus(row))
            .with(Trait.SOLID)
            .growingWith(shape.size(0));
        visitor.accept(main.places("on the main " + name, "plan", "cell", 1));
      }
      Layout each = shape.layout();
      Formula line =
          (falling
                  ? each.numbers(
                      shape.first(1).minus(shape.last(0)), shape.last(1).minus(shape.first(0)))
                  : each.numbers(
                      shape.first(0).plus(shape.first(1)), shape.last(0).plus(shape.last(1))))
              .called(name)
              .parameter();
      Generator row = each.within().over(0);
      Formula column = falling ? line.plus(row.parameter()) : line.minus(row.parameter());
      row.where(column.isIndexOf(shape.array(), 1));
      each.cell(row.parameter(), column).growingWith(shape.size(0));
      visitor.accept(each.places("on each " + name, name, "cell", 2));
    }
  }

  /** Calendar weeks, and every stretch of a few indices along the last axis. */
  void windows() {
    int along = shape.rank() - 1;
    if (along < 0 || !shape.axis(along).isArithmetic() || shape.layout().isFiltered(along)) {
      return;
    }
    if (shape.axis(along).kind() == Axis.Kind.DATES) {
      Layout layout = shape.layout();
      Formula[] index = shape.across(layout, along);
      Formula week = layout.weeks(along).parameter();
      Generator day = layout.within().over(along);
      day.where(day.parameter().call("week", Calendar::week).is(week));
      layout.cell(Shape.with(index, along, day.parameter())).with(Trait.WINDOWS);
      visitor.accept(
          layout.places(
              joined(shape.eachLine(layout, along), "in each calendar week"), "week", "day", 0));
      window(along, Formula.of(WEEK));
    } else {
      IntStream.rangeClosed(2, LONGEST_WINDOW)
          .mapToObj(Formula::of)
          .forEach(length -> window(along, length));
      shape.seen().numbers().forEach(input -> window(along, Formula.cell(input)));
    }
  }

  private void window(int along, Formula length) {
    if (!shape
        .seen()
        .always(
            each ->
                length.in(each) > 1
                    && 2 * length.in(each) <= shape.indices(each, along).size() + 1)) {
      return;
    }
    Layout layout = shape.layout();
    Formula[] index = shape.across(layout, along);
    Generator start = layout.over(along);
    Formula end =
        length.source().matches("\\d+")
            ? start.parameter().plus(Integer.parseInt(length.source()) - 1)
            : start.parameter().plus(length).plus(-1);
    start.where(end.isIndexOf(shape.array(), along));
    layout.within();
    Generator cell;
    if (shape.isRange(along)) {
      cell = layout.between(along, start.parameter(), end);
    } else {
      cell = layout.over(along);
      cell.where(cell.parameter().is(Comparison.AT_LEAST, start.parameter()))
          .where(cell.parameter().is(Comparison.AT_MOST, end));
    }
    String item = shape.axis(along).kind() == Axis.Kind.DATES ? "day" : "cell";
    String where =
        joined(
            shape.eachLine(layout, along), "in any " + length.source() + " " + item + "s in a row");
    layout.cell(Shape.with(index, along, cell.parameter())).with(Trait.WINDOWS);
    visitor.accept(layout.places(where, "stretch", item, 3));
  }

  /** Three cells of which the indices of two add up to that of the third. */
  void sums() {
    if (shape.rank() == 0
        || shape.rank() > 2
        || !shape.isRange(0)
        || shape.longest(0) > PairPlaces.MOST_PAIRED) {
      return;
    }
    Layout layout = shape.layout();
    Formula[] index = shape.across(layout, 0);
    Formula one = layout.over(0).parameter();
    Generator other = layout.between(0, one, shape.last(0));
    Formula sum = one.plus(other.parameter());
    other.where(sum.isIndexOf(shape.array(), 0));
    layout.within().with(Trait.WINDOWS);
    Stream.of(one, other.parameter(), sum).forEach(each -> layout.cell(Shape.with(index, 0, each)));
    String where = joined(shape.eachLine(layout, 0), "among three cells whose indices add up");
    visitor.accept(layout.places(where, "triple", "cell", 2));
  }

  static String joined(String first, String second) {
    return first.isEmpty() ? second : first + ", " + second;
  }
}
