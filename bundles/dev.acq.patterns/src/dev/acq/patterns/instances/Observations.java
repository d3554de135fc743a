package dev.acq.patterns.instances;

import dev.acq.core.Assignment;
import dev.acq.core.Domain;
import dev.acq.core.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** What the positive examples show of each declaration, which decides the patterns worth trying. */
public final class Observations {
  private final Schema schema;
  private final List<Instance> instances;
  private final List<Map<Integer, Integer>> frequencies = new ArrayList<>();

  /** For at least one instance. */
  public Observations(Schema schema, List<Instance> instances, List<Plan> positives) {
    this.schema = schema;
    this.instances = instances;
    for (Declaration declaration : schema.declarations()) {
      Map<Integer, Integer> counts = new TreeMap<>();
      if (declaration.isDecided()) {
        for (Plan plan : positives) {
          Block block = plan.instance().block(declaration);
          for (int cell = 0; cell < block.size(); cell++) {
            counts.merge(plan.values()[block.first() + cell], 1, Integer::sum);
          }
        }
        counts.remove(Assignment.MISSING);
      } else {
        for (Instance instance : instances) {
          IntStream.of(instance.block(declaration).cells())
              .forEach(value -> counts.merge(value, 1, Integer::sum));
        }
      }
      frequencies.add(counts);
    }
  }

  public Schema schema() {
    return schema;
  }

  public List<Instance> instances() {
    return instances;
  }

  /** How often each value occurs, by ascending value. */
  public Map<Integer, Integer> frequencies(Declaration declaration) {
    return frequencies.get(declaration.slot());
  }

  /** Its domain in the first instance, which has the sort and unit of all. */
  public Domain domain(Declaration declaration) {
    return instances.get(0).block(declaration).domain();
  }

  public boolean isNumeric(Declaration declaration) {
    return domain(declaration).sort() == Sort.INTEGER;
  }

  /** Whether it holds whole numbers with no unit. */
  public boolean isPlain(Declaration declaration) {
    return isNumeric(declaration) && domain(declaration).unit().isPlain();
  }

  public boolean always(Predicate<Instance> test) {
    return instances.stream().allMatch(test);
  }

  public int most(ToIntFunction<Instance> quantity) {
    return instances.stream().mapToInt(quantity).max().orElseThrow();
  }

  public int least(ToIntFunction<Instance> quantity) {
    return instances.stream().mapToInt(quantity).min().orElseThrow();
  }

  /** The inputs and constants that have one value for each index of an axis. */
  public List<Declaration> columns(Axis axis) {
    return schema.known().stream().filter(each -> each.isColumnOf(axis)).toList();
  }

  /** The other variables with the same axes. */
  public List<Declaration> siblings(Declaration array) {
    return schema.decided().stream()
        .filter(each -> each.slot() != array.slot() && each.axes().equals(array.axes()))
        .toList();
  }

  /** Whether each value that one declaration may have is an index along an axis of another. */
  public boolean pointsInto(Declaration pointer, Declaration array, int axis) {
    if (pointer.domain().equals(array.axes().get(axis).source())) {
      return true;
    }
    return !pointer.isDecided()
        && pointer.domain().isEmpty()
        && array.axes().get(axis).kind() == Axis.Kind.NUMBERS
        && isPlain(pointer)
        && always(
            each ->
                each.block(pointer)
                    .domain()
                    .values()
                    .allMatch(each.block(array).axes().get(axis)::contains));
  }

  /** A value of a declaration as a formula. */
  public Formula literal(Declaration declaration, int value) {
    return Formula.of(value, instances.get(0).vocabulary().source(domain(declaration), value));
  }

  /** A value of a declaration as a sentence shows it. */
  public String text(Declaration declaration, int value) {
    return instances.get(0).text(domain(declaration), value);
  }

  /** The inputs that are single whole numbers. */
  public List<Declaration> numbers() {
    return schema.known().stream()
        .filter(each -> each.role() == Declaration.Role.INPUT && each.rank() == 0 && isPlain(each))
        .toList();
  }
}
