package dev.acq.patterns.places;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.core.term.Comparison;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places that inputs mark out along the first axis of an array. */
final class InputPlaces {
  private static final int MOST_GROUPING_COLUMNS = 8;

  private final Shape shape;
  private final Observations seen;
  private final Consumer<Places> visitor;
  private final List<Declaration> grouping;

  InputPlaces(Shape shape, Consumer<Places> visitor) {
    this.shape = shape;
    this.seen = shape.seen();
    this.visitor = visitor;
    this.grouping =
        seen.columns(shape.axis(0)).stream()
            .filter(this::groups)
            .limit(MOST_GROUPING_COLUMNS)
            .toList();
  }

  /** Whether rows often share a value of the column, without all doing so. */
  private boolean groups(Declaration column) {
    long rows = 0;
    long values = 0;
    for (Instance instance : seen.instances()) {
      rows += instance.block(column).size();
      values += instance.block(column).domain().size();
    }
    return values > seen.instances().size() && 3 * values <= 2 * rows;
  }

  /** Rows that agree in one or two columns, or share a value in either of two. */
  void groups() {
    for (int at = 0; at < grouping.size(); at++) {
      Declaration column = grouping.get(at);
      agreeing(List.of(column));
      for (Declaration other :
          shape.rank() == 1 ? grouping.subList(at + 1, grouping.size()) : List.<Declaration>of()) {
        if (haveLikeValues(column, other)) {
          either(column, other);
          reverse(column, other);
        } else if (shape.filter() == null) {
          agreeing(List.of(column, other));
        }
      }
      if (shape.rank() == 1) {
        seen.columns(shape.axis(0)).stream()
            .filter(order -> !order.equals(column) && numbersRows(order, column))
            .forEach(order -> steps(column, order));
      }
    }
  }

  private void agreeing(List<Declaration> columns) {
    Layout layout = shape.layout();
    List<Formula> values =
        columns.stream().map(each -> layout.valuesOf(List.of(each)).parameter()).toList();
    Formula[] index = shape.across(layout, 0);
    Generator row = layout.within().matching(columns.get(0), values.get(0));
    for (int at = 1; at < columns.size(); at++) {
      row.where(Formula.cell(columns.get(at), row.parameter()).is(values.get(at)));
    }
    String names =
        Stream.concat(
                columns.stream().map(Declaration::name),
                IntStream.range(1, shape.rank()).mapToObj(layout::each))
            .collect(Collectors.joining(" and "));
    // A few groups that every instance has get larger with it; others get more.
    boolean areFixed =
        columns.stream()
            .allMatch(
                column ->
                    seen.most(each -> each.block(column).domain().size())
                        == seen.least(each -> each.block(column).domain().size()));
    boolean growAlong = areFixed && shape.rank() == 1 && shape.longest(0) > shape.shortest(0);
    layout
        .cell(Shape.with(index, 0, row.parameter()))
        .growingWith(growAlong ? shape.size(0) : null);
    visitor.accept(
        layout.places("for each " + names, "group", "row", columns.size() + shape.rank() - 2));
  }

  private boolean haveLikeValues(Declaration one, Declaration other) {
    Set<Integer> values = seen.frequencies(one).keySet();
    long shared = values.stream().filter(seen.frequencies(other)::containsKey).count();
    return seen.domain(one).sort() == seen.domain(other).sort()
        && seen.domain(one).sort() != Sort.TRUTH
        && values.size() > 2
        && 4 * shared >= 3L * Math.max(values.size(), seen.frequencies(other).size());
  }

  private void either(Declaration one, Declaration other) {
    Layout layout = shape.layout();
    Formula value = layout.valuesOf(List.of(one, other)).parameter();
    Generator row = layout.within().over(0);
    Formula first = Formula.cell(one, row.parameter());
    Formula second = Formula.cell(other, row.parameter());
    row.where(
        Formula.condition(
            value + " in {" + first + ", " + second + "}",
            (instance, parameters) -> {
              int wanted = value.in(instance, parameters);
              return first.in(instance, parameters) == wanted
                      || second.in(instance, parameters) == wanted
                  ? 1
                  : 0;
            }));
    visitor.accept(
        layout
            .cell(row.parameter())
            .places("for each " + one.name() + " or " + other.name(), "group", "row", 0));
  }

  /** A row, and the one that has its values in two columns the other way round. */
  private void reverse(Declaration one, Declaration other) {
    Layout layout = shape.layout();
    Formula row = layout.over(0).parameter();
    Generator reverse = layout.matching(one, Formula.cell(other, row));
    reverse.where(Formula.cell(other, reverse.parameter()).is(Formula.cell(one, row)));
    reverse.where(
        row.is(
            seen.instances().get(0).block(one).axes().get(0).sort() == Sort.INTEGER
                ? Comparison.LESS
                : Comparison.UNEQUAL,
            reverse.parameter()));
    String partner = "the row with " + one.name() + " and " + other.name() + " swapped";
    layout
        .pair(new Formula[] {row}, new Formula[] {reverse.parameter()}, partner)
        .with(Places.Trait.UNORDERED_PAIRS);
    visitor.accept(layout.singly("", "pair", 1));
  }

