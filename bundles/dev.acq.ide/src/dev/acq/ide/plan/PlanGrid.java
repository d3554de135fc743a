package dev.acq.ide.plan;

import dev.acq.core.ArrayShape;
import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Numerals;
import dev.acq.core.Sort;
import dev.acq.core.Unit;
import dev.acq.core.Vocabulary;
import dev.acq.ide.text.Abbreviations;
import dev.acq.ide.text.Sentences;
import dev.acq.patterns.instances.Block;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Schema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some variables of a plan in rows and columns.
 *
 * @param variables row by row
 * @param inputs what the plan is given for each row, such as a nurse's grade
 * @param isList whether each column is another array, so that a row has no totals
 */
public record PlanGrid(
    String title,
    List<String> columns,
    List<String> rows,
    List<List<Integer>> variables,
    List<Input> inputs,
    boolean isList) {
  private static final int MOST_INPUTS = 4;
  private static final int LONGEST_INPUT = 16;
  private static final int MOST_COUNTED_SYMBOLS = 12;
  private static final int MOST_COUNTED_NUMBERS = 5;

  /** A given column. */
  public record Input(String name, List<String> byRow) {}

  /** How often a value occurs, or the sum of all, in each row and in each column. */
  public record Totals(
      String label, OptionalInt colour, List<String> byRow, List<String> byColumn) {}

  /**
   * A grid for each array of several axes, then a list for the arrays on each single axis, then the
   * rest.
   */
  static List<PlanGrid> of(Instance instance, Schema schema) {
    Vocabulary vocabulary = instance.vocabulary();
    List<PlanGrid> grids = new ArrayList<>();
    Map<Domain, List<ArrayShape>> lists = new LinkedHashMap<>();
    List<ArrayShape> plain = new ArrayList<>();
    for (ArrayShape shape : vocabulary.shapes()) {
      switch (shape.axes().size()) {
        case 0 -> plain.add(shape);
        case 1 -> lists.computeIfAbsent(shape.axes().get(0), key -> new ArrayList<>()).add(shape);
        default ->
            grids.add(
                ofArray(
                    shape,
                    shape.axes().size() == 2 ? inputs(shape, instance, schema) : List.of(),
                    vocabulary));
      }
    }
    lists.forEach(
        (axis, shapes) -> {
          List<String> names = shapes.stream().map(ArrayShape::name).toList();
          grids.add(
              new PlanGrid(
                  String.join(", ", names),
                  names,
                  labels(axis, vocabulary),
                  IntStream.range(0, axis.size())
                      .mapToObj(row -> shapes.stream().map(shape -> shape.first() + row).toList())
                      .toList(),
                  inputs(shapes.get(0), instance, schema),
                  true));
        });
    if (!plain.isEmpty()) {
      grids.add(
          new PlanGrid(
              "Single values",
              List.of("value"),
              plain.stream().map(ArrayShape::name).toList(),
              plain.stream().map(shape -> List.of(shape.first())).toList(),
              List.of(),
              true));
    }
    return grids;
  }

  /** Those along an array's first axis. */
  private static List<Input> inputs(ArrayShape shape, Instance instance, Schema schema) {
    return schema.decided().stream()
        .filter(array -> array.name().equals(shape.name()))
        .flatMap(
            array -> schema.known().stream().filter(each -> each.isColumnOf(array.axes().get(0))))
        .limit(MOST_INPUTS)
        .map(
            column -> {
              Block block = instance.block(column);
              return new Input(
                  column.name(),
                  IntStream.of(block.cells())
                      .mapToObj(
                          value ->
                              Sentences.shortened(
                                  instance.vocabulary().symbols().text(block.domain(), value),
                                  LONGEST_INPUT))
                      .toList());
            })
        .toList();
  }

  private static PlanGrid ofArray(ArrayShape shape, List<Input> inputs, Vocabulary vocabulary) {
    int last = shape.axes().size() - 1;
    List<String> rows = labels(shape.axes().get(0), vocabulary);
    for (Domain axis : shape.axes().subList(1, last)) {
      List<String> inner = labels(axis, vocabulary);
      rows =
          rows.stream().flatMap(outer -> inner.stream().map(each -> outer + ", " + each)).toList();
    }
    int width = shape.axes().get(last).size();
    return new PlanGrid(
        shape.name(),
        labels(shape.axes().get(last), vocabulary),
        rows,
        IntStream.range(0, rows.size())
            .mapToObj(
                row ->
                    IntStream.range(0, width)
                        .mapToObj(column -> shape.first() + row * width + column)
                        .toList())
            .toList(),
        inputs,
        false);
  }

  private static List<String> labels(Domain axis, Vocabulary vocabulary) {
    return axis.values().mapToObj(value -> vocabulary.symbols().text(axis, value)).toList();
  }

  public List<String> headings() {
    return columns.stream().map(Abbreviations::heading).toList();
  }

  /** None unless all cells are of arrays, and have one domain. */
  List<Totals> totals(Assignment values, Vocabulary vocabulary) {
    int first = variables.get(0).get(0);
    Domain domain = vocabulary.domain(first);
    boolean isNumber = domain.sort() == Sort.INTEGER;
    if (vocabulary.variable(first).shape().isScalar()
        || !variables.get(0).stream().map(vocabulary::domain).allMatch(domain::equals)) {
      return List.of();
    } else if (domain.size() <= (isNumber ? MOST_COUNTED_NUMBERS : MOST_COUNTED_SYMBOLS)) {
      return domain
          .values()
          .mapToObj(
              value ->
                  totals(
                      vocabulary.text(first, value),
                      PlanSheet.colour(domain, value),
                      values,
                      line -> line.filter(each -> each == value).count()))
          .toList();
    }
    return isNumber && domain.unit().equals(Unit.INTEGER)
        ? List.of(totals("sum", OptionalInt.empty(), values, line -> line.asLongStream().sum()))
        : List.of();
  }

  private Totals totals(
      String label, OptionalInt colour, Assignment values, ToLongFunction<IntStream> measure) {
    Function<Stream<Integer>, String> total =
        line ->
            Numerals.number(measure.applyAsLong(line.filter(values::has).mapToInt(values::get)));
    return new Totals(
        label,
        colour,
        isList ? List.of() : variables.stream().map(row -> total.apply(row.stream())).toList(),
        IntStream.range(0, columns.size())
            .mapToObj(column -> total.apply(variables.stream().map(row -> row.get(column))))
            .toList());
  }
}
