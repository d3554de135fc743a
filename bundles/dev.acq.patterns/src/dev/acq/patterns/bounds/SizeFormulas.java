package dev.acq.patterns.bounds;

import dev.acq.core.Names;
import dev.acq.core.problem.Side;
import dev.acq.patterns.Readings;
import dev.acq.patterns.instances.Declaration;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import dev.acq.patterns.instances.Observations;
import dev.acq.patterns.instances.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The short formulas of the sizes that a bound may be, the shortest first. */
public final class SizeFormulas {
  /** A formula, with its value in each instance and how contrived it is. */
  public record Fit(Formula formula, int[] values, int complexity) {}

  private static final int MOST_SIZES = 5;
  private static final int FEW_INSTANCES = 4;
  private static final int SLACK_PART = 12;
  private static final Formula TWO = Formula.of(2);

  private final List<Instance> instances;
  private final boolean areMany;
  private final List<Fit> all = new ArrayList<>();
  private final List<Fit> parameters = new ArrayList<>();
  private final Set<List<Integer>> known = new HashSet<>();

  SizeFormulas(Observations seen, List<Instance> instances) {
    this.instances = instances;
    List<Formula> sizes = new ArrayList<>();
    for (Declaration number : seen.numbers()) {
      Formula formula = Formula.cell(number);
      sizes.add(formula);
      if (!isSize(number, seen.schema())) {
        parameters.add(new Fit(formula, values(formula), 0));
      }
    }
    for (String set : seen.schema().sets()) {
      sizes.add(
          Formula.atom(
              "size(" + Names.quoted(set) + ")", (instance, unused) -> instance.set(set).size()));
    }
    sizes = sizes.subList(0, Math.min(sizes.size(), MOST_SIZES));
    areMany = sizes.size() > 1;
    List<Formula> squares = sizes.stream().map(size -> size.times(size)).toList();
    List<Formula> products = new ArrayList<>();
    for (int one = 0; one < sizes.size(); one++) {
      for (Formula other : sizes.subList(one + 1, sizes.size())) {
        products.add(sizes.get(one).times(other));
      }
    }
    sizes.forEach(size -> add(size, 0));
    sizes.forEach(size -> addNear(size, 1));
    Stream.concat(squares.stream(), products.stream()).forEach(product -> add(product, 1));
    addPairs(sizes);
    squares.forEach(square -> addNear(square, 3));
    addTriples(sizes, products);
    for (Formula size : sizes) {
      Formula square = size.times(size);
      Stream.of(1, -1).forEach(step -> add(size.times(square.plus(step)).div(TWO), 3));
      add(square.times(size), 3);
    }
  }

  private static boolean isSize(Declaration number, Schema schema) {
    return schema.declarations().stream()
        .flatMap(each -> each.axes().stream())
        .anyMatch(
            axis ->
                Schema.mentions(axis.source(), number.name())
                    || (axis.high() != null && Schema.mentions(axis.high(), number.name())));
  }

  private void addNear(Formula size, int complexity) {
    Stream.of(-1, 1).forEach(step -> add(size.plus(step), complexity));
    add(TWO.times(size), complexity);
    add(size.div(TWO), complexity);
    Stream.of(1, -1).forEach(step -> add(size.times(size.plus(step)).div(TWO), complexity));
    Stream.of(-2, 2).forEach(step -> add(size.plus(step), complexity + 1));
    Stream.of(-1, -2, 1, 2).forEach(step -> add(TWO.times(size).plus(step), complexity + 1));
    Stream.of(1, -1).forEach(step -> add(size.times(size.plus(step)), complexity + 1));
    add(size.plus(1).div(TWO), complexity + 1);
    add(Formula.of(3).times(size), complexity + 1);
  }

  private void addPairs(List<Formula> sizes) {
    for (Formula one : sizes) {
      for (Formula other : sizes) {
        if (!one.equals(other)) {
          add(one.plus(other), 2);
          add(one.minus(other), 2);
          add(one.div(other), 2);
          add(one.times(other.plus(-1)), 3);
          add(one.times(other).div(TWO), 3);
        }
      }
    }
  }

  private void addTriples(List<Formula> sizes, List<Formula> products) {
    for (Formula product : products) {
      for (Formula divisor : sizes) {
        if (instances.stream()
            .allMatch(each -> divisor.in(each) != 0 && product.in(each) % divisor.in(each) == 0)) {
          add(product.div(divisor), 2);
        }
      }
    }
  }

  private void add(Formula formula, int complexity) {
    int[] values = values(formula);
    if (IntStream.of(values).distinct().count() > 1
        && known.add(IntStream.of(values).boxed().toList())) {
      all.add(new Fit(formula, values, complexity));
    }
  }

  private int[] values(Formula formula) {
    return instances.stream().mapToInt(formula::in).toArray();
  }

  /**
   * The formula that has these values, one for each instance, where {@code none} matches anything.
   * Among many instances a third may differ. If all values are one, only an input that is no size
   * is a better bound than that constant.
   */
  public Optional<Fit> fit(int[] wanted, int none) {
    int[] present = IntStream.of(wanted).filter(value -> value != none).toArray();
    boolean varies = IntStream.of(present).distinct().count() > 1;
    int needed =
        present.length <= FEW_INSTANCES || !varies
            ? present.length
            : present.length - present.length / 3;
    Fit best = null;
    for (Fit fit : present.length == 0 ? List.<Fit>of() : varies ? all : parameters) {
      int matches = 0;
      int first = none;
      boolean differ = !varies;
      for (int instance = 0; instance < wanted.length; instance++) {
        if (wanted[instance] == fit.values()[instance]) {
          first = matches++ == 0 ? wanted[instance] : first;
          differ |= first != wanted[instance];
        }
      }
      if (matches >= needed && differ) {
        best = fit;
        needed = matches + 1;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The input that is no size and lies just beyond these values, as a capacity does. */
  public Optional<Fit> justBeyond(int[] extremes, Side side) {
    return parameters.stream()
        .filter(
            fit ->
                IntStream.range(0, extremes.length)
                    .allMatch(
                        at -> {
                          long slack = -side.excess(extremes[at], fit.values()[at]);
                          return extremes[at] == Readings.none(side)
                              || (slack >= 0 && slack * SLACK_PART <= Math.abs(fit.values()[at]));
                        }))
        .findFirst();
  }

  /** Whether there are several sizes, so that some formula is the likelier to fit by chance. */
  public boolean areMany() {
    return areMany;
  }

  /** The formulas that stand in a text. */
  public Stream<Formula> within(String text) {
    return Stream.concat(parameters.stream(), all.stream())
        .map(Fit::formula)
        .filter(each -> text.contains(each.source()));
  }
}
