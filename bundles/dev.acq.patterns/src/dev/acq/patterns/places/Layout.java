package dev.acq.patterns.places;

import dev.acq.core.Calendar;
import dev.acq.core.Domain;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Schema;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds one {@link Places}. Generators run in the order in which they are made. */
final class Layout {
  private static final String LETTERS = "ijklpqrs";

  /** For the values that a measure runs over. */
  private static final String KEPT_LETTERS = "uv";

  private static final int FILTER_COMPLEXITY = 2;

  private final Declaration array;
  private final Schema schema;
  private final @Nullable Filter filter;
  private final List<Generator> generators = new ArrayList<>();
  private final List<Places.Item> items = new ArrayList<>();
  private final Set<Places.Trait> traits = EnumSet.noneOf(Places.Trait.class);
  private int outer;
  private @Nullable Formula extent;
  private String partner = "";

  Layout(Declaration array, Schema schema, @Nullable Filter filter) {
    this.array = array;
    this.schema = schema;
    this.filter = filter;
  }

  /** A generator over an axis of the array, narrowed by the filter. */
  Generator over(int axis) {
    return over(array, axis);
  }

  Generator over(Declaration other, int axis) {
    return over(
        other,
        axis,
        (instance, parameters) -> instance.block(other).axes().get(axis).values().toArray());
  }

  /** The same for the rows in which a column has a value, found without a search. */
  Generator matching(Declaration column, Formula value) {
    Generator rows =
        over(
            column,
            0,
            (instance, parameters) ->
                instance.block(column).indicesOf(value.in(instance, parameters)));
    return rows.where(Formula.cell(column, rows.parameter()).is(value));
  }

  private Generator over(Declaration other, int axis, Generator.Values values) {
    Axis set = other.axes().get(axis);
    Generator generator =
        add(
            set.name().orElse(""),
            set.source(),
            values,
            instance -> instance.block(other).axes().get(axis),
            set);
    if (other.rank() == 2 && set.name().isEmpty()) {
      generator.called(Nouns.of(other, axis));
    }
    return filter != null && filter.axis().equals(set)
        ? generator.where(filter.condition().apply(generator.parameter()))
        : generator;
  }

  /** A generator over the indices from one to another, all of which the axis must have. */
  Generator between(int axis, Formula low, Formula high) {
    return add(
        "",
        low.source() + ".." + high.source(),
        (instance, parameters) ->
            IntStream.rangeClosed(low.in(instance, parameters), high.in(instance, parameters))
                .toArray(),
        instance -> instance.block(array).axes().get(axis),
        array.axes().get(axis));
  }

  Generator numbers(Formula low, Formula high) {
    return add(
        "",
        low.source() + ".." + high.source(),
        (instance, parameters) ->
            IntStream.rangeClosed(low.in(instance, parameters), high.in(instance, parameters))
                .toArray(),
        instance -> Domain.range(0, 1),
        null);
  }

  /** A generator over the values that occur in some columns. */
  Generator valuesOf(List<Declaration> columns) {
    Declaration first = columns.get(0);
    return add(
            first.name(),
            columns.stream()
                .map(Declaration::source)
                .collect(Collectors.joining(", ", "values(", ")")),
            (instance, parameters) ->
                columns.stream()
                    .flatMapToInt(each -> instance.block(each).domain().values())
                    .distinct()
                    .toArray(),
            instance -> instance.block(first).domain(),
            null)
        .called(first.name());
  }

  /** A generator over the Mondays of the weeks that an axis of dates touches. */
  Generator weeks(int axis) {
    String day = name("day");
    return add(
            "week",
            "values(week(" + day + ") for " + day + " in " + array.axes().get(axis).source() + ")",
            (instance, parameters) ->
                instance
                    .block(array)
                    .axes()
                    .get(axis)
                    .values()
                    .map(Calendar::week)
                    .distinct()
                    .toArray(),
            instance -> instance.block(array).axes().get(axis),
            null)
        .called("the week of");
  }

  private Generator add(
      String hint,
      String set,
      Generator.Values values,
      Function<Instance, Domain> kind,
      @Nullable Axis axis) {
    Generator generator = new Generator(name(hint), generators.size(), set, values, kind, axis);
    generators.add(generator);
    return generator;
  }

  private String name(String hint) {
    String initial = hint.isEmpty() ? "" : hint.substring(0, 1).toLowerCase(Locale.ROOT);
    String letters =
        (initial.matches("[a-z]") && !KEPT_LETTERS.contains(initial) ? initial : "") + LETTERS;
    for (int round = 1; ; round++) {
      for (String letter : letters.split("")) {
        String name = letter + (round == 1 ? "" : Integer.toString(round));
        if (!schema.isTaken().test(name)
            && generators.stream().noneMatch(each -> each.parameter().source().equals(name))) {
          return name;
        }
      }
    }
  }

  /** Makes the generators so far those of the places, and the later ones those of their items. */
  Layout within() {
    outer = generators.size();
    return this;
  }

  Layout cell(Formula... index) {
    items.add(new Places.Item(List.of(index), List.of()));
    return this;
  }

  /** The words tell how the second cell stands to the first. */
  Layout pair(Formula[] index, Formula[] other, String words) {
    items.add(new Places.Item(List.of(index), List.of(other)));
    partner = words;
    return this;
  }

  Layout with(Places.Trait trait, boolean holds) {
    if (holds) {
      traits.add(trait);
    }
    return this;
  }

  Layout with(Places.Trait trait) {
    return with(trait, true);
  }

  Layout growingWith(@Nullable Formula size) {
    extent = size;
    return this;
  }

  boolean isFiltered() {
    return filter != null;
  }

  boolean isFiltered(int axis) {
    return filter != null && filter.axis().equals(array.axes().get(axis));
  }

  /** What one index along an axis is called, with the filter. */
  String each(int axis) {
    return filter != null && isFiltered(axis) ? filter.each() : Nouns.of(array, axis);
  }

  /** Closes a sentence's opening where the filter has not been mentioned. */
  String among(String where) {
    if (filter == null || where.contains(filter.each())) {
      return where;
    }
    return (where.isEmpty() ? "" : where + ", ") + "counting only each " + filter.each();
  }

  Places places(String where, String place, String item, int complexity) {
    if (filter != null) {
      traits.remove(Places.Trait.SOLID);
      traits.add(Places.Trait.FILTERED);
    }
    return new Places(
        array,
        generators.subList(0, outer),
        generators.subList(outer, generators.size()),
        items,
        traits,
        new Places.Words(among(where), place, item, partner),
        complexity
            + (filter == null
                ? 0
                : FILTER_COMPLEXITY
                    + (filter.isNarrow() && !traits.contains(Places.Trait.SINGLE) ? 1 : 0)),
        extent);
  }

  /** Makes each item a place of its own. */
  Places singly(String where, String item, int complexity) {
    return within()
        .with(Places.Trait.SINGLE)
        .growingWith(null)
        .places(where, item, item, complexity);
  }
}