  /** Whether a column counts up within each group of another, as the steps of a job do. */
  private boolean numbersRows(Declaration order, Declaration column) {
    return seen.isPlain(order)
        && seen.always(
            instance -> {
              Block groups = instance.block(column);
              Block numbers = instance.block(order);
              return groups
                  .domain()
                  .values()
                  .allMatch(
                      group -> {
                        int[] within =
                            IntStream.of(groups.indicesOf(group))
                                .map(row -> numbers.cells()[numbers.axes().get(0).indexOf(row)])
                                .toArray();
                        Domain distinct = Domain.of(Sort.INTEGER, within);
                        return distinct.size() == within.length && distinct.isInterval();
                      });
            });
  }

  private void steps(Declaration column, Declaration order) {
    Layout layout = shape.layout();
    Formula row = layout.over(0).parameter();
    Generator next = layout.matching(column, Formula.cell(column, row));
    next.where(Formula.cell(order, next.parameter()).is(Formula.cell(order, row).plus(1)));
    layout.pair(new Formula[] {row}, new Formula[] {next.parameter()}, "the next " + order.name());
    visitor.accept(layout.singly("for each " + column.name(), "pair", 0));
  }

  /** The cells that the rows of an input list, point to or mark. */
  void listed() {
    for (Declaration input : seen.schema().known()) {
      if (input.rank() == 2 && seen.pointsInto(input, shape.array(), 0)) {
        listedBy(input);
      } else if (shape.rank() == 1
          && input.isColumnOf(shape.axis(0))
          && seen.pointsInto(input, shape.array(), 0)) {
        pairs(
            layout -> {
              Formula row = layout.over(0).parameter();
              return layout.pair(
                  new Formula[] {row},
                  new Formula[] {Formula.cell(input, row)},
                  "that of its " + input.name());
            },
            "");
      }
      if (shape.rank() == 1 && input.rank() == 2 && isMask(input)) {
        markedBy(input);
      }
    }
  }

  private void listedBy(Declaration input) {
    Layout layout = shape.layout();
    Formula row = layout.over(input, 0).called(input.name()).parameter();
    Formula[] index = shape.across(layout, 0);
    Formula entry = layout.within().over(input, 1).parameter();
    layout.cell(Shape.with(index, 0, Formula.cell(input, row, entry))).with(Places.Trait.SOLID);
    String where = "for each row of " + input.name();
    visitor.accept(
        layout.places(
            shape.rank() == 1 ? where : where + " and " + Nouns.of(shape.array(), 1),
            "row",
            "cell",
            shape.rank() - 1));
    if (shape.rank() == 1
        && input.axes().get(1).isArithmetic()
        && seen.always(each -> each.block(input).axes().get(1).size() == 2)) {
      pairs(
          each -> {
            Formula pair = each.over(input, 0).called(input.name()).parameter();
            return each.pair(
                new Formula[] {Formula.cell(input, pair, Formula.first(input, 1))},
                new Formula[] {Formula.cell(input, pair, Formula.last(input, 1))},
                "the second");
          },
          "over the rows of " + input.name());
    }
  }

  private boolean isMask(Declaration input) {
    return seen.domain(input).sort() != Sort.SYMBOL
        && seen.frequencies(input).keySet().equals(Set.of(0, 1));
  }

  private void markedBy(Declaration mask) {
    Formula marked = seen.literal(mask, 1);
    for (int along = 0; along < 2; along++) {
      if (mask.axes().get(along).equals(shape.axis(0))) {
        Layout layout = shape.layout();
        Formula line = layout.over(mask, 1 - along).parameter();
        Generator cell = layout.within().over(0);
        cell.where(
            (along == 1
                    ? Formula.cell(mask, line, cell.parameter())
                    : Formula.cell(mask, cell.parameter(), line))
                .is(marked));
        String where =
            "among the cells that each "
                + Nouns.of(mask, 1 - along)
                + " of "
                + mask.name()
                + " marks";
        visitor.accept(layout.cell(cell.parameter()).places(where, "group", "cell", 1));
      }
    }
    if (mask.axes().stream().allMatch(shape.axis(0)::equals)) {
      pairs(
          layout -> {
            Formula one = layout.over(0).parameter();
            Generator other = layout.over(0);
            other.where(Formula.cell(mask, one, other.parameter()).is(marked));
            return layout.pair(
                new Formula[] {one}, new Formula[] {other.parameter()}, "the second");
          },
          "over the pairs that " + mask.name() + " marks");
    }
  }

  private void pairs(UnaryOperator<Layout> pairs, String where) {
    visitor.accept(pairs.apply(shape.layout()).singly(where, "pair", 1));
    visitor.accept(pairs.apply(shape.layout()).places(where, "plan", "pair", 1));
  }
}
