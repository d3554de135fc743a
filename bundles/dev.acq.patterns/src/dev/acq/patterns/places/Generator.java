package dev.acq.patterns.places;

import dev.acq.core.Domain;
import dev.acq.core.Sort;
import dev.acq.patterns.instances.Axis;
import dev.acq.patterns.instances.Formula;
import dev.acq.patterns.instances.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One {@code name in set where ...} of a rule, as text and as a loop. */
public final class Generator {
  /** The values to run over, given the parameters before. */
  interface Values {
    int[] in(Instance instance, int[] parameters);
  }

  private final Formula parameter;
  private final int slot;
  private final String set;
  private final Values values;
  private final Function<Instance, Domain> kind;
  private final List<Formula> conditions = new ArrayList<>();
  private final @Nullable Axis axis;
  private String caption;

  /** The kind is a domain that tells how the values are spelled. */
  Generator(
      String name,
      int slot,
      String set,
      Values values,
      Function<Instance, Domain> kind,
      @Nullable Axis axis) {
    this.parameter = Formula.parameter(name, slot);
    this.slot = slot;
    this.set = set;
    this.values = values;
    this.kind = kind;
    this.axis = axis;
    this.caption = axis == null ? name + " =" : axis.name().orElse(name + " =");
  }

  public Formula parameter() {
    return parameter;
  }

  /** The axis that it runs over. */
  public Optional<Axis> axis() {
    return Optional.ofNullable(axis);
  }

  Generator where(Formula condition) {
    conditions.add(condition);
    return this;
  }

  /** What a label says before a value that is a bare number. */
  Generator called(String words) {
    caption = words;
    return this;
  }

  public String source() {
    String filter = conditions.stream().map(Formula::source).collect(Collectors.joining(" and "));
    return parameter.source() + " in " + set + (filter.isEmpty() ? "" : " where " + filter);
  }

  /** What can stand for it inside the brackets of a slice. */
  Optional<String> slice() {
    return conditions.isEmpty()
        ? Optional.of(axis != null && set.equals(axis.source()) ? ".." : set)
        : Optional.empty();
  }

  String label(Instance instance, int[] parameters) {
    Domain domain = kind.apply(instance);
    String text = instance.text(domain, parameters[slot]);
    boolean speaksForItself =
        domain.sort() == Sort.SYMBOL || (domain.unit().kind().hasDate() && axis != null);
    return speaksForItself ? text : caption + " " + text;
  }

  int value(int[] parameters) {
    return parameters[slot];
  }

  void forEach(Instance instance, int[] parameters, Runnable body) {
    for (int value : values.in(instance, parameters)) {
      parameters[slot] = value;
      if (passes(instance, parameters)) {
        body.run();
      }
    }
  }

  private boolean passes(Instance instance, int[] parameters) {
    for (Formula condition : conditions) {
      if (condition.in(instance, parameters) == 0) {
        return false;
      }
    }
    return true;
  }
}
